"""Cee-lo in words."""

from ...model.dice import faces_at
from ...model.game import Options
from ...model.games.cee_lo import CeeLo
from ...model.moves import STAY, keep
from ..contenders import Contender
from ..presenter import Presenter
from ..reasons import Group, Question, Reason, singly
from ..scene import Die, Moment, Target


class CeeLoPresenter(Presenter[CeeLo]):
    perfect_score = 3
    keep_rule = "hold at most two dice, or stay"

    def rules(self, options: Options) -> list[str]:
        return [
            "Three dice are thrown first, as the target for everyone.",
            "Throw three dice. Each that equals the target's die in the same place scores a point.",
            "Then stay, or throw one, two or all three again, once.",
            "The highest score wins.",
        ]

    def explain(self, turn: CeeLo) -> str:
        return f"Matches with the die above: {turn.score()}"

    def prompt(self, turn: CeeLo, name: str) -> str:
        if not turn.score():
            return f"{name}, nothing matches: roll them all again"
        if turn.score() == self.perfect_score:
            return f"{name}, you have them all: stay"
        return f"{name}, hold your matches and roll the rest, or stay"

    def dice(self, turn: CeeLo) -> tuple[Die, ...]:
        return tuple(
            Die(face, "Match", True) if matches else Die(face)
            for face, matches in zip(turn.dice, turn.matches(), strict=True)
        )

    def centrepiece(self, turn: CeeLo) -> Target:
        return Target(turn.target)

    def opening_prompt(self, turn: CeeLo, name: str) -> str:
        return f"{name}'s turn: roll {'-'.join(map(str, turn.target))}"

    def moment(self, turn: CeeLo) -> Moment | None:
        return Moment("BULLSEYE!", True) if all(turn.matches()) else None

    def why_won(self, winner: Contender[CeeLo], rival: Contender[CeeLo]) -> str:
        target = "-".join(map(str, winner.turn.target))
        lead = f"{winner.name} matched {winner.score} of the target {target}"
        return f"{lead}, and {rival.name} {rival.score}."

    def reason(self, question: Question[CeeLo]) -> Reason:
        turn = question.turn
        places = [place for place, matches in enumerate(turn.matches()) if matches]
        matched = Group("Matched", singly(faces_at(turn.dice, places)))
        wanted = Group("Wanted", singly(f for p, f in enumerate(turn.target) if p not in places))
        if question.move == STAY and not wanted.throws:
            return Reason("all three dice match the target", (matched,))
        if question.move != keep(places):
            return super().reason(question)
        if not places:
            return Reason("no die matches, so there is nothing to lose", (wanted,))
        because = "that saves what matches, and gives each other die a new 1 in 6 chance"
        return Reason(because, (matched, wanted))


PRESENTER = CeeLoPresenter
