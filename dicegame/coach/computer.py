"""Computer players. They see only the table, never the dice to come."""

import math
import random

from ..model.match import Match
from ..model.moves import Move
from .advice import Advice
from .coach import Coach
from .solver import TOLERANCE, WIN

# A move that gives away this part of the best move's value is picked a third as often (1/e).
CARELESSNESS = {"medium": 0.09, "easy": 0.25}
MOVES_CONSIDERED = 4


def computer_move(coach: Coach, match: Match) -> Move:
    """Expert's move is the best. The others slip, and more often where the slip is small."""
    if len(legal := match.state.moves()) == 1:
        return legal[0]
    # Its own generator, so the same game always goes the same way and the dice are left alone.
    rng = random.Random(f"{match.dice_source.seed} {len(match.steps)}")
    advice = coach.advise(match)
    if advice.best is None:  # with no odds, one move is as good a guess as another
        return rng.choice(legal)
    weights = leanings(match.mover.level, advice)
    return rng.choices(list(weights), list(weights.values()))[0]


def leanings(level: str | None, advice: Advice) -> dict[Move, float]:
    """The moves that a computer may make, each with how likely it is beside the others."""
    assert advice.best is not None
    best = advice.values[advice.best]
    sure_win = advice.method.exact and advice.method.measure == WIN and best > 1 - TOLERANCE[WIN]
    if level not in CARELESSNESS or sure_win:
        return {advice.best: 1}
    small = CARELESSNESS[level] * advice.method.mistake_scale * max(abs(best), 1e-9)
    moves = [tier[0] for tier in advice.tiers()[:MOVES_CONSIDERED]]
    return {move: math.exp(-advice.loss(move) / small) for move in moves}
