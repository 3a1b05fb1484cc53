"""What a student writes for Pig, and the answers that the rules give."""

from ...presenters.exercise import Exercise, Function, after_rolls, each_run_of_rolls
from .rules import Pig


def score(rolls: list[int]) -> int:
    return after_rolls(Pig(), rolls).score() or 0


EXERCISE = Exercise(
    (
        Function(
            score,
            "rolls is a list of one or more rolls: all of one player's turn. A 1 ends a turn, so "
            "only the last roll can be a 1. If it is, return 0. If not, return the sum of the "
            "rolls.",
            [([5],), ([4, 6, 3],), ([4, 6, 3, 1],), ([1],), ([2, 2, 6, 6, 5],)],
            lambda: each_run_of_rolls(Pig()),
        ),
    ),
    sample_seed=4,
    sample_choices=("roll", "roll", "stay"),
)
