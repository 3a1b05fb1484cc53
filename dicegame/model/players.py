"""The players, their names and their seats."""

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from .errors import Refused
from .words import counted, listed, printable, quoted, visible

Names = Sequence[str]

LEVELS = ("easy", "medium", "expert")
MAX_NAME_LENGTH = 200


class Player(NamedTuple):
    name: str
    level: str | None = None  # None for a person


def computer(level: str) -> Player:
    if level not in LEVELS:
        raise Refused(f"a computer plays at {listed(LEVELS, 'or')}, not {quoted(level)}")
    return Player(level.capitalize(), level)


def read_player(text: str) -> Player:
    """Returns the player for a person's name or for `computer:LEVEL`."""
    kind, colon, level = text.casefold().partition(":")
    if colon and kind.strip() == "computer":
        return computer(level.strip())
    return Player(tidy_name(text))


def tidy_name(text: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", printable(text)).split())
    if len(name) > MAX_NAME_LENGTH:
        raise Refused(f"the name {quoted(name)} is longer than {MAX_NAME_LENGTH} characters")
    # A name made only of spaces and accents counts as empty.
    return name if any(unicodedata.category(c)[0] not in "MZ" for c in visible(name)) else ""


def with_opponent(players: Sequence[Player], seats: range) -> list[Player]:
    """Returns the players, plus a computer if there is one player and the game needs more."""
    return [*players, computer("medium")] if len(players) == 1 < seats.start else [*players]


def seated(players: Sequence[Player], seats: range) -> tuple[Player, ...]:
    """Returns the players with unique names. Raises `Refused` for too many or too few players."""
    if len(players) not in seats:
        raise Refused(f"this game is for {how_many(seats)}, not {len(players)}")
    result: list[Player] = []
    for seat, player in enumerate(players, start=1):
        name = tidy_name(player.name) or f"Player {seat}"
        while any(_comparable_name(name) == _comparable_name(other.name) for other in result):
            name = f"{name[: MAX_NAME_LENGTH - 4]} ({seat})"
            seat += 1
        result.append(player._replace(name=name))
    return tuple(result)


def _comparable_name(name: str) -> str:
    return visible(name).strip().casefold()


def how_many(seats: range) -> str:
    maximum = counted(seats[-1], "player")
    return maximum if len(seats) == 1 else f"{seats[0]} to {maximum}"
