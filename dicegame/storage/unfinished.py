"""Summaries of the saved games. Moves are not replayed, so that the menu opens quickly."""

import json
import time
from contextlib import suppress
from pathlib import Path

from ..model.catalogue import find_game
from ..model.errors import Refused
from ..model.players import LEVELS, Player, tidy_name
from ..model.unfinished import Unfinished
from ..model.words import printable
from .folders import saved_games

MAX_SAVE_BYTES = 2**20  # far larger than any real save


def unfinished_games() -> list[Unfinished]:
    """Returns the saved games, newest first. Skips unreadable files."""
    games = []
    for path in saved_games():
        with suppress(Refused, OSError, ValueError, TypeError, KeyError, RecursionError):
            games.append(_summary(path))
    return games


def _summary(path: Path) -> Unfinished:
    with path.open("rb") as file:
        record = json.loads(file.read(MAX_SAVE_BYTES))
    names = [tidy_name(str(name)) for name in record["players"]]
    levels = [level if level in LEVELS else None for level in record.get("computers") or []]
    if not names:
        raise ValueError
    players = tuple(map(Player, names, levels + [None] * len(names)))
    when = time.strftime("%d %b, %H:%M", time.localtime(path.stat().st_mtime)).lstrip("0")
    code = printable(str(record.get("assignment") or ""))
    return Unfinished(
        path, find_game(str(record["game"])), players, len(record["moves"]), when, code
    )
