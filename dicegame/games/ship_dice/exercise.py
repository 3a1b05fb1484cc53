"""What a student writes for Ship Dice, and the answers that the rules give."""

from ...presenters.exercise import Exercise, Function, each_throw
from .rules import ShipDice


def has_crew(dice: list[int]) -> bool:
    return bool(ShipDice(dice=tuple(dice)).crew())


def score(dice: list[int]) -> int:
    return ShipDice(dice=tuple(dice)).score()


EXERCISE = Exercise(
    (
        Function(
            has_crew,
            "dice is a list of six dice. Return True if there is both a ship (a 6) and a captain "
            "(a 1) among them, in any places, and False if not.",
            [
                ([6, 1, 5, 4, 3, 5],),
                ([2, 3, 1, 4, 4, 6],),
                ([6, 2, 5, 4, 3, 5],),
                ([1, 2, 3, 4, 5, 5],),
            ],
            each_throw(6),
        ),
        Function(
            score,
            "dice is a list of six dice. If there is a 6 and a 1, leave out one 6 and one 1, and "
            "return the sum of the other four dice. If not, return 0.",
            [
                ([6, 1, 5, 4, 3, 5],),
                ([1, 6, 6, 1, 2, 6],),
                ([6, 2, 5, 4, 3, 5],),
                ([1, 2, 3, 4, 5, 5],),
            ],
            each_throw(6),
        ),
    ),
    sample_seed=5,
)
