"""Rates a strategy against another, or alone, both exactly and by simulation."""

import warnings
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ..coach.budget import Progress
from ..model.catalogue import Listing, find_game
from ..model.dice_source import draw_short_seed
from ..model.errors import Refused
from .arena import BLOCK_SIZE, Arena, Numbers, arena_for, generator
from .one_turn import OneTurn
from .spellings import Spelling, is_table_file, read_table_file, strategy_for
from .strategy import Strategy

BATCH_SIZE, MAX_GAMES = 50_000, 100_000_000


class Duel(NamedTuple):
    """The result of a duel. A field that does not apply is None."""

    first: float | None = None  # A's exact share of the win when A moves first
    second: float | None = None
    score: float | None = None  # A's exact expected score when playing alone
    simulated: float | None = None  # A's share of the simulated wins, or mean score if alone
    games: int | None = None
    seed: int | None = None


def duel(
    game: str,
    a: Spelling,
    b: Spelling | None = None,
    *,
    rule: Mapping[str, object] | None = None,
    games: int = 0,
    seed: int | None = None,
) -> Duel:
    """Returns how well strategy `a` does against `b`, or alone.

    A strategy is a function, "at:20", "expert" or a file's path. `rule` holds house rules, as in
    {"target": 100}. `games` is the number of games to simulate as well.
    """
    strategies = contestants(find_game(game), rule or {}, a, b)
    for strategy in strategies:
        if strategy.remark:
            warnings.warn(strategy.remark, stacklevel=2)
    return run_duel(strategies, games, seed)


def contestants(
    listing: Listing, rules: Mapping[str, object], a: Spelling, b: Spelling | None
) -> list[Strategy]:
    arena = arena_of(listing, rules, a, b)
    if b is None and not arena.can_be_alone:
        raise Refused(f"{arena.title} needs a second strategy to play against, such as expert")
    return [strategy_for(arena, s, alone=b is None) for s in (a, b) if s is not None]


def arena_of(listing: Listing, rules: Mapping[str, object], *spellings: Spelling | None) -> Arena:
    """Returns the arena. If `rules` is empty, a `.strategy` file's house rules are used."""
    for spelling in filter(is_table_file, () if rules else spellings):
        if (file_arena := read_table_file(Path(str(spelling))).arena).listing == listing:
            return file_arena
    return arena_for(listing, rules)


def run_duel(
    strategies: list[Strategy], games: int, seed: int | None, progress: Progress = lambda done: None
) -> Duel:
    if not isinstance(games, int) or not 0 <= games <= MAX_GAMES:
        raise Refused(f"the number of games must be a whole number from 0 to {MAX_GAMES:,}")
    arena, tables = strategies[0].arena, [strategy.table for strategy in strategies]
    if isinstance(arena, OneTurn) and len(tables) == 1:
        exact = Duel(score=arena.expected_score(*tables))
    else:
        a, b = tables[:1], tables[1:]
        exact = Duel(arena.chances(a, b).item(), 1 - arena.chances(b, a).item())
    if not games:
        return exact
    seed, total, played = draw_short_seed() if seed is None else seed, 0.0, 0
    for outcomes in simulate(strategies, games, seed):
        total, played = total + float(outcomes.sum()), played + len(outcomes)
        progress(played / games)
    return exact._replace(simulated=total / games, games=games, seed=seed)


def values_against(
    strategies: list[Strategy], others: list[Strategy], progress: Progress = lambda done: None
) -> list[float]:
    """Returns each strategy's exact share of the win over both seats, or mean score if alone."""
    arena, rival, values = strategies[0].arena, [other.table for other in others], list[float]()
    for start in range(0, len(strategies), BLOCK_SIZE):
        progress(start / len(strategies))
        tables = [strategy.table for strategy in strategies[start : start + BLOCK_SIZE]]
        if isinstance(arena, OneTurn) and not rival:
            values += map(arena.expected_score, tables)
        elif len(tables) == 1:  # solving both seats at once halves the wait for a slider
            both = arena.chances(tables + rival, tables + rival)
            values.append(float(both[0, 1] + 1 - both[1, 0]) / 2)
        else:
            first, second = arena.chances(tables, rival)[:, 0], 1 - arena.chances(rival, tables)[0]
            values += ((first + second) / 2).tolist()
    return values


def simulate(
    strategies: list[Strategy], games: int, seed: int, earlier: int = 0
) -> Iterator[Numbers]:
    """Yields batches of results: the first strategy's share of each win, or its scores if alone.

    The strategies take turns to go first. `earlier` is the number of games already played.
    """
    arena, tables = strategies[0].arena, [strategy.table for strategy in strategies]
    rng = generator(seed, earlier)
    for start in range(0, games, BATCH_SIZE):
        count = min(BATCH_SIZE, games - start)
        outcomes = np.zeros(count)
        if isinstance(arena, OneTurn) and len(tables) == 1:
            outcomes[:] = arena.play_turns(tables[0], True, np.zeros(count, np.int64), rng)
        else:
            a, b = tables
            first, second = outcomes[earlier % 2 :: 2], outcomes[1 - earlier % 2 :: 2]
            first[:] = arena.play(a, b, len(first), rng)
            second[:] = 1 - arena.play(b, a, len(second), rng)
        yield outcomes
