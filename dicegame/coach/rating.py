"""How well a player chose, counting only the decisions where the choice made a difference."""

from math import prod
from typing import NamedTuple

from ..model.match import Match
from ..model.moves import Move
from .advice import Advice
from .budget import NoOdds
from .coach import Coach
from .solver import WIN, Method


class Decision(NamedTuple):
    number: int  # the move's number, counted from 1
    seat: int
    best: Move
    loss: float
    is_mistake: bool  # also True for a needless risk, which loses nothing against best play
    advice: Advice


class Rating(NamedTuple):
    decisions: int = 0
    best_moves: int = 0
    given_away: float = 0

    @property
    def best_share(self) -> float | None:
        return self.best_moves / self.decisions if self.decisions else None


def decisions_in(coach: Coach, match: Match) -> list[Decision]:
    """Returns the decisions that mattered. Raises `NoOdds` if a choice cannot be judged."""
    decisions = []
    for number, (before, move, *_) in enumerate(match.steps, start=1):
        if len(before.moves()) == 1:
            continue
        advice = coach.advise(match, before)
        if (best := advice.best) is None:
            raise NoOdds(advice.method.no_odds)
        if advice.matters:
            loss, is_mistake = advice.loss(move), advice.is_mistake(move)
            decisions.append(Decision(number, before.seat, best, loss, is_mistake, advice))
    return decisions


def rating_of(decisions: list[Decision], seat: int, method: Method) -> Rating:
    own = [decision for decision in decisions if decision.seat == seat]
    given_away = sum(decision.loss for decision in own) if method.exact else 0.0
    if method.exact and method.measure == WIN:
        # Luck can restore a lost chance, so a plain sum of the losses could exceed 100%. Instead,
        # each mistake takes a share of what the earlier mistakes left.
        given_away = 1 - prod(1 - decision.loss for decision in own)
    return Rating(len(own), sum(not decision.is_mistake for decision in own), given_away)
