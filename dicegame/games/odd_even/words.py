"""The text that players see in Odd/Even."""

from ...model.dice import FACES
from ...model.game import Options
from ...model.moves import ROLL, STAY, Move, kept_places
from ...model.state import State
from ...model.words import added_up, listed
from ...presenters.presenter import Example, Presenter
from ...presenters.reasons import Question, Reason, count_ways
from ...presenters.scene import Die, Moment
from ...presenters.selection import Picks
from .rules import OddEven, is_odd, worth


class OddEvenPresenter(Presenter[OddEven]):
    places_matter = False
    perfect_score = 24
    keep_rule = "odd dice stay as they are, so let an even die go to roll it"

    def rules(self, options: Options) -> list[str]:
        return [
            "Throw four dice. Each even die is added to your score and each odd die is subtracted.",
            "You may throw any of your even dice again, together, once. Odd dice stay as they are.",
            "The new faces stand, even if they are worse.",
            "The highest score wins, even when it is 0 or less.",
        ]

    def example(self, options: Options) -> Example:
        text = "6 + 2 + 4 - 3 is 9. You roll the 2 again and get a 4, so you score {score}."
        return Example((6, 2, 4, 3, 4), (ROLL, "keep a c d"), text)

    def explain(self, turn: OddEven) -> str:
        return f"Evens add, odds subtract: {added_up(map(worth, turn.dice)).replace('+ -', '- ')}"

    def prompt(self, turn: OddEven, name: str) -> str:
        return f"{name}, roll even dice again, once, or stay?"

    def obvious_holds(self, turn: OddEven) -> Picks:
        return Picks(place for place, face in enumerate(turn.dice) if face == max(FACES))

    def dice(self, turn: OddEven) -> tuple[Die, ...]:
        return tuple(Die(face, f"{worth(face):+}", worth(face) > 0) for face in turn.dice)

    def opening_prompt(self, turn: OddEven, name: str) -> str:
        return f"{name}'s turn: roll evens"

    def moment(self, turn: OddEven) -> Moment | None:
        odd = set(map(is_odd, turn.dice))
        if len(odd) > 1:
            return None
        return Moment("ALL ODD!") if True in odd else Moment("ALL EVEN!", True)

    def move_name(self, state: State, move: Move) -> str:
        if move == STAY or not state.turn.dice:
            return super().move_name(state, move)
        return f"Roll the {listed(thrown_again(self.mover(state), move))} again"

    def reason(self, question: Question[OddEven]) -> Reason:
        turn = question.turn
        if question.move == STAY:
            lowest = min(face for face in turn.dice if not is_odd(face))
            worse = count_ways(1, lambda faces: worth(faces[0]) < lowest)
            groups = worse.pictured("Worse", "As good or better", True)
            return Reason(f"if you rolled the {lowest} again, {worse} would score less", groups)
        lowest = thrown_again(turn, question.move)[0]
        better = count_ways(1, lambda faces: worth(faces[0]) > lowest)
        groups = better.pictured("Better", "No better", False)
        gain = f"{better} would score more than the {lowest}"
        if leader := question.unbeaten:
            behind = f"{turn.score()} does not beat {leader.name}'s {leader.score}"
            return Reason(f"{behind}, and {gain}", groups)
        return Reason(f"others will try to beat your {turn.score()}, and {gain}", groups)


def thrown_again(turn: OddEven, move: Move) -> list[int]:
    return sorted(face for place, face in enumerate(turn.dice) if place not in kept_places(move))


PRESENTER = OddEvenPresenter
