"""The text that players see in Bunco."""

from ...model.game import Options
from ...model.moves import ROLL, STAY
from ...model.words import counted
from ...presenters.presenter import Example, Presenter
from ...presenters.reasons import Group, Question, Reason
from ...presenters.scene import Counters, Die, Moment
from ...presenters.selection import Picks
from .rules import Bunco

MIN_BUNCO_SCORE = 4


class BuncoPresenter(Presenter[Bunco]):
    places_matter = False
    perfect_score = 6
    keep_rule = "hold at least one die, and leave at least one to roll"

    def rules(self, options: Options) -> list[str]:
        return [
            "Throw six dice. Each die that shows your number scores a point.",
            "The first to play rolls for 1s, the second for 2s, and so on.",
            "Then stay, or hold one to five dice and throw the rest, once.",
            "The highest score wins.",
        ]

    def example(self, options: Options) -> Example:
        text = "You want 1s. Hold the two that you have, and roll one more: {score} points."
        return Example((1, 4, 1, 6, 2, 5, 3, 1, 5, 2), (ROLL, "keep a c"), text)

    def explain(self, turn: Bunco) -> str:
        if turn.score() > 1:
            return f"{turn.score()} dice show a {turn.number}: a point for each."
        return (
            f"One die shows a {turn.number}." if turn.score() else f"No die shows a {turn.number}."
        )

    def prompt(self, turn: Bunco, name: str) -> str:
        if not turn.score():
            return f"No {turn.number}s. One die must stay, so roll the other five"
        if turn.score() == self.perfect_score:
            return f"{name}, you have them all: stay"
        return f"{name}, roll once more for {turn.number}s, or stay"

    def obvious_holds(self, turn: Bunco) -> Picks:
        matches = Picks(place for place, face in enumerate(turn.dice) if face == turn.number)
        return matches or Picks({0})  # the rules require at least one held die

    def dice(self, turn: Bunco) -> tuple[Die, ...]:
        return tuple(Die(f, "+1", True) if f == turn.number else Die(f) for f in turn.dice)

    def centrepiece(self, turn: Bunco) -> Counters:
        return Counters((("Rolling for", f"{turn.number}s"),))

    def opening_prompt(self, turn: Bunco, name: str) -> str:
        return f"{name}'s turn: roll {turn.number}s"

    def moment(self, turn: Bunco) -> Moment | None:
        return Moment("BUNCO!", True) if turn.score() >= MIN_BUNCO_SCORE else None

    def reason(self, question: Question[Bunco]) -> Reason:
        number, score = question.turn.number, question.turn.score()
        matches = Group("Yours already", ((number,) * score,))
        if question.move == STAY and score == self.perfect_score:
            return Reason(f"every die shows your {number}", (matches,))
        rest, wanted = counted(question.to_throw, "die", "dice"), Group("Wanted", ((number,),))
        if question.move != STAY and not score:
            because = f"no die shows your {number}, so you lose nothing by rolling {rest}"
            return Reason(because, (wanted,))
        if question.kept == (number,) * score:
            because = f"that saves your points, and leaves {rest} to try for another {number}"
            return Reason(because, (matches, wanted))
        return super().reason(question)


PRESENTER = BuncoPresenter
