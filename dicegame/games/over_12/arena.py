"""Compares Over 12 strategies, each stored as a table of when to roll."""

from ...lab.one_turn import OneTurn
from ...model.moves import STAY
from .rules import TARGET, Over12


class Over12Arena(OneTurn):
    axes = {"first": 2, "other_score": TARGET + 1, "total": TARGET}
    threshold = "total"
    stops = (STAY,)

    def turn_with(self, points: int) -> Over12:
        return Over12(dice=(1,) if points else (), points=points)


arena = Over12Arena
