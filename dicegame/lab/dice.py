"""Throws thousands of dice at once: fair dice, or a die that may be loaded."""

from functools import reduce
from itertools import product

import numpy as np
from numpy.typing import NDArray

from ..model.dice import FACES
from .arena import Numbers, generator

FAIR = np.full(len(FACES), 1 / len(FACES))
LOADED = 0.25  # the chance of a loaded die's favourite face
FAIR_TRIALS = 20_000

Counts = NDArray[np.int64]


def exact_sums(dice: int) -> Numbers:
    """Returns the chance of each sum, lowest sum first."""
    return np.asarray(reduce(np.convolve, [FAIR] * dice), np.float64)


def ways_to_make(total: int) -> list[tuple[int, ...]]:
    """Returns every throw of two dice that has this sum."""
    return [throw for throw in product(FACES, repeat=2) if sum(throw) == total]


class Thrower:
    def __init__(self, dice: int, seed: int, mystery: int = 0) -> None:
        """Each `mystery` number from 1 up gives a different die, which is loaded half the time."""
        self.dice, self._rng, self._chances = dice, generator(seed, mystery), FAIR
        self.favourite: int | None = None
        if mystery and self._rng.random() < 0.5:
            self.favourite = int(self._rng.choice(FACES))
            self._chances = np.where(np.equal(FACES, self.favourite), LOADED, (1 - LOADED) / 5)
        self.throws = np.zeros((0, dice), np.int8)

    def throw(self, times: int) -> None:
        more = self._rng.choice(np.array(FACES, np.int8), (times, self.dice), p=self._chances)
        self.throws = np.concatenate([self.throws, more])

    def counts(self, throws: int) -> Counts:
        """Returns how often each sum came up in the first `throws` throws, lowest sum first."""
        sums = self.throws[:throws].sum(axis=1) - self.dice
        return np.bincount(sums, minlength=len(exact_sums(self.dice)))


def p_value_if_fair(counts: Counts) -> float:
    """Estimates, by simulation, the chance that a fair die's counts are at least this uneven."""
    fair = generator(0).multinomial(counts.sum(), FAIR, FAIR_TRIALS)
    return float(np.mean((fair**2).sum(axis=1) >= (counts**2).sum()))


def surprise(counts: Counts) -> str:
    chance = p_value_if_fair(counts)
    if chance < 0.001:
        return "A fair die gives counts this uneven less than 1 time in 1,000: very surprising."
    if chance < 0.05:
        return f"A fair die gives counts this uneven about 1 time in {1 / chance:.0f}: surprising."
    times = f"{chance * 100:.0f} times in 100"
    return f"A fair die gives counts this uneven about {times}, so they are no reason to doubt it."
