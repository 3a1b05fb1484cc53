"""What a student writes for 7/11, and the answers that the rules give."""

from ...model.moves import ROLL
from ...presenters.exercise import Case, Exercise, Function, each_throw, throws
from .rules import SEVEN_ELEVEN, SevenEleven


def wins_at_once(dice: list[int]) -> bool:
    return SevenEleven().play(ROLL).land(tuple(dice)).score() is not None


def later_throw(dice: list[int], point: int) -> str:
    turn = SevenEleven(point=point, rerolled=True).land(tuple(dice))
    if not turn.over:
        return "again"
    return "lose" if turn.score() is None else "win"


def _later_throws() -> list[Case]:
    points = {sum(dice) for dice in throws(2)}.difference(SEVEN_ELEVEN)
    return [(dice, point) for point in sorted(points) for dice in throws(2)]


EXERCISE = Exercise(
    (
        Function(
            wins_at_once,
            "dice is a list of the two dice of a player's first throw. Return True if they add up "
            "to 7 or 11, and False if not.",
            [([3, 4],), ([6, 5],), ([1, 1],), ([5, 3],), ([6, 6],)],
            each_throw(2),
        ),
        Function(
            later_throw,
            "dice is a list of the two dice of any throw after the first. point is the total of "
            'the first throw, so it is never 7 or 11. Return "win" if the dice add up to the '
            'point, "lose" if they add up to 7 or 11, and "again" for any other total.',
            [([6, 2], 8), ([1, 4], 8), ([3, 4], 8), ([5, 6], 4), ([1, 1], 2)],
            _later_throws,
        ),
    ),
    sample_seed=29,
)
