"""Petals Around the Rose: count the pips around each centre pip."""

from ..game import Game, Options
from ..moves import ROLL, STAY, Moves
from ..scene import Die
from ..turns import Turn, one_turn_each
from ..words import added_up

PETALS = {1: 0, 3: 2, 5: 4}  # the faces with a rose


class Petals(Turn):
    dice_count = 3

    def roses(self) -> list[int]:
        """The petals on each die that has a rose."""
        return [PETALS[face] for face in self.dice if face in PETALS]

    def choices(self) -> Moves:
        return (ROLL, STAY) if self.roses() else ()

    def score(self) -> int:
        return sum(self.roses())

    def explain(self) -> str:
        if not self.roses():
            return "No die has a rose in its centre, so the turn ends with 0."
        return f"Petals around each rose: {added_up(self.roses())}"

    def shown_dice(self) -> tuple[Die, ...]:
        return tuple(
            Die(face, f"{PETALS[face]} petals", face != 1)
            if face in PETALS
            else Die(face, "No rose")
            for face in self.dice
        )

    def prompt(self) -> str:
        return "stay, or give these up and roll all three again?"


def rules(options: Options) -> list[str]:
    return [
        "Throw three dice. The centre pip of a 1, 3 or 5 is a rose; the pips around it are petals.",
        "You score the petals: 4 for a 5 and 2 for a 3.",
        "While you have a rose you may stay, or throw all three again, as often as you dare.",
        "Only your last throw counts, and one with no rose scores 0. The highest score wins.",
    ]


GAME = Game(one_turn_each(Petals()), rules, (ROLL, STAY))
