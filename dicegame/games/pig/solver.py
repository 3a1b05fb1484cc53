"""Solves Pig exactly for one turn each or a two-player race. Other races use a rule of thumb."""

from typing import cast

import numpy as np
from numpy.typing import NDArray

from ...coach.budget import Budget, NoOdds
from ...coach.caches import LRUCache
from ...coach.one_turn_each import turn_solver
from ...coach.solver import ROUNDING, Method, Outlook, Solver, Tools, usual_method
from ...coach.turn_graph import Shortcuts
from ...model.dice import FACES
from ...model.moves import ROLL, STAY, Move
from ...model.state import State
from .rules import Pig, PigToTarget

STEPS_PER_PAIR_OF_BANKS = 6
GAINS = [Pig().play(ROLL).land((face,)).score() for face in FACES]  # 0 for the face that busts
BUST_ODDS = GAINS.count(0) / len(FACES)
GAIN_ODDS = np.array([GAINS.count(gain) / len(FACES) for gain in range(1, max(GAINS) + 1)])

Values = NDArray[np.float64]


def solver(opening: State, tools: Tools) -> Solver:
    if not isinstance(opening.turn, PigToTarget):
        return turn_solver(opening, tools, Shortcuts(counter="points"))
    if len(opening.turns) == 2:
        return PigDuel(opening.turn.target, tools.budget)
    return HoldAt20(opening)


class PigDuel(Solver):
    method = Method(mistake_scale=0.15)

    def __init__(self, target: int, budget: Budget) -> None:
        budget.spend(STEPS_PER_PAIR_OF_BANKS * target**2)
        self._target = target
        self._start_chances = self._solve_start_chances(budget)
        self._turn_cache = LRUCache(8)

    def _solve_start_chances(self, budget: Budget) -> Values:
        """Returns the chance of winning as a turn begins, indexed by [own bank, opponent's bank].

        Banks only grow, so positions are solved from the highest sum of banks down. A 1 passes the
        turn with the banks unchanged, giving two equations in two unknowns for Newton's method.
        """
        target = self._target
        opening = np.full((target, target), 0.5)
        for total in reversed(range(2 * target - 1)):
            own = np.arange(max(0, total - target + 1), min(total, target - 1) + 1)
            other = total - own
            chance = opening[np.minimum(own + 1, target - 1), other]
            hold = 1 - opening[other].T
            for _ in range(100):
                bust = 1 - chance[::-1]
                # The imaginary part tracks the slope: how fast the value grows with `bust`.
                rolled = self._roll_values(hold, bust + 1j, own[0])[own, np.arange(len(own))]
                slope, error = rolled.imag, rolled.real - chance
                chance = chance + (error - slope * error[::-1]) / (1 - slope * slope[::-1])
                if np.abs(error).max() < ROUNDING * 1000:
                    break
            opening[own, other] = chance
            budget.report(1 - total / (2 * target))
        return opening

    def _roll_values(
        self, hold: Values, bust: NDArray[np.complex128], lowest: int
    ) -> NDArray[np.complex128]:
        """Returns the value of rolling at each score, given the values of holding and busting."""
        best = np.ones((self._target + len(GAIN_ODDS), len(bust)), complex)
        best[: self._target] = hold
        rolling = np.zeros_like(best)
        rolling[:] = BUST_ODDS * bust
        gain_odds = GAIN_ODDS.astype(complex)
        for points in reversed(range(lowest, self._target)):
            now, roll = best[points], rolling[points]
            roll += gain_odds.dot(best[points + 1 : points + 1 + len(gain_odds)])
            np.maximum(now, roll, out=now)
        return rolling

    def _solve_turn(self, own: int, other: int) -> Values:
        hold = 1 - self._start_chances[[other]].T
        return self._roll_values(hold, hold[own] + 0j, own)[:, 0].real

    def values_against(self, other: int) -> tuple[Values, Values]:
        """Returns the values of holding, by bank + turn, and of rolling, by [bank + turn, bank]."""
        hold = 1 - self._start_chances[[other]].T
        rolling = self._roll_values(hold, hold[:, 0].astype(complex), 0)
        return hold, rolling[: self._target].real.copy()

    def expect(self, state: State) -> Outlook:
        turn = cast("PigToTarget", state.turn)
        own, other = turn.banked, state.turns[1 - state.seat].score() or 0
        if turn.points:
            rolling = self._turn_cache.get((own, other), lambda: self._solve_turn(own, other))
            chance = float(rolling[own + turn.points])
        else:
            chance = float(self._start_chances[own, other])
        return [1 - chance, chance] if state.seat else [chance, 1 - chance]


class HoldAt20(Solver):
    """Maximises this turn's expected points. Past 20, a roll loses points on average."""

    def __init__(self, opening: State) -> None:
        self.method = usual_method(opening)._replace(rule_of_thumb="hold at 20", mistake_scale=0.5)

    def expect(self, state: State) -> Outlook:
        raise NoOdds("a rule of thumb only ranks the moves")

    def values(self, state: State) -> dict[Move, float]:
        points = cast("Pig", state.turn).points
        after_roll = sum(points + gain for gain in GAINS if gain) / len(FACES)
        return {STAY: points, ROLL: after_roll} if STAY in state.moves() else {ROLL: after_roll}
