"""What a student writes for Petals, and the answers that the rules give."""

from ...presenters.exercise import Exercise, Function, each_throw
from .rules import Petals


def score(dice: list[int]) -> int:
    return Petals(dice=tuple(dice)).score()


def has_rose(dice: list[int]) -> bool:
    return bool(Petals(dice=tuple(dice)).roses())


EXERCISE = Exercise(
    (
        Function(
            score,
            "dice is a list of three dice. Return the number of petals: 4 for each 5, 2 for each "
            "3, and none for any other die.",
            [([5, 3, 6],), ([5, 5, 5],), ([3, 1, 3],), ([1, 2, 4],), ([2, 4, 6],)],
            each_throw(3),
        ),
        Function(
            has_rose,
            "dice is a list of three dice. Return True if any of them is a 1, a 3 or a 5, and "
            "False if not.",
            [([5, 3, 6],), ([1, 2, 4],), ([2, 4, 6],)],
            each_throw(3),
        ),
    ),
    sample_seed=7,
    sample_choices=("roll", "roll", "stay", "stay"),
)
