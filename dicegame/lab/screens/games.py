"""The games on the Strategies and Best play tabs, and their titles."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from ...model.catalogue import find_game
from ..arena import Arena, arena_for


class LabGame(NamedTuple):
    key: str
    rules: Mapping[str, int]
    thresholds: range
    start: int  # the slider's first value, chosen so as not to give away the best
    title: str = ""  # replaces the arena's title


LAB_GAMES = {
    "Twenty-One": LabGame("twenty-one", {}, range(22), 18),
    "Over 12": LabGame("over-12", {}, range(1, 13), 7),
    "Pig": LabGame("pig", {}, range(2, 51), 10, "Pig, one turn each"),
    "Pig 100": LabGame("pig", {"target": 100}, range(2, 51), 10),
}


@cache
def arena_named(name: str) -> Arena:
    return arena_for(find_game(LAB_GAMES[name].key), LAB_GAMES[name].rules)


def title_of(name: str) -> str:
    return LAB_GAMES[name].title or arena_named(name).title
