"""What a student writes for Bunco, and the answers that the rules give."""

from ...model.game import MAX_SEATS
from ...presenters.exercise import Case, Exercise, Function, throws
from .rules import Bunco


def score(dice: list[int], number: int) -> int:
    return Bunco(dice=tuple(dice), number=number).score()


def _cases() -> list[Case]:
    return [(dice, seat + 1) for dice in throws(6, 500) for seat in range(MAX_SEATS)]


EXERCISE = Exercise(
    (
        Function(
            score,
            "dice is a list of six dice, and number is the player's number, from 1 to 4. Return "
            "how many of the dice show that number.",
            [
                ([1, 4, 1, 6, 2, 5], 1),
                ([1, 4, 1, 6, 2, 5], 2),
                ([1, 4, 1, 6, 2, 5], 3),
                ([4, 3, 4, 4, 6, 4], 4),
                ([2, 2, 2, 2, 2, 2], 2),
            ],
            _cases,
        ),
    ),
    sample_seed=2,
    sample_choices=("keep a b c", "keep b"),
)
