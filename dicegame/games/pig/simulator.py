"""Simulates Pig to a target between computers. Playing through the model would be too slow."""

import random
from functools import cache, lru_cache

from ...coach.solver import ROUNDING, Solver
from ...lab.computers import Engine, Odds, Played, pick, pick_weights
from ...model.match import Match
from ...model.moves import ROLL, STAY
from ...model.state import in_rounds
from .rules import PigToTarget
from .solver import GAINS, HoldAt20, PigDuel

MAX_DUEL_TARGET = 100  # a higher target has too many positions to cache


def engine(match: Match, solver: Solver | None) -> Engine | None:
    """Returns a fast simulator, or None if the game must be played through the model."""
    is_small = int(match.options["target"]) <= MAX_DUEL_TARGET
    if isinstance(solver, HoldAt20) or (isinstance(solver, PigDuel) and is_small):
        return quick_pig(match, solver)
    return None


def quick_pig(match: Match, solver: PigDuel | HoldAt20) -> Engine:
    target, levels = int(match.options["target"]), [player.level for player in match.players]

    @cache
    def by_rule_of_thumb(points: int) -> tuple[float, float]:
        values = solver.values(in_rounds([PigToTarget(dice=(2,), points=points, target=target)]))
        return values[STAY], values[ROLL]

    against = cache(solver.values_against) if isinstance(solver, PigDuel) else None

    @lru_cache(maxsize=100_000)
    def odds(level: str | None, values: tuple[float, float]) -> Odds:
        return pick_weights(level, values, solver.method, match.opening)

    def rolls(seat: int, banks: list[int], points: int, rng: random.Random) -> bool:
        if against:
            holding, rolling = against(banks[1 - seat])
            own = banks[seat]
            values = holding.item(own + points), rolling.item(own + points, own)
        else:
            values = by_rule_of_thumb(points)
        if levels[seat] == "expert":
            return values[1] > values[0] + ROUNDING
        return pick(odds(levels[seat], values), rng) == 1

    def play(rng: random.Random) -> Played:
        banks, seat, points = [0] * len(levels), 0, 0
        while True:
            gain = rng.choice(GAINS)
            points = points + gain if gain else 0
            if banks[seat] + points >= target:
                banks[seat] += points
                return Played(tuple(banks), (seat,))
            if not (gain and rolls(seat, banks, points, rng)):
                banks[seat] += points
                seat, points = (seat + 1) % len(levels), 0

    return play
