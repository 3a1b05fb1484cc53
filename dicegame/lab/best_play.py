"""A slice of the coach's whole strategy: the values of rolling and of stopping, cell by cell."""

from collections.abc import Mapping
from itertools import product
from typing import NamedTuple

from ..coach.budget import Progress
from ..coach.coach import Coach
from ..coach.solver import TOLERANCE, WIN
from ..model.moves import ROLL
from .arena import Arena

ROLLS, STOPS, SAFER, EITHER = range(4)


class Cell(NamedTuple):
    roll: float  # the chance to win after it
    stop: float
    is_needless_risk: bool  # to roll

    @property
    def best(self) -> int:
        if abs(self.roll - self.stop) <= TOLERANCE[WIN]:
            return SAFER if self.is_needless_risk else EITHER
        return ROLLS if self.roll > self.stop else STOPS


def best_play(
    arena: Arena,
    coach: Coach,
    varying: Mapping[str, range],
    fixed: Mapping[str, int],
    progress: Progress,
) -> dict[tuple[int, ...], Cell]:
    """By the values of the varying parameters. Where there is no choice there is no cell."""
    match, cells = arena.match(2), {}
    places = list(product(*varying.values()))
    for number, place in enumerate(places):
        values = {**fixed, **dict(zip(varying, place, strict=True))}
        state = arena.state_at(match.opening, [values.get(name, 0) for name in arena.axes])
        if len(state.moves()) > 1:
            advice = coach.advise(match, state)
            (stop,) = (value for move, value in advice.values.items() if move != ROLL)
            cells[place] = Cell(advice.values[ROLL], stop, ROLL in advice.needless_risks)
        progress(number / len(places))
    return cells
