"""Shut the Box: shut tiles that add up to each throw, until none do."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache

from ...model.dice import in_hand
from ...model.game import Game, HouseRule, Options
from ...model.moves import ROLL, Move, Moves, move_arguments, selections
from ...model.state import State, one_turn_each
from ...model.turn import Turn

SHUT = "shut"
TILES = (1, 2, 3, 4, 5, 6, 7, 8, 9)


@dataclass(frozen=True)
class ShutTheBox(Turn):
    """Roll, shut, and roll again. The open tiles are your score, and shutting all wins at once."""

    one_die_up_to: int = 1  # one die is thrown when the open tiles add up to this or less
    open: tuple[int, ...] = TILES
    just_shut: tuple[int, ...] = ()  # empty until tiles are shut for the current throw

    dice_count = 2
    lowest_wins = True

    def choices(self) -> Moves:
        return (ROLL,) if self.just_shut else ways_to_shut(sum(self.dice), self.open)

    def play(self, move: Move) -> ShutTheBox:
        if move == ROLL:
            count = 1 if sum(self.open) <= self.one_die_up_to else self.dice_count
            return replace(self, dice=in_hand(count), just_shut=())
        tiles = tiles_in(move)
        still_open = tuple([tile for tile in self.open if tile not in tiles])
        return replace(self, open=still_open, just_shut=tiles)

    def score(self) -> int:
        return sum(self.open)

    def ends_game(self) -> bool:
        return not self.open


def shut(tiles: Iterable[int]) -> Move:
    return " ".join([SHUT, *map(str, sorted(tiles))])


def tiles_in(move: Move) -> tuple[int, ...]:
    return tuple(map(int, move_arguments(move)))


def ways_to_shut(total: int, open_tiles: tuple[int, ...]) -> Moves:
    return tuple([move for tiles, move in sets_that_make(total) if tiles.issubset(open_tiles)])


@cache
def sets_that_make(total: int) -> list[tuple[set[int], Move]]:
    return [(set(tiles), shut(tiles)) for tiles in selections(TILES) if sum(tiles) == total]


def start(players: int, options: Options) -> State:
    one_die_up_to = 6 if options["one-die"] == "six-or-less" else 1
    return one_turn_each([ShutTheBox(one_die_up_to=one_die_up_to)] * players)


ONE_DIE = HouseRule("one-die", ("only-1", "six-or-less"))
GAME = Game(start, verbs=(ROLL, SHUT), house_rules=(ONE_DIE,))
