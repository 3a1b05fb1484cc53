"""A move is a string with one exact spelling: a verb and its arguments, as in `keep a c`.

Several games share the verbs defined here. A game may add other verbs.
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


def move_arguments(move: Move) -> list[str]:
    """Returns the words after the verb."""
    return move.split()[1:]


def keep(places: Iterable[int]) -> Move:
    """Returns the move that holds these dice and throws the rest."""
    letters = [LETTERS[place] for place in sorted(places)]
    return " ".join([KEEP, *letters]) if letters else ROLL


@cache
def kept_places(move: Move) -> Places:
    """Returns the places that a `keep` move names, or () for any other move."""
    return tuple(map(LETTERS.index, move_arguments(move))) if verb(move) == KEEP else ()


@lru_cache(maxsize=256)
def locked_places(held: Places, moves: Moves) -> Places:
    """Returns the held dice that no throw in `moves` names, which therefore stay held."""
    throws = [move for move in moves if verb(move) in (ROLL, KEEP)]
    offered = {place for move in throws for place in kept_places(move)}
    return tuple(place for place in held if throws and place not in offered)


def selections(items: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    """Yields every way to choose one or more of the items."""
    for size in range(1, len(items) + 1):
        yield from combinations(items, size)


@cache
def keep_some(places: Places) -> Moves:
    """Returns every move that holds at least one of these dice, but not all."""
    return tuple(keep(chosen) for chosen in selections(places) if chosen != places)
