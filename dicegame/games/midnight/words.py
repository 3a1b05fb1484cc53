"""The text that players see in Midnight."""

from ...model.dice import faces_at, lying
from ...model.game import Options
from ...model.moves import ROLL, STAY
from ...model.words import added_up, counted, listed
from ...presenters.presenter import Example, Presenter
from ...presenters.reasons import Group, Question, Reason, count_ways, one_die_throws
from ...presenters.scene import Die, Moment
from .rules import NEEDED, Midnight


def places_of_needed(turn: Midnight) -> list[int]:
    """Returns the places of the 1 and the 4, preferring locked dice."""
    places = turn.held + turn.just_thrown
    return [next(p for p in places if turn.dice[p] == f) for f in NEEDED if f in turn.dice]


class MidnightPresenter(Presenter[Midnight]):
    places_matter = False
    perfect_score = 24
    keep_rule = "keep at least one of the dice just thrown; to keep them all, stay"

    def rules(self, options: Options) -> list[str]:
        return [
            "Throw six dice. Keep at least one and throw the rest, or stay with them all.",
            "Kept dice are locked. After every throw you must keep at least one more.",
            "If your final six hold a 1 and a 4, the other four are your score. "
            "If not, you score 0.",
            "The highest score wins.",
        ]

    def example(self, options: Options) -> Example:
        text = "Keep the 1 and the 4, roll the rest, and stay: 6 + 5 + 3 + 6 = {score}."
        return Example((1, 4, 2, 2, 3, 5, 6, 5, 3, 6), (ROLL, "keep a b", STAY), text)

    def explain(self, turn: Midnight) -> str:
        missing = turn.missing()
        if len(missing) == 2:
            return "No 1 and no 4, so the dice score 0."
        if missing:
            return f"No {missing[0]}, so the dice score 0."
        needed = places_of_needed(turn)
        others = [face for place, face in enumerate(turn.dice) if place not in needed]
        return f"With the 1 and the 4, the others score {added_up(others)}"

    def prompt(self, turn: Midnight, name: str) -> str:
        return f"{name}, keep at least one die and roll the rest, or stay"

    def dice(self, turn: Midnight) -> tuple[Die, ...]:
        def shown(place: int, face: int) -> Die:
            if place in places_of_needed(turn):
                return Die(face, "Needed")
            return Die(face) if turn.missing() else Die(face, f"+{face}", True)

        return tuple(shown(p, f)._replace(locked=p in turn.held) for p, f in enumerate(turn.dice))

    def opening_prompt(self, turn: Midnight, name: str) -> str:
        return f"{name}'s turn: find a 1 and a 4"

    def moment(self, turn: Midnight) -> Moment | None:
        if turn.score() == self.perfect_score:
            return Moment("MIDNIGHT!", True)
        return Moment("NO SCORE!") if turn.over and turn.missing() else None

    def reason(self, question: Question[Midnight]) -> Reason:
        turn = question.turn
        if missing := [face for face in NEEDED if face not in question.kept]:
            if question.move == STAY:
                return super().reason(question)
            wanted = listed(f"the {face}" for face in missing)
            dice = counted(question.to_throw, "die", "dice")
            because = f"that leaves {dice} to find {wanted}"
            if given_up := listed(f"the {face}" for face in missing if face in turn.dice):
                because = (
                    f"keeping fewer dice gives you more tries at high ones, and with {dice} to "
                    f"roll, {given_up} can come back"
                )
            return Reason(
                because, (Group("Kept", (question.kept,)), Group("Wanted", one_die_throws(missing)))
            )
        staying = (
            places_of_needed(turn)
            if question.move == STAY
            else lying(turn.play(question.move).dice)
        )
        loose = faces_at(turn.dice, (place for place in turn.just_thrown if place not in staying))
        if not loose:
            needed = (Group("Needed", one_die_throws(NEEDED)),)
            return Reason("to roll on, you would have to give up your 1 or your 4", needed)
        if question.move == STAY:
            no_higher = count_ways(1, lambda faces: faces[0] <= min(loose))
            because = f"you have {turn.score()}, and no face could improve on a {min(loose)}"
            if no_higher.failing:
                because = (
                    f"you have {turn.score()}, and {no_higher} could not improve on a {min(loose)}"
                )
            return Reason(because, no_higher.pictured("No higher", "Higher", True))
        higher = count_ways(1, lambda faces: faces[0] > min(loose))
        because = f"the 1 and the 4 are safe, and {higher} would beat your {min(loose)}"
        return Reason(because, higher.pictured("Higher", "No higher", False))


PRESENTER = MidnightPresenter
