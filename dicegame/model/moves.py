"""Moves are text, spelled one way: `roll`, `keep a c`, `shut 3 5`, `score full-house`."""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations

from .dice import Places

Move = str
Moves = tuple[Move, ...]

ROLL, KEEP, STAY, PASS, SHUT, SCORE = VERBS = "roll", "keep", "stay", "pass", "shut", "score"
LETTERS = "abcdef"


def verb(move: Move) -> str:
    return move.partition(" ")[0]


def keep(places: Iterable[int]) -> Move:
    """The move that holds these dice and throws the rest."""
    letters = [LETTERS[place] for place in sorted(places)]
    return " ".join([KEEP, *letters]) if letters else ROLL


def shut(tiles: Iterable[int]) -> Move:
    return " ".join([SHUT, *map(str, sorted(tiles))])


def score(box: str) -> Move:
    return f"{SCORE} {box}"


@cache
def kept_places(move: Move) -> Places:
    """The places that a move names: none, unless it is a `keep`."""
    return tuple(map(LETTERS.index, move.split()[1:])) if verb(move) == KEEP else ()


def shut_tiles(move: Move) -> tuple[int, ...]:
    return tuple(map(int, move.split()[1:])) if verb(move) == SHUT else ()


def scored_box(move: Move) -> str:
    return move.partition(" ")[2]


def selections(items: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    """Every way to choose one or more of the items."""
    for size in range(1, len(items) + 1):
        yield from combinations(items, size)


@cache
def keep_some(places: Places) -> Moves:
    """Every move that holds at least one of these dice, but not all."""
    return tuple(keep(chosen) for chosen in selections(places) if chosen != places)


def box_label(box: str) -> str:
    return box.replace("-", " ").capitalize()
