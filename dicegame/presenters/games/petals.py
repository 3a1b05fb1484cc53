"""Petals Around the Rose in words."""

from ...model.game import Options
from ...model.games.petals import PETALS, Petals
from ...model.words import added_up
from ..presenter import Presenter
from ..scene import Die


class PetalsPresenter(Presenter[Petals]):
    dice_labels = True

    def rules(self, options: Options) -> list[str]:
        return [
            "Throw three dice. The centre pip of a 1, 3 or 5 is a rose; the pips "
            "around it are petals.",
            "You score the petals: 4 for a 5 and 2 for a 3.",
            "While you have a rose you may stay, or throw all three again, as often as you dare.",
            "Only your last throw counts, and one with no rose scores 0. The highest score wins.",
        ]

    def explain(self, turn: Petals) -> str:
        if not turn.roses():
            return "No die has a rose in its centre, so the turn ends with 0."
        return f"Petals around each rose: {added_up(turn.roses())}"

    def prompt(self, turn: Petals, name: str) -> str:
        return f"{name}, stay, or give these up and roll all three again?"

    def dice(self, turn: Petals) -> tuple[Die, ...]:
        return tuple(
            Die(face, f"{PETALS[face]} petals", PETALS[face] > 0)
            if face in PETALS
            else Die(face, "No rose")
            for face in turn.dice
        )


PRESENTER = PetalsPresenter
