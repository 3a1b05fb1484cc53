"""Computer players. They see only the table, never the dice to come."""

import math
import random

from ..model.match import Match
from ..model.moves import Move
from .advice import Advice
from .coach import Coach
from .solver import TOLERANCE, WIN

# A move that loses this fraction of the best move's value is picked about a third as often (1/e).
CARELESSNESS = {"medium": 0.09, "easy": 0.25}
MAX_MOVES_CONSIDERED = 4


def computer_move(coach: Coach, match: Match) -> Move:
    """Returns the computer's move. Levels below Expert make mistakes, mostly small ones."""
    if len(legal := match.state.moves()) == 1:
        return legal[0]
    # A separate seeded generator makes the moves repeatable and does not affect the dice.
    rng = random.Random(f"{match.dice_source.seed} {len(match.steps)}")
    advice = coach.advise(match)
    if advice.best is None:  # with no odds, one move is as good a guess as another
        return rng.choice(legal)
    weights = move_weights(match.mover.level, advice)
    return rng.choices(list(weights), list(weights.values()))[0]


def move_weights(level: str | None, advice: Advice) -> dict[Move, float]:
    """Returns the moves that a computer may make, each with its relative probability."""
    assert advice.best is not None
    best = advice.values[advice.best]
    sure_win = advice.method.exact and advice.method.measure == WIN and best > 1 - TOLERANCE[WIN]
    if level not in CARELESSNESS or sure_win:
        return {advice.best: 1}
    small_loss = CARELESSNESS[level] * advice.method.mistake_scale * max(abs(best), 1e-9)
    moves = [tier[0] for tier in advice.tiers()[:MAX_MOVES_CONSIDERED]]
    return {move: math.exp(-advice.loss(move) / small_loss) for move in moves}
