"""Ship Dice: with a ship and a captain aboard, the other four dice are your crew."""

from __future__ import annotations

from ..dice import Places
from ..game import Game, Options
from ..moves import ROLL, Move, Moves
from ..scene import Die
from ..turns import Turn, one_turn_each
from ..words import added_up

SHIP, CAPTAIN = 6, 1


class ShipDice(Turn):
    dice_count = 6

    def first(self, face: int) -> Places:
        """The leftmost die with this face, if there is one."""
        return (self.dice.index(face),) if face in self.dice else ()

    def crew(self) -> list[int]:
        """The dice that score: none, until there is a ship and a captain."""
        officers = self.first(SHIP) + self.first(CAPTAIN)
        others = [face for place, face in enumerate(self.dice) if place not in officers]
        return others if len(officers) == 2 else []

    def choices(self) -> Moves:
        return () if self.crew() or self.rerolled else (ROLL,)

    def play(self, move: Move) -> ShipDice:
        return self.hold(self.first(SHIP))

    def score(self) -> int:
        return sum(self.crew())

    def explain(self) -> str:
        if self.crew():
            return f"A ship, a captain and a crew of {added_up(self.crew())}"
        needs = ((SHIP, "ship (6)"), (CAPTAIN, "captain (1)"))
        missing = " and no ".join(name for face, name in needs if face not in self.dice)
        return f"No {missing}, so no crew."

    def shown_dice(self) -> tuple[Die, ...]:
        dice = [Die(face, f"+{face}", True) if self.crew() else Die(face) for face in self.dice]
        for place in self.first(SHIP):
            dice[place] = Die(SHIP, "Ship", locked=not self.over)
        for place in self.first(CAPTAIN):
            dice[place] = Die(CAPTAIN, "Captain")
        return tuple(dice)

    def prompt(self) -> str:
        return "keep your ship and roll once more" if SHIP in self.dice else "roll once more"


def rules(options: Options) -> list[str]:
    return [
        "Throw six dice. You need a ship (a 6) and a captain (a 1).",
        "With both, the other four dice are your crew, and their sum is your score.",
        "Without both, you roll once more. A ship is kept for you; a captain alone is not.",
        "Still no ship and captain scores 0. The highest score wins.",
    ]


GAME = Game(one_turn_each(ShipDice()), rules)
