"""What a student writes for Balut, and the answers that the rules give."""

from ...presenters.exercise import Exercise, Function, each_throw
from .rules import Balut


def score(dice: list[int]) -> int:
    return Balut(dice=tuple(dice)).score()


EXERCISE = Exercise(
    (
        Function(
            score,
            "dice is a list of five dice, in any order. Return 6 for five alike, 5 for a straight "
            "(1 to 5, or 2 to 6), 4 for four alike, 3 for three alike, 2 for a pair, and 1 for "
            "anything else. Three alike with a pair is still 3, and two pairs are still 2.",
            [
                ([4, 4, 4, 4, 4],),
                ([3, 1, 5, 2, 4],),
                ([6, 5, 4, 3, 2],),
                ([2, 2, 6, 2, 2],),
                ([5, 2, 5, 6, 5],),
                ([3, 3, 6, 6, 3],),
                ([1, 4, 1, 4, 6],),
                ([1, 2, 3, 4, 6],),
            ],
            each_throw(5),
        ),
    ),
    sample_seed=1,
)
