"""Over 12: add up one die at a time, and stop before you pass 12."""

from __future__ import annotations

from dataclasses import replace

from ..dice import Dice
from ..game import Game, Options
from ..moves import ROLL, STAY, Moves
from ..scene import Counters, stakes
from ..turns import Turn, one_turn_each

TARGET = 12


class Over12(Turn):
    """The tally is the sum of the rolls."""

    dice_count = 1

    def land(self, faces: Dice) -> Over12:
        return replace(self, dice=faces, tally=self.tally + faces[0])

    def choices(self) -> Moves:
        return (ROLL, STAY) if self.tally < TARGET else ()

    def score(self) -> int:
        return self.tally if self.tally <= TARGET else 0

    def explain(self) -> str:
        (face,) = self.dice
        total = f"{self.tally - face} + {face} = {self.tally}" if self.rerolled else str(face)
        if self.tally > TARGET:
            return f"{total}, which is over {TARGET}."
        if self.tally == TARGET:
            return f"{total}, right on target!"
        return f"{total}, which is {TARGET - self.tally} short of {TARGET}."

    def centrepiece(self) -> Counters:
        return stakes(*((self.score(), 0) if self.over else (0, self.tally)))


def rules(options: Options) -> list[str]:
    return [
        "Roll one die as often as you like, adding up the rolls.",
        f"Stay when you wish, and the sum is your score. Exactly {TARGET} ends your turn.",
        f"Go over {TARGET} and you score 0.",
        "The highest score wins.",
    ]


GAME = Game(one_turn_each(Over12()), rules, (ROLL, STAY))
