"""Games in progress. Each running copy writes a file of its own, so none overwrites another's."""

import os
from pathlib import Path

from ..model.errors import Refused
from ..model.match import Match
from .files import write_atomically
from .folders import saved_games, saves_folder
from .opening import read_game
from .record_format import to_json


class Save:
    """One game's file."""

    def __init__(self, match: Match, resumed_from: Path | None = None) -> None:
        self.match = match
        self._path = saves_folder() / f"{os.urandom(8).hex()}.json"
        self._resumed_from = resumed_from

    def write(self) -> None:
        write_atomically(self._path, to_json(self.match).encode())
        self._drop_resumed()

    def delete(self) -> None:
        self._path.unlink(missing_ok=True)
        self._drop_resumed()

    def _drop_resumed(self) -> None:
        if self._resumed_from:
            self._resumed_from.unlink(missing_ok=True)
            self._resumed_from = None


def last_unfinished() -> tuple[Save, list[str]]:
    """The newest save that opens, and what is wrong with any newer ones."""
    problems: list[str] = []
    for path in saved_games():
        try:
            return Save(read_game(path).match, path), problems
        except Refused as refusal:
            problems.append(str(refusal))
    raise Refused(problems[0] if problems else "there is no unfinished game to resume")
