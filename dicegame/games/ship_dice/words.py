"""The text that players see in Ship Dice."""

from ...model.dice import Places
from ...model.game import Options
from ...model.moves import ROLL, STAY, Move
from ...model.state import State
from ...model.words import added_up
from ...presenters.contenders import Contender
from ...presenters.presenter import Example, Presenter, RuleWords
from ...presenters.reasons import Group, Question, Reason, is_better, ways_after
from ...presenters.scene import Die, Hand, Moment
from .rules import CAPTAIN, SHIP, ShipDice


def place_of(turn: ShipDice, face: int) -> Places:
    """Returns the ship's or captain's place, ignoring any 6 or 1 in a rerolled crew."""
    if turn.crew_rerolled and turn.held:
        return tuple(place for place in turn.held if turn.dice[place] == face)
    return turn.first(face)


class ShipDicePresenter(Presenter[ShipDice]):
    perfect_score = 24
    house_rules = {
        "crew": RuleWords("Crew", {"stands": "Crew stays", "reroll": "Crew rolls again"})
    }

    def rules(self, options: Options) -> list[str]:
        return [
            "Throw six dice. You need a ship (a 6) and a captain (a 1).",
            "With both, the other four dice are your crew, and their sum is your score."
            + (" You may roll the crew again, once." if options["crew"] == "reroll" else ""),
            "Without both, you roll once more. A ship is kept for you; a captain alone is not.",
            "Still no ship and captain scores 0. The highest score wins.",
        ]

    def example(self, options: Options) -> Example:
        if options["crew"] == "reroll":
            text = "A crew of 9 is small, so you roll those four again: 5 + 4 + 6 + 3 = {score}."
            return Example((6, 1, 2, 3, 2, 2, 5, 4, 6, 3), (ROLL, ROLL), text)
        text = "The 6 is the ship and the 1 is the captain. The crew is 5 + 4 + 3 + 5 = {score}."
        return Example((6, 1, 5, 4, 3, 5), (ROLL,), text)

    def explain(self, turn: ShipDice) -> str:
        if turn.crew():
            return f"A ship, a captain and a crew of {added_up(turn.crew())}"
        if SHIP in turn.dice:
            return "No captain (1), so no crew."
        if CAPTAIN in turn.dice:
            return "No ship (6), so no crew."
        return "No ship (6) and no captain (1), so no crew."

    def prompt(self, turn: ShipDice, name: str) -> str:
        if turn.crew():
            return f"{name}, stay, or swap this crew for four new dice?"
        if SHIP in turn.dice:
            return f"{name}, one more roll: you need a 1"
        return f"{name}, one more roll: you need a 6 and a 1"

    def dice(self, turn: ShipDice) -> tuple[Die, ...]:
        dice = [Die(face, f"+{face}", True) if turn.crew() else Die(face) for face in turn.dice]
        for place in place_of(turn, SHIP):
            dice[place] = Die(SHIP, "Ship", locked=not turn.over)
        for place in place_of(turn, CAPTAIN):
            dice[place] = Die(CAPTAIN, "Captain", locked=bool(turn.crew()) and not turn.over)
        return tuple(dice)

    def verbs(self, state: State) -> tuple[str, ...]:
        return super().verbs(state) if self.mover(state).may_reroll_crew else (ROLL,)

    def move_name(self, state: State, move: Move) -> str:
        is_for_crew = move == ROLL and self.mover(state).crew()
        return "Roll the crew again" if is_for_crew else super().move_name(state, move)

    def why_not(self, turn: ShipDice, move: Move) -> str:
        return "you need a ship and a captain before you can stay" if move == STAY else ""

    def reason(self, question: Question[ShipDice]) -> Reason:
        turn, crew = question.turn, question.turn.score()
        groups = (Group("Your crew", (tuple(turn.crew()),)),)
        if question.move == STAY:
            worse = ways_after(turn, ROLL, lambda after: after.score() < crew)
            return Reason(f"{worse} would make a smaller crew than your {crew}", groups)
        if leader := question.unbeaten:
            better = ways_after(turn, ROLL, lambda after: is_better(after, leader.turn))
            behind = f"{crew} does not beat {leader.name}'s {leader.score}"
            return Reason(f"{behind}, and {better} would" if better.hits else behind, groups)
        better = ways_after(turn, ROLL, lambda after: after.score() > crew)
        return Reason(f"{better} would make a larger crew than your {crew}", groups)

    def how_to_win(self, turn: ShipDice) -> str:
        return "Highest crew wins"

    def headline(self, turn: ShipDice, name: str) -> str:
        if turn.crew():
            return f"{name} {'sails with' if turn.over else 'has'} a crew of {turn.score()}"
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
        shown = self.dice(player.turn)
        first = place_of(player.turn, SHIP) + place_of(player.turn, CAPTAIN)
        dice = [shown[p] for p in (*first, *(p for p in range(len(shown)) if p not in first))]
        return Hand(
            player.seat, tuple(dice), f"Crew of {player.score}" if player.score else "No crew"
        )


PRESENTER = ShipDicePresenter
