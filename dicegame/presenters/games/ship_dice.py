"""Ship Dice in words."""

from ...model.game import Options
from ...model.games.ship_dice import CAPTAIN, SHIP, ShipDice
from ...model.words import added_up
from ..contenders import Contender
from ..presenter import Presenter
from ..scene import Die, Hand, Moment


class ShipDicePresenter(Presenter[ShipDice]):
    perfect_score = 24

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
            return f"{name}, one more roll: you need a 1"
        return f"{name}, one more roll: you need a 6 and a 1"

    def dice(self, turn: ShipDice) -> tuple[Die, ...]:
        dice = [Die(face, f"+{face}", True) if turn.crew() else Die(face) for face in turn.dice]
        for place in turn.first(SHIP):
            dice[place] = Die(SHIP, "Ship", locked=not turn.over)
        for place in turn.first(CAPTAIN):
            dice[place] = Die(CAPTAIN, "Captain")
        return tuple(dice)

    def how_to_win(self, turn: ShipDice) -> str:
        return "Highest crew wins"

    def headline(self, turn: ShipDice, name: str) -> str:
        if turn.crew():
            return f"{name} sails with a crew of {turn.score()}"
        if turn.over:
            return f"{name} has no crew, and scores 0"
        return (
            f"{name} has a ship. Next: a captain"
            if SHIP in turn.dice
            else f"{name} has no ship yet"
        )

    def opening_prompt(self, turn: ShipDice, name: str) -> str:
        return f"{name}'s turn: roll a 6 and a 1"

    def moment(self, turn: ShipDice) -> Moment | None:
        if not turn.over:
            return None
        return Moment("SET SAIL!", True) if turn.crew() else Moment("SUNK!")

    def why_won(self, winner: Contender[ShipDice], rival: Contender[ShipDice]) -> str:
        if not rival.score:
            return f"{winner.name} has a crew of {winner.score}, and nobody else set sail."
        return f"{winner.name}'s crew of {winner.score} beats {rival.name}'s {rival.score}."

    def hand(self, player: Contender[ShipDice]) -> Hand:
        dice = sorted(
            self.dice(player.turn), key=lambda die: die.caption not in ("Ship", "Captain")
        )
        return Hand(
            player.seat, tuple(dice), f"Crew of {player.score}" if player.score else "No crew"
        )


PRESENTER = ShipDicePresenter
