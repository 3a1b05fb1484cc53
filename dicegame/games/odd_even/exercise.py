"""What a student writes for Odd/Even, and the answers that the rules give."""

from ...presenters.exercise import Exercise, Function, each_throw
from .rules import OddEven


def score(dice: list[int]) -> int:
    return OddEven(dice=tuple(dice)).score()


def may_roll_again(dice: list[int]) -> bool:
    return not OddEven(dice=tuple(dice)).over


EXERCISE = Exercise(
    (
        Function(
            score,
            "dice is a list of four dice. Add the even ones, subtract the odd ones, and return "
            "the result. It may be 0 or less.",
            [([6, 2, 4, 3],), ([2, 4, 6, 6],), ([1, 3, 5, 5],), ([1, 3, 2, 2],), ([5, 2, 1, 6],)],
            each_throw(4),
        ),
        Function(
            may_roll_again,
            "dice is a list of the four dice of a player's first throw. Return True if at least "
            "one of them is even, and False if all are odd.",
            [([6, 2, 4, 3],), ([1, 3, 5, 5],), ([3, 3, 5, 2],)],
            each_throw(4),
        ),
    ),
    sample_seed=42,
    sample_choices=("stay", "keep a"),
)
