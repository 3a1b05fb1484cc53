"""The text that players see in Cee-lo."""

from ...model.dice import faces_at
from ...model.game import Options
from ...model.moves import ROLL, STAY, keep
from ...model.words import counted
from ...presenters.contenders import Contender
from ...presenters.presenter import Example, Presenter
from ...presenters.reasons import Group, Question, Reason, one_die_throws
from ...presenters.scene import Die, Moment, Target
from ...presenters.selection import Picks
from .rules import CeeLo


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

    def example(self, options: Options) -> Example:
        text = "The target is 3-2-4. Hold your 3 and roll again. The 4 matches too: {score} points."
        return Example((3, 2, 4, 3, 4, 6, 5, 4), (ROLL, "keep a"), text)

    def explain(self, turn: CeeLo) -> str:
        counts = ("No die matches", "One die matches", "Two dice match", "All three dice match")
        return f"{counts[turn.score()]} the target, place by place."

    def prompt(self, turn: CeeLo, name: str) -> str:
        if not turn.score():
            return f"{name}, nothing matches: roll them all again"
        if turn.score() == self.perfect_score:
            return f"{name}, you have them all: stay"
        return f"{name}, roll once more for the misses, or stay"

    def obvious_holds(self, turn: CeeLo) -> Picks:
        return Picks(place for place, matches in enumerate(turn.matches()) if matches)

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
        own, other = counted(winner.turn.score(), "die", "dice"), rival.score or "none"
        return f"{winner.name} matched {own} of {target}, and {rival.name} matched {other}."

    def reason(self, question: Question[CeeLo]) -> Reason:
        turn = question.turn
        places = [place for place, matches in enumerate(turn.matches()) if matches]
        matched = Group("Matched", one_die_throws(faces_at(turn.dice, places)))
        wanted = Group(
            "Wanted", one_die_throws(f for p, f in enumerate(turn.target) if p not in places)
        )
        if question.move == STAY and not wanted.throws:
            return Reason("all three dice match the target", (matched,))
        if question.move != keep(places):
            return super().reason(question)
        if not places:
            return Reason("no die matches, so there is nothing to lose", (wanted,))
        because = "that saves what matches, and gives each other die a new 1 in 6 chance"
        return Reason(because, (matched, wanted))


PRESENTER = CeeLoPresenter
