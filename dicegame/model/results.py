"""Finished games, as the record of winners keeps them."""

from collections import Counter
from collections.abc import Iterable
from datetime import datetime
from typing import NamedTuple

from .catalogue import CATALOGUE
from .game import Names, Options, Scores
from .match import Match
from .words import listed


def variant_title(key: str, options: Options) -> str:
    """The game's title, with any house rule that is not the default."""
    listing = next((listing for listing in CATALOGUE if listing.key == key), None)
    if listing is None:  # a game that was added to another copy of the program
        return key
    changed = [
        rule.name_of(options[rule.key])
        for rule in listing.game.house_rules
        if options.get(rule.key, rule.default) != rule.default
    ]
    return f"{listing.title} ({', '.join(changed)})" if changed else listing.title


class Result(NamedTuple):
    date: str  # ISO 8601, local time with its offset
    game: str
    options: Options
    players: Names
    scores: Scores
    winners: Names  # nobody, in a game played alone

    @property
    def title(self) -> str:
        return variant_title(self.game, self.options)

    @property
    def when(self) -> str:
        return self.date[:16].replace("T", " ")

    def outcome(self, names: Names) -> str:
        """Who won and the scores, calling the players by these names."""
        scores = ", ".join("-" if score is None else str(score) for score in self.scores)
        if len(names) == 1:
            return f"{names[0]} alone: {'no score' if scores == '-' else scores}"
        winners = [names[self.players.index(winner)] for winner in self.winners]
        return f"{listed(winners) or 'Nobody'} won ({scores})"


def result_of(match: Match) -> Result:
    date = datetime.now().astimezone().isoformat(timespec="seconds")
    winners = [] if match.solo else match.winners
    return Result(
        date, match.listing.key, match.options, match.names, match.state.scores(), winners
    )


def merit_of(match: Match, score: int | None) -> int:
    """A score turned, if need be, so that higher is better."""
    return (score or 0) * (-1 if match.state.lowest_wins else 1)


class Wins(NamedTuple):
    name: str
    wins: int
    games: int


class Best(NamedTuple):
    title: str
    name: str
    score: int


class Honours(NamedTuple):
    games: int = 0
    wins: tuple[Wins, ...] = ()
    bests: tuple[Best, ...] = ()
    recent: tuple[Result, ...] = ()


def tally(results: Iterable[Result], players: Names, names: Names) -> str:
    """These players' wins among the results, calling them by `names`."""
    wins = Counter(winner for result in results for winner in result.winners)
    counts = [f"{name} {wins[player]}" for player, name in zip(players, names, strict=True)]
    return f"Wins this sitting: {', '.join(counts)}"


def against_best(match: Match, best: Best | None, name: str) -> str:
    """A lone player's result beside the best one before it, whose holder is called `name`."""
    (score,) = match.state.scores()
    if not match.winners:
        return f"The score to beat is {best.score}, by {name}" if best else "No score to beat yet"
    if best is None:
        return "That is now the score to beat"
    if merit_of(match, score) > merit_of(match, best.score):
        return f"A new best! It beats {best.score}, by {name}"
    return f"The score to beat is {best.score}, by {name}"
