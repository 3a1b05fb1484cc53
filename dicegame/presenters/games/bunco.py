"""Bunco in words."""

from ...model.game import Options
from ...model.games.bunco import Bunco
from ...model.moves import STAY
from ...model.words import counted
from ..presenter import Presenter
from ..reasons import Group, Question, Reason
from ..scene import Counters, Die, Moment

A_GREAT_THROW = 4


class BuncoPresenter(Presenter[Bunco]):
    places_matter = False
    perfect_score = 6
    keep_rule = "hold one to five dice, and the rest are thrown"

    def rules(self, options: Options) -> list[str]:
        return [
            "Throw six dice. Each die that shows your seat number scores a point.",
            "So player 1 rolls for 1s, player 2 for 2s, and so on.",
            "Then stay, or hold one to five dice and throw the rest, once.",
            "The highest score wins.",
        ]

    def explain(self, turn: Bunco) -> str:
        if turn.score() > 1:
            return f"{turn.score()} dice show a {turn.number}: a point for each."
        return f"1 die shows a {turn.number}." if turn.score() else f"No die shows a {turn.number}."

    def prompt(self, turn: Bunco, name: str) -> str:
        if not turn.score():
            return f"No {turn.number}s: hold any die to roll the rest"
        if turn.score() == self.perfect_score:
            return f"{name}, you have them all: stay"
        return f"{name}, hold your {turn.number}s and roll the rest, or stay"

    def dice(self, turn: Bunco) -> tuple[Die, ...]:
        return tuple(Die(f, "+1", True) if f == turn.number else Die(f) for f in turn.dice)

    def centrepiece(self, turn: Bunco) -> Counters:
        return Counters((("Rolling for", f"{turn.number}s"),))

    def opening_prompt(self, turn: Bunco, name: str) -> str:
        return f"{name}'s turn: roll {turn.number}s"

    def moment(self, turn: Bunco) -> Moment | None:
        return Moment("BUNCO!", True) if turn.score() >= A_GREAT_THROW else None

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
            because = f"that saves every {number}, and gives {rest} a new 1 in 6 chance"
            return Reason(because, (matches, wanted))
        return super().reason(question)


PRESENTER = BuncoPresenter
