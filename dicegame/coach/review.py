"""A game looked back on: every decision against the best one, and luck apart from choice."""

from collections import Counter
from typing import NamedTuple

from ..model.dice import FACES, faces_at
from ..model.match import Match
from ..model.moves import Move
from .budget import NoOdds
from .coach import Coach, without_odds
from .solver import Method, Outlook


class Decision(NamedTuple):
    number: int  # of the move, from 1
    seat: int
    best: Move
    loss: float


class PlayerReview(NamedTuple):
    """`start + luck + choices + rivals` is `end`."""

    name: str
    start: float
    luck: float
    choices: float  # what the player's own moves changed
    rivals: float  # what the others' moves changed
    end: float
    decisions: int
    best_moves: int
    given_away: float
    faces: tuple[int, ...]

    @property
    def best_share(self) -> float | None:
        return self.best_moves / self.decisions if self.decisions else None


class Review(NamedTuple):
    match: Match
    method: Method
    chart: list[Outlook]  # before any move, and after each; empty unless the odds are exact
    decisions: list[Decision]
    players: list[PlayerReview]

    def costliest(self, count: int) -> list[Decision]:
        slips = [decision for decision in self.decisions if decision.loss]
        return sorted(slips, key=lambda decision: -decision.loss)[:count]


def review(coach: Coach, match: Match) -> Review:
    try:
        return _review(coach, match, coach.solver(match).method)
    except NoOdds as reason:
        return _review(coach, match, without_odds(match, reason))


def _review(coach: Coach, match: Match, method: Method) -> Review:
    seats = range(len(match.players))
    chart = [coach.outlook(match, match.opening)] if method.exact else []
    own, rivals = [0.0 for _ in seats], [0.0 for _ in seats]
    faces: list[Counter[int]] = [Counter() for _ in seats]
    decisions = []
    for number, (before, move, thrown, after, _) in enumerate(match.steps, start=1):
        faces[before.seat].update(faces_at(after.dice, thrown))
        if len(before.moves()) > 1 and not method.no_odds:
            advice = coach.advise(match, before)
            if advice.best is None:
                raise NoOdds(advice.method.no_odds)
            decisions.append(Decision(number, before.seat, advice.best, advice.loss(move)))
        if method.exact:
            chosen = coach.outlook(match, before.play(move))
            for seat in seats:
                (own if seat == before.seat else rivals)[seat] += chosen[seat] - chart[-1][seat]
            chart.append(coach.outlook(match, after))

    def player(seat: int) -> PlayerReview:
        start, end = (chart[0][seat], chart[-1][seat]) if chart else (0.0, 0.0)
        losses = [decision.loss for decision in decisions if decision.seat == seat]
        return PlayerReview(
            match.names[seat],
            start,
            luck=end - start - own[seat] - rivals[seat],
            choices=own[seat],
            rivals=rivals[seat],
            end=end,
            decisions=len(losses),
            best_moves=losses.count(0.0),
            given_away=sum(losses) if method.exact else 0.0,
            faces=tuple(faces[seat][face] for face in FACES),
        )

    return Review(match, method, chart, decisions, list(map(player, seats)))
