"""Games in progress. Each has a file of its own, locked by the copy that is playing it."""

import os
from contextlib import suppress
from pathlib import Path

from ..model.errors import Refused
from ..model.match import Match
from .files import errors_naming, write_atomically
from .folders import saved_games, saves_folder
from .locks import Lock, is_abandoned
from .record_format import to_json
from .records import read_limited, read_record


class Save:
    """One game's file."""

    def __init__(self, match: Match, path: Path | None = None) -> None:
        self.match = match
        self.path = path or saves_folder() / f"{os.urandom(8).hex()}.json"
        self._lock = Lock(self.path)
        self._written: bytes | None = None

    def write(self) -> None:
        data = to_json(self.match).encode()
        self._lock.take()
        write_atomically(self.path, data)
        self._written = data

    def delete(self) -> None:
        self.path.unlink(missing_ok=True)
        self._written = None
        self.put_down()
        # A run that was killed leaves its lock, which is of no use once its game has gone.
        with suppress(OSError):
            for other in self.path.parent.glob("*.lock"):
                if not other.with_suffix(".json").exists() and is_abandoned(other):
                    other.unlink()

    def put_down(self) -> None:
        """Let another copy of the program resume it."""
        self._lock.release()

    def take_up(self) -> bool:
        """Claim it for this copy. False if another is playing it, or has since it was put down."""
        if not self._lock.take():
            return False
        with suppress(OSError):
            if self._written is None or self.path.read_bytes() == self._written:
                return True
        self.put_down()
        return False


def play_on(match: Match) -> Save:
    """A game from a file. Nobody can tell what was seen after that file was made."""
    match.play_on()
    return Save(match)


def open_save(path: Path) -> Save:
    """To go on with. If another copy is playing it, this one gets a game that is marked so."""
    with errors_naming(path), path.open("rb") as file:
        save = Save(read_record(read_limited(file)), path)
    if not save.take_up():
        return play_on(save.match)
    if _was_finished_before(save.match):
        save.match.play_on()
    return save


def discard_save(path: Path) -> bool:
    """Delete an unfinished game. Returns False, and keeps it, if another copy is playing it."""
    lock = Lock(path)
    if not lock.take():
        return False
    try:
        with errors_naming(path):
            path.unlink(missing_ok=True)
    finally:
        lock.release()
    return True


def last_unfinished() -> tuple[Save, list[str]]:
    """The newest save that opens, and what is wrong with any newer ones."""
    problems: list[str] = []
    for path in saved_games():
        try:
            return open_save(path), problems
        except Refused as refusal:
            problems.append(str(refusal))
    raise Refused(problems[0] if problems else "there is no unfinished game to resume")


def _was_finished_before(match: Match) -> bool:
    """With no undo, that means that the save was put back after its ending had been seen."""
    from .winners import Winners  # here, as SQLite is large and is seldom needed in mid-game

    with suppress(Refused):
        return match.unaided and Winners(lambda notice: None).has(match)
    return False
