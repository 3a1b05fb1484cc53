"""Games in progress. Each game has its own file, locked by the process that is playing the game."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from ..model.errors import Refused
from ..model.match import Match
from .files import errors_naming, is_abandoned, write_atomically
from .folders import saved_games, saves_folder
from .record_format import to_json
from .records import read_limited, read_record
from .winners import Winners


class Lock(Protocol):
    @property
    def lock_file(self) -> str: ...
    def release(self) -> None: ...


class Save:
    """One game's file. The system frees its lock if the program dies."""

    def __init__(self, match: Match, path: Path | None = None) -> None:
        self.match = match
        self.path = path or saves_folder() / f"{os.urandom(8).hex()}.json"
        self._lock: Lock | None = None
        self._written: bytes | None = None

    def write(self) -> None:
        data = to_json(self.match).encode()
        self._take_lock()
        write_atomically(self.path, data)
        self._written = data

    def delete(self) -> None:
        self.path.unlink(missing_ok=True)
        self._written = None
        self.unlock()
        with suppress(OSError):
            for lock in filter(is_abandoned, self.path.parent.glob("*.lock")):
                if not lock.with_suffix(".json").exists():
                    lock.unlink()

    def lock(self) -> bool:
        """Returns False if another process holds the lock or has changed the file."""
        if not self._take_lock():
            return False
        with suppress(OSError):
            if self._written is None or self.path.read_bytes() == self._written:
                return True
        self.unlock()
        return False

    def unlock(self) -> None:
        """Let another process resume this game."""
        if self._lock:
            _release(self._lock)
            self._lock = None

    def _take_lock(self) -> bool:
        self._lock = self._lock or _acquire(self.path)
        return self._lock is not None


def _acquire(save_path: Path) -> Lock | None:
    """Returns None if another process holds the lock. Succeeds if locking is not supported."""
    from filelock import FileLock, Timeout  # imported late, as it is slow to load

    lock = FileLock(save_path.with_suffix(".lock"), timeout=0, thread_local=False)
    with suppress(OSError, NotImplementedError):
        try:
            lock.acquire()
        except Timeout:
            return None
    return lock


def _release(lock: Lock) -> None:
    lock.release()
    with suppress(OSError):
        os.unlink(lock.lock_file)


def play_on(match: Match) -> Save:
    """Returns a new save, marked as played on: the player may have seen the later dice."""
    match.play_on()
    return Save(match)


def open_save(path: Path) -> Save:
    """Open and lock a save. If the save is in use, returns a copy marked as played on."""
    with errors_naming(path), path.open("rb") as file:
        save = Save(read_record(read_limited(file)), path)
    if not save.lock():
        return play_on(save.match)
    if _was_finished_before(save.match):
        save.match.play_on()
    return save


def discard_save(path: Path) -> bool:
    """Delete an unfinished game. Returns False, and keeps the file, if the save is in use."""
    if not (lock := _acquire(path)):
        return False
    try:
        with errors_naming(path):
            path.unlink(missing_ok=True)
    finally:
        _release(lock)
    return True


def last_unfinished() -> tuple[Save, list[str]]:
    """Returns the newest save that opens, and the errors from newer saves. May raise `Refused`."""
    problems: list[str] = []
    for path in saved_games():
        try:
            return open_save(path), problems
        except Refused as refusal:
            problems.append(str(refusal))
    raise Refused(problems[0] if problems else "there is no unfinished game to resume")


def _was_finished_before(match: Match) -> bool:
    """Whether an unaided game already has a result, so its save must be a restored backup."""
    with suppress(Refused):
        return match.unaided and Winners(lambda notice: None).has(match)
    return False
