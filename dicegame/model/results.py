"""Finished games, as the record of winners keeps them."""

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
    winners: Names  # nobody, in a game played alone


class Recent(NamedTuple):
    result: Result
    kept_id: str | None  # by which its record can be had, if that was kept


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
    """What a winner's game is remembered by: their score or, in a race, their turns."""
    return match.round if match.state.turn.is_race else match.state.scores()[seat] or 0


def higher_is_better(match: Match, score: int) -> int:
    """A score to beat, with its sign turned if fewer is better."""
    turn = match.state.turn
    return -score if turn.lowest_wins or turn.is_race else score
