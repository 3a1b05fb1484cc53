"""The text that players see in Petals Around the Rose."""

from statistics import fmean

from ...model.dice import FACES
from ...model.game import Options
from ...model.moves import ROLL, STAY
from ...model.words import added_up
from ...presenters.presenter import Example, Presenter
from ...presenters.reasons import Group, Question, Reason, ways_after
from ...presenters.scene import Die, Moment
from .rules import PETALS, Petals


class PetalsPresenter(Presenter[Petals]):
    perfect_score = 12

    def rules(self, options: Options) -> list[str]:
        return [
            "Throw three dice. The centre pip of a 1, 3 or 5 is a rose; the pips "
            "around it are petals.",
            "You score the petals: 4 for a 5 and 2 for a 3.",
            "While you have a rose you may stay, or throw all three again, as often as you dare.",
            "Only your last throw counts, and one with no rose scores 0. The highest score wins.",
        ]

    def example(self, options: Options) -> Example:
        text = (
            "The 5 has four petals, the 3 has two, and the 6 has no rose. Stay, and score {score}."
        )
        return Example((5, 3, 6), (ROLL, STAY), text)

    def explain(self, turn: Petals) -> str:
        if not turn.roses():
            return "No die has a rose in its centre, so the turn ends with 0."
        return f"Petals around each rose: {added_up(turn.roses())}"

    def prompt(self, turn: Petals, name: str) -> str:
        return f"{name}, stay, or roll again? A throw with no rose scores 0"

    def dice(self, turn: Petals) -> tuple[Die, ...]:
        return tuple(
            Die(face, f"{PETALS[face]} petals", PETALS[face] > 0)
            if face in PETALS
            else Die(face, "No rose")
            for face in turn.dice
        )

    def how_to_win(self, turn: Petals) -> str:
        return "Most petals wins"

    def opening_prompt(self, turn: Petals, name: str) -> str:
        return f"{name}'s turn: roll 3s and 5s"

    def moment(self, turn: Petals) -> Moment | None:
        if turn.score() == self.perfect_score:
            return Moment("FULL BLOOM!", True)
        return None if turn.roses() else Moment("NO ROSE!")

    def reason(self, question: Question[Petals]) -> Reason:
        turn, petals = question.turn, question.turn.score()
        groups = (
            Group("Petals", tuple((face,) for face in FACES if PETALS.get(face))),
            Group("No rose", tuple((face,) for face in FACES if face not in PETALS), True),
        )
        average = turn.dice_count * fmean(PETALS.get(face, 0) for face in FACES)
        no_rose = ways_after(turn, ROLL, lambda after: not after.roses())
        if question.move == STAY and petals > average:
            return Reason(f"you have {petals} petals, and a new throw averages {average:g}", groups)
        if question.move == STAY:
            return Reason(f"{no_rose} have no rose, and would lose your {petals} petals", groups)
        if leader := question.unbeaten:
            return Reason(
                f"staying on {petals} would not beat {leader.name}'s {leader.score}", groups
            )
        if petals < average:
            return Reason(f"you have {petals} petals, and a new throw averages {average:g}", groups)
        more = ways_after(turn, ROLL, lambda after: after.score() > petals)
        because = (
            f"only {no_rose} have no rose and end your turn, while {more.hits} beat your {petals}"
        )
        return Reason(because, groups)


PRESENTER = PetalsPresenter
