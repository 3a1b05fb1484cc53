"""Computer players. They see only the table, never the dice to come."""

import math
import random

from ..model.match import Match
from ..model.moves import Move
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
    best = advice.values[advice.best]
    sure_win = advice.method.exact and advice.method.measure == WIN and best > 1 - TOLERANCE[WIN]
    if match.mover.level not in CARELESSNESS or sure_win:
        return advice.best
    moves = [tier[0] for tier in advice.tiers()[:MOVES_CONSIDERED]]
    small = CARELESSNESS[match.mover.level] * advice.method.mistake_scale * max(abs(best), 1e-9)
    weights = [math.exp(-advice.loss(move) / small) for move in moves]
    return rng.choices(moves, weights)[0]
