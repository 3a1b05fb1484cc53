"""Simulates any game by having computers play it many times."""

import math
import random
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import count
from typing import NamedTuple

from ..coach.budget import NoOdds, Progress
from ..coach.coach import Coach
from ..coach.one_turn_each import Contest, SoloTurn
from ..coach.solver import SCORE, WIN, Solver
from ..model.catalogue import Listing
from ..model.dice_source import DiceSource
from ..model.match import Match
from ..model.players import computer
from ..presenters.lookup import presenter_for
from .computers import Engine, along_the_graph, move_by_move


class Spread(NamedTuple):
    labels: list[str]  # each names a score, or a range of scores
    shares: list[list[float]]  # by seat

    def as_rows(self, names: Sequence[str]) -> list[list[str]]:
        rows = zip(self.labels, *self.shares, strict=True)
        return [["Score", *names], *([label, *(f"{s:.2%}" for s in each)] for label, *each in rows)]


class Simulation:
    def __init__(
        self,
        listing: Listing,
        rules: Mapping[str, object],
        levels: Sequence[str],
        seed: int,
        coach: Coach,
    ) -> None:
        self._match = match = Match(listing, list(map(computer, levels)), DiceSource(seed), rules)
        self.seed, self.games, self._rng = seed, 0, random.Random(f"lab {seed}")
        self.names = [f"Seat {n} ({level})" for n, level in enumerate(levels, start=1)]
        self._shares = [0.0 for _ in levels]
        self._scores: list[Counter[int | None]] = [Counter() for _ in levels]
        self.exact: list[float] | None = None
        self._solver: Solver | None = None
        with suppress(NoOdds):
            self._solver = coach.solver(match)
            plays_best = set(levels) == {"expert"} or presenter_for(listing).nothing_to_decide(
                self._match.opening
            )
            if plays_best and self._solver.method.exact and self._openings_are_alike():
                self.exact = [float(value) for value in coach.outlook(match, match.opening)]
        self.measure = self._solver.method.measure if self._solver else SCORE if match.solo else WIN
        self._engine, self._coach = self._fastest_engine(coach), coach

    def _openings_are_alike(self) -> bool:
        """Returns True if every opening position is equivalent."""
        return not self._match.dice_used or self._match.game.opening_throw_is_neutral

    def _fastest_engine(self, coach: Coach) -> Engine:
        simulator = self._match.listing.part("simulator")
        engine: Engine | None = simulator.engine(self._match, self._solver) if simulator else None
        if engine:
            return engine
        if isinstance(self._solver, Contest | SoloTurn) and self._openings_are_alike():
            return along_the_graph(self._match, self._solver)
        return move_by_move(self._match, coach)

    def play(self, games: int, progress: Progress = lambda done: None) -> None:
        """Plays `games` more games. If `progress` raises, the games played so far still count."""
        for number in range(games):
            if number % 20 == 0:
                progress(number / games)
                if self._solver:
                    self._coach.solver(self._match)  # renews the solver's budget
            scores, winners = self._engine(self._rng)
            sharing = winners or range(len(scores))
            for seat, score in enumerate(scores):
                self._scores[seat][score] += 1
                self._shares[seat] += self._share(seat, score, sharing)
            self.games += 1
        progress(1)

    def _share(self, seat: int, score: int | None, sharing: Sequence[int]) -> float:
        """Returns the seat's share of the win. A lone player wins by reaching the game's goal."""
        if isinstance(self._solver, SoloTurn) and self.measure == WIN:
            return self._solver.worth(score)
        return (seat in sharing) / len(sharing)

    @property
    def wins(self) -> list[float] | None:
        if self._match.solo and self.measure != WIN:
            return None
        return [share / self.games for share in self._shares]

    @property
    def mean_scores(self) -> list[float | None]:
        """Returns each seat's mean score, over the games in which that seat had a score."""
        scored = [{s: n for s, n in counts.items() if s is not None} for counts in self._scores]
        return [sum(s * n for s, n in c.items()) / sum(c.values()) if c else None for c in scored]

    def as_json(self) -> dict[str, object]:
        counts = [
            {"null" if s is None else str(s): n for s, n in sorted(c.items(), key=_score_order)}
            for c in self._scores
        ]
        return {
            "games": self.games,
            "seed": self.seed,
            "wins": self.wins,
            "mean_scores": self.mean_scores,
            "scores": counts,
            "measure": self.measure,
            "exact": self.exact,
        }

    def summary(self, with_exact: bool = True) -> list[list[str]]:
        """Returns a row of headings, and then a row for each seat."""
        goal = presenter_for(self._match.listing).solo_goal if self._match.solo else "Share of wins"
        columns = [["", *self.names]]
        mean = "Mean, if scored" if any(None in c for c in self._scores) else "Mean score"
        exact, wins = self.exact if with_exact else None, self.wins
        if wins:
            columns.append([goal, *(f"{share:.1%}" for share in wins)])
        if exact and self.measure == WIN:
            columns.append(["Exact share", *(f"{share:.1%}" for share in exact)])
        columns.append([mean, *("-" if m is None else f"{m:.2f}" for m in self.mean_scores)])
        if exact and self.measure == SCORE:
            columns.append(["Exact mean", *(f"{score:.2f}" for score in exact)])
        return [list(row) for row in zip(*columns, strict=True)]

    def spread(self, max_ranges: int) -> Spread:
        """Groups the scores into at most `max_ranges` ranges. Rare high scores join the last."""
        everyone = sum(self._scores, Counter())
        scores = sorted(score for score in everyone if score is not None)
        labels: list[str] = []
        range_index: dict[int | None, int] = {}
        if scores:
            top, beyond = scores[-1], 0
            for score in reversed(scores):
                beyond += everyone[score]
                if beyond < everyone.total() / 200:
                    top = score
            unit = math.gcd(*scores) or 1
            widths = (unit * size * 10**power for power in count() for size in (1, 2, 5))
            width = next(w for w in widths if top // w - scores[0] // w < max_ranges - 1)
            starts = range(scores[0] // width * width, top + 1, width)
            labels = [f"{s}" if width == unit else f"{s} to {s + width - unit}" for s in starts]
            if scores[-1] >= starts[-1] + width:
                labels[-1] = f"{starts[-1]} up"
            range_index = {s: min((s - starts[0]) // width, len(starts) - 1) for s in scores}
        if None in everyone:
            range_index[None] = len(labels)
            labels.append("No score")
        shares = [[0.0] * len(labels) for _ in self._scores]
        for seat, counts in enumerate(self._scores):
            for scored, times in counts.items():
                shares[seat][range_index[scored]] += times / self.games
        return Spread(labels, shares)


def _score_order(item: tuple[int | None, int]) -> float:
    return math.inf if item[0] is None else item[0]
