"""A slice of the coach's strategy: the values of rolling and of stopping at each position."""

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
    roll: float  # the chance to win after rolling
    stop: float
    is_needless_risk: bool  # True if rolling is a needless risk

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
    """Returns a cell for each position with a choice, keyed by the varying parameters' values."""
    match, cells = arena.match(2), {}
    positions = list(product(*varying.values()))
    for number, position in enumerate(positions):
        values = {**fixed, **dict(zip(varying, position, strict=True))}
        state = arena.state_at(match.opening, [values.get(name, 0) for name in arena.axes])
        if len(state.moves()) > 1:
            advice = coach.advise(match, state)
            (stop,) = (value for move, value in advice.values.items() if move != ROLL)
            cells[position] = Cell(advice.values[ROLL], stop, ROLL in advice.needless_risks)
        progress(number / len(positions))
    return cells
