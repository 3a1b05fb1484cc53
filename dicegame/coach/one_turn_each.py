"""The solver for games in which each player has one turn.

All that a player need know of earlier turns is the lead: the best result so far, and how many
share it. So the last seat is solved for every lead, then the seat before it, and so on.
"""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from ..model.dice import IN_HAND
from ..model.moves import ROLL
from ..model.state import OneTurnEach, Rank, State, rank_of
from ..model.turn import Turn
from .budget import NoOdds
from .caches import RecentlyUsed
from .check_shortcuts import check_shortcuts
from .solver import WIN, Method, Outlook, Solver, Tools, as_number, usual_method
from .turn_graph import End, Shortcuts, TurnGraph
from .turn_values import TurnValues, Values, horizon

NOTHING: Rank = (-(10**12),)  # below every result. If all tie on it, nobody wins and all share.
NO_SHORTCUTS = Shortcuts()

Goal = Callable[[int | None], bool]


def suits(opening: State) -> bool:
    """Whether the game has the usual shape, and every turn opens with a throw."""
    return type(opening) is OneTurnEach and all(
        turn.moves() == (ROLL,) and IN_HAND in turn.play(ROLL).dice for turn in opening.turns
    )


def turn_solver(
    opening: State, tools: Tools, shortcuts: Shortcuts = NO_SHORTCUTS, solo_goal: Goal | None = None
) -> Solver:
    """With a `solo_goal`, a lone player is after a score that meets it, and not the best one."""
    if not suits(opening):
        raise NoOdds("its solver is for games in which each has one turn, opened by a throw")
    turns = [
        tools.shared.get((start, shortcuts), partial(_explore, start, shortcuts, tools))
        for start in opening.turns
    ]
    if len(turns) == 1:
        return SoloTurn(turns[0], tools, usual_method(opening), solo_goal)
    return Contest(turns, tools)


class Explored(NamedTuple):
    graph: TurnGraph
    horizon: int

    @property
    def band(self) -> int:
        """One table serves so many counts, and reaches a horizon beyond them."""
        return self.horizon // 4 // self.graph.step * self.graph.step

    def band_start(self, count: int) -> int:
        return count // self.band * self.band if self.band else 0

    def value(self, table: TurnValues, turn: Turn) -> Values:
        return table.at(self.graph.node_of(turn), self.graph.count_of(turn))


def _explore(start: Turn, shortcuts: Shortcuts, tools: Tools) -> Explored:
    graph = TurnGraph(start, shortcuts, tools.budget)
    explored = Explored(graph, horizon(graph, tools.budget))
    if any(shortcuts):
        check_shortcuts(graph, explored.band + explored.horizon, tools.checks, tools.budget)
    graph.choice_after.clear()  # only the check needs it
    return explored


class SoloTurn(Solver):
    def __init__(self, turn: Explored, tools: Tools, method: Method, goal: Goal | None) -> None:
        self.method = Method(WIN) if goal else method
        self._turn, self._budget, self._goal = turn, tools.budget, goal
        self.graphs = [turn.graph]
        self._sign = -1 if self.method.lowest_wins else 1
        self._tables = RecentlyUsed(4)
        self._table(0)

    def worth(self, score: int | None) -> float:
        return float(self._goal(score) if self._goal else as_number(score))

    def _table(self, lowest: int) -> TurnValues:
        def payoff(ends: Sequence[End]) -> Values:
            return np.array([[[self._sign * self.worth(end.score)]] for end in ends])

        # A high score weighs more than a win, so it has to be followed further.
        graph, span = self._turn.graph, self._turn.band + 2 * self._turn.horizon
        return self._tables.get(
            lowest, lambda: TurnValues(graph, payoff, lowest, span, self._budget)
        )

    def table_for(self, earlier: Sequence[Rank | None], count: int) -> tuple[TurnValues, int]:
        return self._table(self._turn.band_start(count)), 0

    def final(self, state: State) -> Outlook:
        return [self.worth(state.scores()[0])]

    def expect(self, state: State) -> Outlook:
        table, _ = self.table_for([], self._turn.graph.count_of(state.turn))
        return [self._sign * self._turn.value(table, state.turn).item()]


class Lead(NamedTuple):
    rank: Rank
    holders: int


class Contest(Solver):
    def __init__(self, turns: Sequence[Explored], tools: Tools) -> None:
        self._turns, self._budget = turns, tools.budget
        self.graphs = [turn.graph for turn in turns]
        self._span = max(turn.band + turn.horizon for turn in turns)
        ranks = {NOTHING}
        for seat, (graph, _) in enumerate(turns):
            counts = range(0, self._span + 1, graph.step)
            for end in graph.ends.values():
                scores = counts if end.is_count else [end.score]
                ranks.update(self._rank(seat, end._replace(score=score)) for score in scores)
        self._ranks = sorted(ranks)
        self._high_counts = RecentlyUsed(4)  # tables for one lead each
        self._tables: dict[int, TurnValues] = {}
        for seat in reversed(range(len(turns))):
            self._tables[seat] = self._solve(seat, self._leads(seat), 0)

    def _rank(self, seat: int, end: End) -> Rank:
        return rank_of(self._turns[seat].graph.start, end.score, end.tiebreak) or NOTHING

    def _leads(self, seat: int) -> list[Lead]:
        """Every lead that a seat can face, in the order of its table."""
        leads = [Lead(rank, holders) for holders in range(1, seat + 1) for rank in self._ranks]
        return leads or [Lead(NOTHING, 0)]

    def _column(self, rank: Rank) -> int:
        """A count past the tables is as hard to match as the last one in them."""
        return min(bisect_left(self._ranks, rank), len(self._ranks) - 1)

    def _solve(self, seat: int, leads: list[Lead], lowest: int) -> TurnValues:
        payoff = partial(self._payoff, seat, leads)
        table = TurnValues(self._turns[seat].graph, payoff, lowest, self._span, self._budget)
        table.forget_beyond(self._turns[seat].band)
        return table

    def _payoff(self, seat: int, leads: list[Lead], ends: Sequence[End]) -> Values:
        """For each end of this seat's turn and each lead: its share, then each later seat's."""
        ranks = [self._rank(seat, end) for end in ends]
        order = sorted({*ranks, *(lead.rank for lead in leads)})
        own = np.array([[bisect_left(order, rank)] for rank in ranks])
        ahead = np.array([bisect_left(order, lead.rank) for lead in leads])
        holders = np.where(own > ahead, 1, np.array([n for _, n in leads]) + (own == ahead))
        later = np.zeros((0, *holders.shape))
        if seat + 1 < len(self._turns):
            columns = np.array([self._column(rank) for rank in order])[np.maximum(own, ahead)]
            opening = self._tables[seat + 1].at(self._turns[seat + 1].graph.first.node, 0)
            later = opening[:, (holders - 1) * len(self._ranks) + columns]
        # If the game ends early, those yet to play share in it only when nobody wins.
        no_winner = np.maximum(own, ahead) == (0 if order[0] == NOTHING else -1)
        stopped = np.array([[end.ends_game] for end in ends])
        later = np.where(stopped, no_winner / len(self._turns), later)
        share = (own >= ahead) * (1 - later.sum(axis=0)) / holders
        return np.stack([share, *later], axis=1)

    def table_for(self, earlier: Sequence[Rank | None], count: int) -> tuple[TurnValues, int]:
        """The values for the seat that follows these results, and its column in them."""
        seat, lead = len(earlier), _lead(earlier)
        if lowest := self._turns[seat].band_start(count):
            solve = partial(self._solve, seat, [lead], lowest)
            return self._high_counts.get((seat, lead, lowest), solve), 0
        column = max(lead.holders - 1, 0) * len(self._ranks) + self._column(lead.rank)
        return self._tables[seat], column

    def expect(self, state: State) -> Outlook:
        explored, earlier = self._turns[state.seat], state.ranks()[: state.seat]
        table, column = self.table_for(earlier, explored.graph.count_of(state.turn))
        shares, lead = explored.value(table, state.turn)[:, column].tolist(), _lead(earlier)
        each = (1 - sum(shares)) / max(lead.holders, 1)
        return [*(each if (rank or NOTHING) == lead.rank else 0.0 for rank in earlier), *shares]


def _lead(earlier: Sequence[Rank | None]) -> Lead:
    ranks = [rank or NOTHING for rank in earlier]
    best = max(ranks, default=NOTHING)
    return Lead(best, ranks.count(best))
