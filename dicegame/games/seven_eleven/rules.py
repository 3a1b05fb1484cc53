"""7/11: throw 7 or 11 at once, or else repeat your first total before either comes."""

from __future__ import annotations

from dataclasses import dataclass, replace

from ...model.dice import Dice
from ...model.game import Game, Options
from ...model.moves import ROLL, Moves
from ...model.state import State, one_turn_each
from ...model.turn import Turn

SEVEN_ELEVEN = (7, 11)


@dataclass(frozen=True)
class SevenEleven(Turn):
    """The first total is your point. Your score is the throws that it takes to make it."""

    point: int = 0
    throws: int = 0

    dice_count = 2
    lowest_wins = True

    def land(self, faces: Dice) -> SevenEleven:
        point = self.point if self.rerolled else sum(faces)
        return replace(self, dice=faces, point=point, throws=self.throws + 1)

    def made_it(self) -> bool:
        return sum(self.dice) == self.point if self.rerolled else self.point in SEVEN_ELEVEN

    def choices(self) -> Moves:
        return () if self.made_it() or sum(self.dice) in SEVEN_ELEVEN else (ROLL,)

    def score(self) -> int | None:
        return self.throws if self.made_it() else None


def start(players: int, options: Options) -> State:
    return one_turn_each([SevenEleven()] * players)


GAME = Game(start)
