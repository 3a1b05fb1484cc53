"""Pig in words."""

from ...model.game import Options
from ...model.games.pig import BUST, Pig, PigToTarget
from ...model.words import running_sum
from ..presenter import Presenter, RuleWords, rolled
from ..scene import Counters, Standing, stakes


class PigPresenter(Presenter[Pig]):
    stay_word = "Hold"
    house_rules = {"target": RuleWords("Play to", {0: "One turn"})}

    def rules(self, options: Options) -> list[str]:
        return [
            "Roll one die as often as you dare, adding up the rolls.",
            "Hold to bank the sum and end your turn.",
            "Roll a 1 and your turn ends with nothing.",
            f"Turns go round, and banked points are safe. The first whose banked and turn points "
            f"reach {options['target']} wins at once."
            if options["target"]
            else "Here, as on the course sheet, each player has one turn. The highest score wins.",
        ]

    def headline(self, turn: Pig, name: str) -> str:
        if turn.over and not turn.ends_game():
            return f"{name} scores {self.note(turn)}"
        return rolled(turn, name)

    def explain(self, turn: Pig) -> str:
        if isinstance(turn, PigToTarget) and turn.ends_game():
            return f"{turn.banked} banked + {turn.points} this turn reaches {turn.target}."
        if turn.dice == BUST and turn.points:
            return f"A 1 ends the turn, and loses its {turn.points} points."
        if turn.dice == BUST:
            return "A 1 ends the turn."
        if turn.stopped:
            return f"Holding banks the turn's {turn.points} points."
        return f"{running_sum(turn.points, turn.dice[0])} this turn. A 1 would lose them."

    def prompt(self, turn: Pig, name: str) -> str:
        return f"{name}, roll again or hold?"

    def centrepiece(self, turn: Pig) -> Counters:
        at_risk = 0 if turn.over else turn.points
        return stakes(turn.score() - at_risk, at_risk)

    def standing(self, turn: Pig) -> Standing:
        if isinstance(turn, PigToTarget):
            return Standing(str(turn.score() if turn.over else turn.banked), f"of {turn.target}")
        return super().standing(turn)

    def note(self, turn: Pig) -> str:
        """This turn's own points, whatever was banked before."""
        return str(Pig.score(turn))

    def stay_label(self, turn: Pig) -> str:
        return f"Hold {turn.points}"


PRESENTER = PigPresenter
