"""Pig to a target: exact for two players, and a rule of thumb for any other number."""

from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from ..model.dice import FACES
from ..model.game import State
from ..model.games.pig import Pig, PigRace
from ..model.moves import ROLL, STAY, Move
from .solver import ROUNDING, SCORE, Outlook, Progress, Solver

GAINS = [Pig().play(ROLL).land((face,)).score() for face in FACES]  # 0 for the face that busts
BUST_ODDS = GAINS.count(0) / len(FACES)
GAIN_ODDS = np.array([GAINS.count(gain) / len(FACES) for gain in range(1, max(GAINS) + 1)])

Values = NDArray[np.float64]


class PigDuel(Solver):
    close_call = 0.15

    def __init__(self, target: int, progress: Progress) -> None:
        self._target, self._progress = target, progress
        self._turn = lru_cache(maxsize=8)(self._solve_turn)

    @cached_property
    def _opening(self) -> Values:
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
            self._progress(1 - total / (2 * target))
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

    def expect(self, state: State) -> Outlook:
        assert isinstance(state, PigRace)
        own, other = state.banked[state.latest], state.banked[1 - state.latest]
        chance = float(self._turn(own, other)[own + state.turn.tally])
        return [1 - chance, chance] if state.latest else [chance, 1 - chance]


class HoldAt20(Solver):
    """It plays for the most points this turn. Past 20, a roll risks more than it can gain."""

    rule_of_thumb = "hold at 20"
    close_call = 0.5

    def __init__(self, players: int) -> None:
        if players == 1:
            self.measure = SCORE

    def expect(self, state: State) -> Outlook:
        raise NotImplementedError("a rule of thumb ranks moves but gives no odds")

    def values(self, state: State) -> dict[Move, float]:
        assert isinstance(state, PigRace)
        points = state.current().turn.tally
        after_roll = sum(points + gain for gain in GAINS if gain) / len(FACES)
        return {STAY: points, ROLL: after_roll} if STAY in state.moves() else {ROLL: after_roll}
