"""What a student writes for Yahtzee, and the answers that the rules give."""

import random
from itertools import combinations_with_replacement

from ...model.dice import FACES
from ...presenters.exercise import SEED, Case, Exercise, Function, throws
from .card import LOWER, UPPER, points


def upper_score(dice: list[int], face: int) -> int:
    return points(UPPER[face - 1], tuple(dice))


def lower_score(dice: list[int], box: str) -> int:
    return points(box.replace(" ", "-"), tuple(dice))


def _upper_cases() -> list[Case]:
    return [(dice, face) for dice in throws(5, 300) for face in FACES]


def _lower_cases() -> list[Case]:
    """Returns every set of faces, shuffled, in every box."""
    rng, sets = random.Random(SEED), combinations_with_replacement(FACES, 5)
    return [(rng.sample(dice, 5), box.replace("-", " ")) for dice in sets for box in LOWER]


EXERCISE = Exercise(
    (
        Function(
            upper_score,
            "dice is a list of five dice, and face is a number from 1 to 6: the box Ones to "
            "Sixes. Return the sum of the dice that show that face.",
            [([3, 1, 3, 5, 3], 3), ([3, 1, 3, 5, 3], 5), ([3, 1, 3, 5, 3], 6)],
            _upper_cases,
        ),
        Function(
            lower_score,
            "dice is a list of five dice, in any order, and box is one of seven names. Return "
            'what the dice score there, or 0 if they do not fit. "three of a kind" (at least '
            'three alike), "four of a kind" (at least four alike) and "chance" (any dice) score '
            'the sum of all five. "full house" (three of one face and two of another) scores 25. '
            '"small straight" (at least four numbers in a row) scores 30, "large straight" (five '
            'in a row) 40, and "yahtzee" (five alike) 50. Leave jokers and bonuses to the rest of '
            "your program.",
            [
                ([3, 3, 5, 3, 3], "three of a kind"),
                ([3, 1, 3, 5, 3], "four of a kind"),
                ([3, 6, 3, 6, 3], "full house"),
                ([4, 4, 4, 4, 4], "full house"),
                ([4, 2, 3, 5, 3], "small straight"),
                ([6, 2, 4, 3, 5], "large straight"),
                ([4, 4, 4, 4, 4], "yahtzee"),
                ([1, 2, 4, 6, 6], "chance"),
            ],
            _lower_cases,
        ),
    ),
    sample_seed=1,
    sample_choices=(
        "keep a b d",
        "keep a b c d",
        "score small-straight",
        "keep b e",
        "keep b c d e",
        "score fours",
    ),
)
