"""What a student writes for Zilch, and the answers that the rules give."""

from ...presenters.exercise import Case, Exercise, Function, throws
from .rules import Zilch, all_score, points


def score(dice: list[int]) -> int:
    return points(tuple(dice))


def every_die_scores(dice: list[int]) -> bool:
    return all_score(tuple(dice))


def _cases() -> list[Case]:
    counts = range(1, Zilch.dice_count + 1)
    return [(dice,) for count in counts for dice in throws(count, most=100 * count)]


EXERCISE = Exercise(
    (
        Function(
            score,
            "dice is a list of the one to six dice of one throw. Return the points of all its "
            "scoring dice, or 0. Three alike score 100 times their face, but three 1s score 1000. "
            "Six alike are two threes. Each 1 that is not in a three scores 100, and each such 5 "
            "scores 50. Nothing else scores.",
            [
                ([1, 5, 2],),
                ([4, 4, 4, 2, 3, 6],),
                ([1, 1, 1, 5, 2, 6],),
                ([5, 5, 5, 5],),
                ([2, 2, 2, 2, 2, 2],),
                ([2, 2, 3, 3, 4, 6],),
                ([1, 2, 3, 4, 5, 6],),
            ],
            _cases,
        ),
        Function(
            every_die_scores,
            "dice is a list of one to six dice. Return True if every die is a 1, a 5 or part of "
            "three alike, and False if not. A fourth or fifth die alike is not part of the three, "
            "but six alike are two threes.",
            [([1, 5],), ([1, 5, 2],), ([4, 4, 4, 1],), ([4, 4, 4, 4],), ([2, 2, 2, 2, 2, 2],)],
            _cases,
        ),
    ),
    sample_seed=6,
    sample_choices=("keep a b e f", "keep f"),
)
