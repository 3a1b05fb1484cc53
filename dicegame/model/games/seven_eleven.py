"""7/11: throw 7 or 11 at once, or else repeat your first total before either comes."""

from __future__ import annotations

from dataclasses import dataclass, replace

from ..dice import Dice
from ..game import Game, Options
from ..moves import ROLL, Moves
from ..scene import Counters, Die, Standing
from ..turns import Turn, one_turn_each
from ..words import added_up, counted

SEVEN_ELEVEN = (7, 11)


@dataclass(frozen=True)
class SevenEleven(Turn):
    """The tally counts the throws."""

    point: int = 0

    dice_count = 2
    lowest_wins = True
    horizon = 64
    solo_goal = "to score"

    def land(self, faces: Dice) -> SevenEleven:
        return replace(self, dice=faces, point=self.point or sum(faces), tally=self.tally + 1)

    @property
    def made(self) -> bool:
        return sum(self.dice) == self.point if self.rerolled else self.point in SEVEN_ELEVEN

    def choices(self) -> Moves:
        return () if self.made or sum(self.dice) in SEVEN_ELEVEN else (ROLL,)

    def score(self) -> int | None:
        return self.tally if self.made else None

    @classmethod
    def meets_solo_goal(cls, score: int | None) -> bool:
        return score is not None

    def explain(self) -> str:
        total = added_up(self.dice)
        if not self.rerolled:
            return f"{total} at once: the best score." if self.made else f"{total} is the point."
        if self.made:
            return f"{total}: the point, made in {self.tally} throws."
        if self.over:
            return f"{total} came before the point, {self.point}."
        return f"{total} is not the point."

    def shown_dice(self) -> tuple[Die, ...]:
        return tuple(Die(face, counts=self.made) for face in self.dice)

    def centrepiece(self) -> Counters:
        point = "-" if self.point in (0, *SEVEN_ELEVEN) else str(self.point)
        return Counters((("Point", point), ("Throws", str(self.tally))))

    def prompt(self) -> str:
        return f"roll {self.point} again before a 7 or 11"

    def note(self) -> str:
        return super().note() if self.over else f"needs {self.point}"

    def standing(self) -> Standing:
        if self.made:
            return Standing(str(self.tally), counted(self.tally, "throw"))
        return super().standing() if self.over else Standing("-", f"Needs {self.point}")


def rules(options: Options) -> list[str]:
    return [
        "Throw two dice. A 7 or 11 on your first throw scores 1, the best score there is.",
        "Any other total, even 2, 3 or 12, is your point. Roll until it comes again.",
        "Your score is the number of throws that took. If 7 or 11 comes first, you have no score.",
        "The lowest score wins. If nobody has a score, nobody wins.",
    ]


GAME = Game(one_turn_each(SevenEleven()), rules)
