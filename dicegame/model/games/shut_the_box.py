"""Shut the Box: shut tiles that add up to each throw, until none do."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cache

from ..dice import in_hand
from ..game import Game, HouseRule, Options, State
from ..moves import ROLL, SHUT, Move, Moves, selections, shut, shut_tiles, verb
from ..scene import Tiles
from ..turns import OneTurnEach, Turn
from ..words import added_up, listed

TILES = tuple(range(1, 10))


@cache
def ways_to_make(total: int) -> list[tuple[set[int], Move]]:
    return [(set(tiles), shut(tiles)) for tiles in selections(TILES) if sum(tiles) == total]


@dataclass(frozen=True)
class ShutTheBox(Turn):
    one_die_up_to: int = 1  # one die is thrown when the open tiles add up to this or less
    open: tuple[int, ...] = TILES
    just_shut: tuple[int, ...] = ()  # empty while a throw waits for its tiles

    dice_count = 2
    lowest_wins = True
    zero_can_win = True
    solo_goal = "to shut the box"

    def choices(self) -> Moves:
        if self.just_shut:
            return (ROLL,) if self.open else ()
        return tuple(
            move for tiles, move in ways_to_make(sum(self.dice)) if tiles.issubset(self.open)
        )

    def play(self, move: Move) -> ShutTheBox:
        if move == ROLL:
            count = 1 if self.score() <= self.one_die_up_to else self.dice_count
            return replace(self, dice=in_hand(count), just_shut=())
        tiles = shut_tiles(move)
        return replace(self, open=tuple([t for t in self.open if t not in tiles]), just_shut=tiles)

    def score(self) -> int:
        return sum(self.open)

    @classmethod
    def wins_at_once(cls, score: int | None) -> bool:
        return score == 0

    @property
    def needed(self) -> int:
        return 0 if self.just_shut or self.over else sum(self.dice)

    def why_not(self, move: Move) -> str:
        if not self.needed:
            return "roll first" if verb(move) == SHUT else ""
        tiles = shut_tiles(move)
        if closed := [tile for tile in tiles if tile not in self.open]:
            return f"there is no open tile {listed(closed, 'or')}"
        if not tiles or sum(tiles) == self.needed:
            return f"choose different tiles that add up to {self.needed}"
        gap = self.needed - sum(tiles)
        return f"{added_up(tiles)}: " + (f"{gap} more needed" if gap > 0 else f"{-gap} too many")

    def headline(self, name: str) -> str:
        if not self.open:
            return f"{name} shut the box!"
        return f"{name} shut {listed(self.just_shut)}" if self.just_shut else super().headline(name)

    def explain(self) -> str:
        if not self.open:
            return "That scores 0 and wins at once."
        left = f"Still open: {added_up(self.open)}"
        return f"No tiles make {sum(self.dice)}. {left}" if self.over else left

    def note(self) -> str:
        return f"shut {'+'.join(map(str, self.just_shut))}" if self.just_shut else super().note()

    def centrepiece(self) -> Tiles:
        return Tiles(TILES, self.open, self.needed)

    def prompt(self) -> str:
        return f"shut tiles that add up to {self.needed}" if self.needed else "roll again"


def start(players: int, options: Options) -> State:
    one_die_up_to = 6 if options["one-die"] == "six-or-less" else 1
    return OneTurnEach((ShutTheBox(one_die_up_to=one_die_up_to),) * players)


def rules(options: Options) -> list[str]:
    return [
        "You have tiles 1 to 9. Throw two dice, shut tiles that add up to the throw, and go on.",
        "Once the open tiles add up to 6 or less, you throw one die."
        if options["one-die"] == "six-or-less"
        else "Here you throw one die only when tile 1 alone is open.",
        "When no tiles make your throw, the open tiles are your score. The lowest score wins.",
        "Shut all nine and you win at once: later players do not play.",
    ]


ONE_DIE = HouseRule(
    "one-die", "One die for", {"only-1": "Tile 1 alone", "six-or-less": "6 or less"}
)
GAME = Game(start, rules, (ROLL, SHUT), house_rules=(ONE_DIE,))
