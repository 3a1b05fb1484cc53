"""The games that the window's lab offers strategies for, and its words for them."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from ...model.catalogue import find_game
from ..arena import Arena, arena_for


class Offer(NamedTuple):
    key: str
    rules: Mapping[str, int]
    thresholds: range
    start: int  # a threshold that leaves the best one to be found
    title: str = ""  # in place of the arena's own


OFFERS = {
    "Twenty-One": Offer("twenty-one", {}, range(22), 18),
    "Over 12": Offer("over-12", {}, range(1, 13), 7),
    "Pig": Offer("pig", {}, range(2, 51), 10, "Pig, one turn each"),
    "Pig 100": Offer("pig", {"target": 100}, range(2, 51), 10),
}


@cache
def arena_called(name: str) -> Arena:
    return arena_for(find_game(OFFERS[name].key), OFFERS[name].rules)


def title_of(name: str) -> str:
    return OFFERS[name].title or arena_called(name).title
