"""Ship Dice in words."""

from ...model.game import Options
from ...model.games.ship_dice import CAPTAIN, SHIP, ShipDice
from ...model.words import added_up
from ..presenter import Presenter
from ..scene import Die


class ShipDicePresenter(Presenter[ShipDice]):
    dice_labels = True

    def rules(self, options: Options) -> list[str]:
        return [
            "Throw six dice. You need a ship (a 6) and a captain (a 1).",
            "With both, the other four dice are your crew, and their sum is your score.",
            "Without both, you roll once more. A ship is kept for you; a captain alone is not.",
            "Still no ship and captain scores 0. The highest score wins.",
        ]

    def explain(self, turn: ShipDice) -> str:
        if turn.crew():
            return f"A ship, a captain and a crew of {added_up(turn.crew())}"
        if SHIP in turn.dice:
            return "No captain (1), so no crew."
        if CAPTAIN in turn.dice:
            return "No ship (6), so no crew."
        return "No ship (6) and no captain (1), so no crew."

    def prompt(self, turn: ShipDice, name: str) -> str:
        if SHIP in turn.dice:
            return f"{name}, keep your ship and roll once more"
        return f"{name}, roll once more"

    def dice(self, turn: ShipDice) -> tuple[Die, ...]:
        dice = [Die(face, f"+{face}", True) if turn.crew() else Die(face) for face in turn.dice]
        for place in turn.first(SHIP):
            dice[place] = Die(SHIP, "Ship", locked=not turn.over)
        for place in turn.first(CAPTAIN):
            dice[place] = Die(CAPTAIN, "Captain")
        return tuple(dice)


PRESENTER = ShipDicePresenter
