"""What a student writes for Over 12, and the answers that the rules give."""

from ...presenters.exercise import Case, Exercise, Function, after_rolls, each_run_of_rolls
from .rules import Over12


def score(rolls: list[int]) -> int:
    return after_rolls(Over12(), rolls).score() or 0


def must_stop(rolls: list[int]) -> bool:
    return after_rolls(Over12(), rolls).over


def _cases() -> list[Case]:
    return each_run_of_rolls(Over12())


EXERCISE = Exercise(
    (
        Function(
            score,
            "rolls is a list of one or more rolls: all of one player's turn. Return their sum, or "
            "0 if the sum is more than 12.",
            [([3],), ([4, 5, 2],), ([6, 6],), ([4, 5, 4],)],
            _cases,
        ),
        Function(
            must_stop,
            "rolls is a list of a player's one or more rolls so far. Return True if they add up "
            "to 12 or more, and False if not.",
            [([4, 5, 2],), ([6, 6],), ([4, 5, 4],)],
            _cases,
        ),
    ),
    sample_seed=24,
    sample_choices=("roll", "stay", "roll", "roll", "roll", "stay"),
)
