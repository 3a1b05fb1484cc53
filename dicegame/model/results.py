"""The results of finished games, as stored in the record of winners."""

from datetime import datetime
from typing import NamedTuple

from .game import Options
from .match import Match
from .players import Names
from .state import Scores


class Result(NamedTuple):
    date: str  # ISO 8601, local time with its offset
    game: str
    options: Options
    players: Names
    scores: Scores
    winners: Names  # empty in a solo game


class Recent(NamedTuple):
    result: Result
    kept_id: str | None  # the id of the game's record, or None if no record was kept


class Wins(NamedTuple):
    name: str
    wins: int
    games: int


class Best(NamedTuple):
    game: str
    options: Options
    name: str
    score: int
    in_turns: bool  # the game is a race, and `score` is how many turns it took


class Leaderboard(NamedTuple):
    games: int = 0
    wins: tuple[Wins, ...] = ()
    bests: tuple[Best, ...] = ()
    recent: tuple[Recent, ...] = ()


def result_of(match: Match) -> Result:
    date = (match.played_at or datetime.now().astimezone()).isoformat(timespec="seconds")
    winners = [] if match.solo else match.winners
    return Result(
        date, match.listing.key, match.stored_options, match.names, match.state.scores(), winners
    )


def score_to_beat(match: Match, seat: int) -> int:
    """Returns the player's score or, in a race, the number of turns taken."""
    return match.round if match.state.turn.is_race else match.state.scores()[seat] or 0


def signed_score(match: Match, score: int) -> int:
    """Returns the score, negated if lower is better."""
    turn = match.state.turn
    return -score if turn.lowest_wins or turn.is_race else score
