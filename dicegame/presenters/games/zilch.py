"""Zilch in words."""

from ...model.game import Options
from ...model.games.zilch import Zilch, points, scoring_sets
from ...model.moves import STAY, Move
from ..presenter import Presenter, RuleWords
from ..scene import Counters, Die, stakes


class ZilchPresenter(Presenter[Zilch]):
    places_matter = False
    keep_rule = "set aside at least one die just thrown, and only 1s, 5s or three of a kind"
    house_rules = {
        "bust": RuleWords("Blank throw", {"keep": "Keeps points", "lose": "Loses points"})
    }

    def rules(self, options: Options) -> list[str]:
        bust = (
            "A throw with no score ends your turn, and you lose every point of it."
            if options["bust"] == "lose"
            else "A throw with no score ends your turn, but here, as on the course sheet, you keep "
            "the points set aside. When every die scores, you must roll on."
        )
        return [
            "Throw six dice. A 1 scores 100 and a 5 scores 50. Three alike in one throw score "
            "100 times their face, but three 1s score 1000. Nothing else scores.",
            "Stay, or set scoring dice aside and throw the rest. Once all six are aside, "
            "you throw six fresh dice.",
            bust,
            "The highest score wins.",
        ]

    def explain(self, turn: Zilch) -> str:
        terms = [
            f"{worth} for a {dice[0]}" if len(dice) == 1 else f"{worth} for three {dice[0]}s"
            for dice, worth in scoring_sets(turn.throw)
        ]
        if terms and turn.set_aside:
            terms.insert(0, f"{turn.set_aside} set aside")
        if terms:
            return " + ".join(terms)
        if not turn.set_aside:
            return "Zilch! No 1, no 5 and no three of a kind."
        if turn.bust_loses:
            return (
                f"Zilch! That throw scores nothing. The {turn.set_aside} points set aside are lost."
            )
        return (
            f"Zilch! That throw scores nothing. The {turn.set_aside} points set aside still count."
        )

    def prompt(self, turn: Zilch, name: str) -> str:
        if STAY not in turn.moves():
            return f"{name}, every die scores! Set dice aside and roll on"
        return f"{name}, set scoring dice aside and roll the rest, or stay"

    def dice(self, turn: Zilch) -> tuple[Die, ...]:
        shown = [Die(face, locked=place in turn.held) for place, face in enumerate(turn.dice)]
        for dice, worth in scoring_sets(turn.throw):
            unmarked = [place for place in turn.just_thrown if shown[place] == Die(dice[0])]
            for place in unmarked[: len(dice)]:
                shown[place] = Die(dice[0], "Triple" if len(dice) > 1 else f"+{worth}", True)
        return tuple(shown)

    def centrepiece(self, turn: Zilch) -> Counters:
        gain = points(turn.throw)
        if turn.over:
            return stakes(turn.score(), 0)
        if turn.bust_loses:
            return stakes(0, turn.set_aside + gain)
        return Counters((("Banked", str(turn.set_aside)), ("At risk if thrown again", str(gain))))

    def why_not(self, turn: Zilch, move: Move) -> str:
        if move == STAY and turn.dice:
            return "when every die scores you must roll on"
        return super().why_not(turn, move)


PRESENTER = ZilchPresenter
