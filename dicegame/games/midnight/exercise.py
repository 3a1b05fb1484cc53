"""What a student writes for Midnight, and the answers that the rules give."""

from ...presenters.exercise import Exercise, Function, each_throw
from .rules import Midnight


def score(dice: list[int]) -> int:
    return Midnight(dice=tuple(dice)).score()


EXERCISE = Exercise(
    (
        Function(
            score,
            "dice is a list of a player's final six dice, in any order. If there is a 1 and a 4, "
            "leave out one 1 and one 4, and return the sum of the other four dice. If not, return "
            "0.",
            [
                ([1, 4, 6, 5, 3, 6],),
                ([6, 4, 1, 4, 1, 4],),
                ([1, 6, 6, 6, 6, 6],),
                ([4, 2, 3, 5, 5, 6],),
                ([2, 2, 3, 3, 5, 6],),
            ],
            each_throw(6),
        ),
    ),
    sample_seed=11,
    sample_choices=("keep a", "keep f", "keep d", "keep b", "stay", "stay"),
)
