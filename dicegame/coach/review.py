"""Reviews a game: compares each decision with the best move, and separates luck from choice."""

from collections import Counter
from typing import NamedTuple

from ..model.dice import FACES, faces_at
from ..model.match import Match
from .budget import NoOdds
from .coach import Coach, without_odds
from .rating import Decision, Rating, decisions_in, rating_of
from .solver import Method, Outlook


class PlayerReview(NamedTuple):
    """One player's review, in which `start + luck + choices + rivals` equals `end`."""

    name: str
    start: float
    luck: float
    choices: float  # what the player's own moves changed
    rivals: float  # what the other players' moves changed
    end: float
    rating: Rating
    faces: tuple[int, ...]


class Review(NamedTuple):
    match: Match
    method: Method
    chart: list[Outlook]  # at the start and after each move; empty unless the odds are exact
    decisions: list[Decision]
    players: list[PlayerReview]

    def costliest(self, count: int) -> list[Decision]:
        slips = [decision for decision in self.decisions if decision.is_mistake]
        return sorted(slips, key=lambda decision: -round(decision.loss, 9))[:count]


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
    decisions = [] if method.no_odds else decisions_in(coach, match)
    for before, move, thrown, after, _ in match.steps:
        faces[before.seat].update(faces_at(after.dice, thrown))
        if method.exact:
            chosen = coach.outlook(match, before.play(move))
            for seat in seats:
                (own if seat == before.seat else rivals)[seat] += chosen[seat] - chart[-1][seat]
            chart.append(coach.outlook(match, after))

    def player(seat: int) -> PlayerReview:
        start, end = (chart[0][seat], chart[-1][seat]) if chart else (0.0, 0.0)
        return PlayerReview(
            match.names[seat],
            start,
            luck=end - start - own[seat] - rivals[seat],
            choices=own[seat],
            rivals=rivals[seat],
            end=end,
            rating=rating_of(decisions, seat, method),
            faces=tuple(faces[seat][face] for face in FACES),
        )

    return Review(match, method, chart, decisions, list(map(player, seats)))
