"""What a student writes for Cee-lo, and the answers that the rules give."""

from ...presenters.exercise import Case, Exercise, Function, throws
from .rules import CeeLo


def score(dice: list[int], target: list[int]) -> int:
    return CeeLo(dice=tuple(dice), target=tuple(target)).score()


def _cases() -> list[Case]:
    """Returns every throw, against targets with each pattern of equal and different dice."""
    targets = [[1, 2, 3], [6, 4, 5], [5, 1, 3], [2, 2, 6], [4, 3, 4], [1, 5, 5], [6, 6, 6]]
    return [(dice, target) for target in targets for dice in throws(3)]


EXERCISE = Exercise(
    (
        Function(
            score,
            "dice and target are each a list of three dice. Return how many dice equal the "
            "target's die in the same place: first with first, second with second and third with "
            "third.",
            [
                ([3, 2, 4], [3, 2, 4]),
                ([3, 5, 4], [3, 2, 4]),
                ([3, 4, 6], [3, 2, 4]),
                ([2, 4, 3], [3, 2, 4]),
                ([2, 2, 2], [3, 2, 4]),
            ],
            _cases,
        ),
    ),
    sample_seed=3,
    sample_choices=("keep a c", "keep b"),
)
