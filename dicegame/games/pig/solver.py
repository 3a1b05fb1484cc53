"""Pig: exact for one turn each, and for two players to a target. Otherwise a rule of thumb."""

from typing import cast

import numpy as np
from numpy.typing import NDArray

from ...coach.budget import Budget, NoOdds
from ...coach.caches import RecentlyUsed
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
        self._opening = self._solve_openings(budget)
        self._turns = RecentlyUsed(8)

    def _solve_openings(self, budget: Budget) -> Values:
        """The chance of winning as a turn begins, by the mover's bank and then the other's.

        Banks only grow, so they are solved from the highest sum down. A 1 leaves the sum as it
        is and swaps the sides, which makes two equations in two unknowns: Newton's method.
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
                # The imaginary part rides along as the slope: how the value grows with `bust`.
                rolled = self._rolling(hold, bust + 1j, own[0])[own, np.arange(len(own))]
                slope, error = rolled.imag, rolled.real - chance
                chance = chance + (error - slope * error[::-1]) / (1 - slope * slope[::-1])
                if np.abs(error).max() < ROUNDING * 1000:
                    break
            opening[own, other] = chance
            budget.report(1 - total / (2 * target))
        return opening

    def _rolling(
        self, hold: Values, bust: NDArray[np.complex128], lowest: int
    ) -> NDArray[np.complex128]:
        """The value of rolling at each sum of bank and turn, given those of holding and a 1."""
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
        hold = 1 - self._opening[[other]].T
        return self._rolling(hold, hold[own] + 0j, own)[:, 0].real

    def values_against(self, other: int) -> tuple[Values, Values]:
        """Of holding, by the sum of bank and turn; and of rolling, by that and by the bank."""
        hold = 1 - self._opening[[other]].T
        rolling = self._rolling(hold, hold[:, 0].astype(complex), 0)
        return hold, rolling[: self._target].real.copy()

    def expect(self, state: State) -> Outlook:
        turn = cast("PigToTarget", state.turn)
        own, other = turn.banked, state.turns[1 - state.seat].score() or 0
        rolling = self._turns.get((own, other), lambda: self._solve_turn(own, other))
        chance = float(rolling[own + turn.points])
        return [1 - chance, chance] if state.seat else [chance, 1 - chance]


class HoldAt20(Solver):
    """It plays for the most points this turn. Past 20, a roll risks more than it can gain."""

    def __init__(self, opening: State) -> None:
        self.method = usual_method(opening)._replace(rule_of_thumb="hold at 20", mistake_scale=0.5)

    def expect(self, state: State) -> Outlook:
        raise NoOdds("a rule of thumb only ranks the moves")

    def values(self, state: State) -> dict[Move, float]:
        points = cast("Pig", state.turn).points
        after_roll = sum(points + gain for gain in GAINS if gain) / len(FACES)
        return {STAY: points, ROLL: after_roll} if STAY in state.moves() else {ROLL: after_roll}
