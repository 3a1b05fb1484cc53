"""Moves are text, spelled one way: a verb, then whatever it names, as in `keep a c`.

The verbs here are those that several games share. A game may have others of its own.
"""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import combinations
from string import ascii_lowercase

from .dice import Places

Move = str
Moves = tuple[Move, ...]

ROLL, KEEP, STAY, PASS = "roll", "keep", "stay", "pass"
LETTERS = ascii_lowercase  # the places of the dice, from the left


def verb(move: Move) -> str:
    return move.partition(" ")[0]


def named_by(move: Move) -> list[str]:
    """The words after the verb."""
    return move.split()[1:]


def keep(places: Iterable[int]) -> Move:
    """The move that holds these dice and throws the rest."""
    letters = [LETTERS[place] for place in sorted(places)]
    return " ".join([KEEP, *letters]) if letters else ROLL


@cache
def kept_places(move: Move) -> Places:
    """The places that a move names: none, unless it is a `keep`."""
    return tuple(map(LETTERS.index, named_by(move))) if verb(move) == KEEP else ()


@lru_cache(maxsize=256)
def locked_among(held: Places, moves: Moves) -> Places:
    """The held dice that none of these throws offers to keep, and so none can let go."""
    throws = [move for move in moves if verb(move) in (ROLL, KEEP)]
    offered = {place for move in throws for place in kept_places(move)}
    return tuple(place for place in held if throws and place not in offered)


def selections(items: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    """Every way to choose one or more of the items."""
    for size in range(1, len(items) + 1):
        yield from combinations(items, size)


@cache
def keep_some(places: Places) -> Moves:
    """Every move that holds at least one of these dice, but not all."""
    return tuple(keep(chosen) for chosen in selections(places) if chosen != places)
