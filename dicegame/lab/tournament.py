"""Works out the exact result of every entry against every other."""

import math
from collections.abc import Sequence
from itertools import product
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ..coach.budget import Progress
from ..model.errors import Refused
from ..storage.files import errors_naming
from .arena import BLOCK_SIZE, Arena, Numbers
from .entries import MAX_ENTRIES, Entry, read_entries
from .spellings import expert
from .strategy import SUFFIX, Strategy

PAGE, SHEET = "index.html", "standings.csv"


class Standing(NamedTuple):
    entry: Entry
    win_chance: float | None  # None if there is nobody else
    against_expert: float
    against: list[float]  # the share against each entry, in the order of the standings


class Tournament(NamedTuple):
    arena: Arena | None  # None if no entry could play
    standings: list[Standing]
    left_out: list[Entry]


def hold_tournament(source: Path, out: Path, progress: Progress) -> Tournament:
    with errors_naming(source):
        arena, entries = read_entries(source, [out / PAGE, out / SHEET])
        if not entries:
            raise Refused(f"it has no {SUFFIX} files in it")
    return play_entries(arena, entries, progress)


def play_entries(arena: Arena | None, entries: Sequence[Entry], progress: Progress) -> Tournament:
    for entry in [entry for entry in entries if entry.strategy][MAX_ENTRIES:]:
        entry.refuse(f"a tournament has room for {MAX_ENTRIES} entries")
    players = [(entry, entry.strategy) for entry in entries if entry.strategy]
    left_out = [entry for entry in entries if not entry.strategy]
    if arena is None:
        return Tournament(None, [], left_out)
    first = round_robin([*(strategy for _, strategy in players), expert(arena)], progress)
    shares, others = (first + 1 - first.T) / 2, len(players) - 1
    # Subtract 0.5, which is each entry's share against itself.
    means = (shares[:-1, :-1].sum(axis=1) - 0.5) / max(others, 1)
    order = sorted(range(len(players)), key=lambda n: (-round(means[n], 9), players[n][0].name))
    standings = [
        Standing(
            players[n][0],
            float(means[n]) if others else None,
            float(shares[n, -1]),
            shares[n, order].tolist(),
        )
        for n in order
    ]
    return Tournament(arena, standings, left_out)


def round_robin(strategies: Sequence[Strategy], progress: Progress = lambda done: None) -> Numbers:
    """Returns the first player's share of the win for every pair, indexed by [first, second]."""
    # Many students hand in the same strategy, so duplicates are solved only once.
    unique = list({strategy.bits: strategy for strategy in strategies}.values())
    arena, chances = strategies[0].arena, np.zeros((len(unique),) * 2)
    blocks = np.array_split(np.arange(len(unique)), math.ceil(len(unique) / BLOCK_SIZE))
    for done, (rows, columns) in enumerate(product(blocks, repeat=2), start=1):
        firsts, seconds = ([unique[n].table for n in block] for block in (rows, columns))
        chances[np.ix_(rows, columns)] = arena.chances(firsts, seconds)
        progress(done / len(blocks) ** 2)
    index_of = {strategy.bits: index for index, strategy in enumerate(unique)}
    indexes = [index_of[strategy.bits] for strategy in strategies]
    return chances[np.ix_(indexes, indexes)]
