"""The solver for games in which each player has one turn.

Earlier turns matter only through the lead: the best result so far, and how many players share it.
So the last seat is solved for every lead, then the seat before it, and so on.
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
from .caches import LRUCache
from .check_shortcuts import check_shortcuts
from .solver import WIN, Method, Outlook, Solver, Tools, require_score, usual_method
from .turn_graph import End, Shortcuts, TurnGraph
from .turn_values import TurnValues, Values, horizon

NO_RANK: Rank = (-(10**12),)  # the lowest rank; if all have it, nobody wins and all share
NO_SHORTCUTS = Shortcuts()

Goal = Callable[[int | None], bool]


def has_one_turn_each(opening: State) -> bool:
    """Returns True if each player has one turn, and every turn opens with a throw."""
    return type(opening) is OneTurnEach and all(
        turn.moves() == (ROLL,) and IN_HAND in turn.play(ROLL).dice for turn in opening.turns
    )


def turn_solver(
    opening: State, tools: Tools, shortcuts: Shortcuts = NO_SHORTCUTS, solo_goal: Goal | None = None
) -> Solver:
    """Returns the solver. A solo player aims to meet `solo_goal`, if given, not the best score."""
    if not has_one_turn_each(opening):
        raise NoOdds("its solver is for games in which each has one turn, opened by a throw")
    turns = [
        tools.shared.get((start, shortcuts), partial(_explore, start, shortcuts, tools))
        for start in opening.turns
    ]
    if len(turns) == 1:
        return SoloTurn(turns[0], tools, usual_method(opening), solo_goal)
    return Contest(turns, tools)


class ExploredTurn(NamedTuple):
    graph: TurnGraph
    horizon: int

    @property
    def band(self) -> int:
        """The range of counts that one table serves. The table extends a horizon further."""
        return self.horizon // 4 // self.graph.step * self.graph.step

    def band_start(self, count: int) -> int:
        return count // self.band * self.band if self.band else 0

    def value(self, table: TurnValues, turn: Turn) -> Values:
        return table.at(self.graph.node_of(turn), self.graph.count_of(turn))


def _explore(start: Turn, shortcuts: Shortcuts, tools: Tools) -> ExploredTurn:
    graph = TurnGraph(start, shortcuts, tools.budget)
    explored = ExploredTurn(graph, horizon(graph, tools.budget))
    if any(shortcuts):
        check_shortcuts(graph, explored.band + explored.horizon, tools.checks, tools.budget)
    graph.choice_after.clear()  # only `check_shortcuts` needs this
    return explored


class SoloTurn(Solver):
    def __init__(self, turn: ExploredTurn, tools: Tools, method: Method, goal: Goal | None) -> None:
        self.method = Method(WIN) if goal else method
        self._turn, self._budget, self._goal = turn, tools.budget, goal
        self.graphs = [turn.graph]
        self._sign = -1 if self.method.lowest_wins else 1
        self._tables = LRUCache(4)
        self._table(0)

    def worth(self, score: int | None) -> float:
        return float(self._goal(score) if self._goal else require_score(score))

    def _table(self, lowest: int) -> TurnValues:
        def payoff(ends: Sequence[End]) -> Values:
            return np.array([[[self._sign * self.worth(end.score)]] for end in ends])

        # Rare high scores affect an average more than a chance of winning, so look further.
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
    def __init__(self, turns: Sequence[ExploredTurn], tools: Tools) -> None:
        self._turns, self._budget = turns, tools.budget
        self.graphs = [turn.graph for turn in turns]
        self._span = max(turn.band + turn.horizon for turn in turns)
        ranks = {NO_RANK}
        for seat, (graph, _) in enumerate(turns):
            counts = range(0, self._span + 1, graph.step)
            for end in graph.ends.values():
                scores = counts if end.is_count else [end.score]
                ranks.update(self._rank(seat, end._replace(score=score)) for score in scores)
        self._ranks = sorted(ranks)
        self._high_count_tables = LRUCache(4)  # each table is for a single lead
        self._tables: dict[int, TurnValues] = {}
        for seat in reversed(range(len(turns))):
            self._tables[seat] = self._solve(seat, self._leads(seat), 0)

    def _rank(self, seat: int, end: End) -> Rank:
        return rank_of(self._turns[seat].graph.start, end.score, end.tiebreak) or NO_RANK

    def _leads(self, seat: int) -> list[Lead]:
        """Returns every lead that a seat can face, in the order of the seat's table."""
        leads = [Lead(rank, holders) for holders in range(1, seat + 1) for rank in self._ranks]
        return leads or [Lead(NO_RANK, 0)]

    def _column(self, rank: Rank) -> int:
        """Returns the rank's column. A rank beyond the tables uses the last column."""
        return min(bisect_left(self._ranks, rank), len(self._ranks) - 1)

    def _solve(self, seat: int, leads: list[Lead], lowest: int) -> TurnValues:
        payoff = partial(self._payoff, seat, leads)
        table = TurnValues(self._turns[seat].graph, payoff, lowest, self._span, self._budget)
        table.discard_beyond(self._turns[seat].band)
        return table

    def _payoff(self, seat: int, leads: list[Lead], ends: Sequence[End]) -> Values:
        """Returns this seat's and each later seat's share of the win, for each end and lead."""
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
        # If the game ends early, the players yet to play get a share only if nobody wins.
        no_winner = np.maximum(own, ahead) == (0 if order[0] == NO_RANK else -1)
        stopped = np.array([[end.ends_game] for end in ends])
        later = np.where(stopped, no_winner / len(self._turns), later)
        share = (own >= ahead) * (1 - later.sum(axis=0)) / holders
        return np.stack([share, *later], axis=1)

    def table_for(self, earlier: Sequence[Rank | None], count: int) -> tuple[TurnValues, int]:
        """Returns the table for the seat after the `earlier` results, and the lead's column."""
        seat, lead = len(earlier), _lead(earlier)
        if lowest := self._turns[seat].band_start(count):
            solve = partial(self._solve, seat, [lead], lowest)
            return self._high_count_tables.get((seat, lead, lowest), solve), 0
        column = max(lead.holders - 1, 0) * len(self._ranks) + self._column(lead.rank)
        return self._tables[seat], column

    def expect(self, state: State) -> Outlook:
        explored, earlier = self._turns[state.seat], state.ranks()[: state.seat]
        table, column = self.table_for(earlier, explored.graph.count_of(state.turn))
        shares, lead = explored.value(table, state.turn)[:, column].tolist(), _lead(earlier)
        share = (1 - sum(shares)) / max(lead.holders, 1)
        return [*(share if (rank or NO_RANK) == lead.rank else 0.0 for rank in earlier), *shares]


def _lead(earlier: Sequence[Rank | None]) -> Lead:
    ranks = [rank or NO_RANK for rank in earlier]
    best = max(ranks, default=NO_RANK)
    return Lead(best, ranks.count(best))
