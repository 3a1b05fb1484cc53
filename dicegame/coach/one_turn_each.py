"""The solver for every game of the usual shape.

All that a player need know of earlier turns is the lead: the best result so far, and how many
share it. So the last seat is solved for every lead, then the seat before it, and so on.
"""

from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np

from ..model.game import State
from ..model.turns import OneTurnEach, Turn
from .solver import SCORE, Outlook, Solver
from .turn_graph import End, TurnGraph
from .turn_values import TurnValues, Values

Rank = tuple[int, ...]
NOTHING: Rank = (-(10**12),)  # below every result. If all tie on it, nobody wins and all share.

graph_of = lru_cache(maxsize=8)(TurnGraph)


class Lead(NamedTuple):
    rank: Rank
    holders: int


def rank_of(turn: Turn, end: End) -> Rank:
    return turn.merit(end.score, end.tiebreak) or NOTHING


class SoloTurn(Solver):
    def __init__(self, start: Turn) -> None:
        self._start = start
        self.goal = start.solo_goal
        if not self.goal:
            self.measure, self.lowest_wins = SCORE, start.lowest_wins
        self._sign = -1 if self.lowest_wins else 1
        self._solved = lru_cache(maxsize=4)(self._solve)

    def _worth(self, score: int | None) -> float:
        return float(self._start.meets_solo_goal(score) if self.goal else score or 0)

    def _solve(self, lowest: int) -> TurnValues:
        def payoff(ends: Sequence[End]) -> Values:
            return np.array([[[self._sign * self._worth(end.score)]] for end in ends])

        return TurnValues(graph_of(self._start), payoff, lowest, 2 * self._start.horizon)

    def final(self, state: State) -> Outlook:
        return [self._worth(state.scores()[0])]

    def expect(self, state: State) -> Outlook:
        assert isinstance(state, OneTurnEach)
        (turn,) = state.turns
        values = self._solved(turn.tally if 0 < turn.horizon < turn.tally else 0)
        return [self._sign * values.at(graph_of(self._start).node_of(turn), turn.tally).item()]


class Contest(Solver):
    def __init__(self, starts: Sequence[Turn]) -> None:
        self._starts = starts
        self._graphs = [graph_of(start) for start in starts]
        start, graph = starts[0], self._graphs[0]
        # Racing upwards, a tally at the horizon has won. Counting down it may yet fail, so the
        # table has to reach a further horizon past any tally that is looked up in it.
        self._span = start.horizon * (2 if start.lowest_wins else 1)
        tallies = range(0, self._span + 1, graph.step) if start.horizon else ()
        ends = [end for graph in self._graphs for end in graph.ends.values()]
        ends += [End(tally, ()) for tally in tallies]
        self._ranks = sorted({NOTHING, *(rank_of(start, end) for end in ends)})
        self._tables: dict[int, TurnValues] = {}
        self._far_out = lru_cache(maxsize=4)(self._solve_far_out)

    def _leads(self, seat: int) -> list[Lead]:
        """Every lead that a seat can face, in the order of its table."""
        leads = [Lead(rank, holders) for holders in range(1, seat + 1) for rank in self._ranks]
        return leads or [Lead(NOTHING, 0)]

    def _column(self, rank: Rank) -> int:
        return min(bisect_left(self._ranks, rank), len(self._ranks) - 1)

    def _table(self, seat: int) -> TurnValues:
        if seat not in self._tables:
            payoff = partial(self._payoff, seat, self._leads(seat))
            self._tables[seat] = TurnValues(self._graphs[seat], payoff, 0, self._span)
        return self._tables[seat]

    def _solve_far_out(self, seat: int, lead: Lead, tally: int) -> TurnValues:
        """One position beyond the tables, such as only scripted dice reach."""
        payoff = partial(self._payoff, seat, [lead])
        return TurnValues(self._graphs[seat], payoff, tally, self._span)

    def _payoff(self, seat: int, leads: list[Lead], ends: Sequence[End]) -> Values:
        """For each end of this seat's turn and each lead: its share, then each later seat's."""
        start = self._starts[seat]
        ranks = [rank_of(start, end) for end in ends]
        order = sorted({*ranks, *(lead.rank for lead in leads)})
        own = np.array([[bisect_left(order, rank)] for rank in ranks])
        ahead = np.array([bisect_left(order, lead.rank) for lead in leads])
        holders = np.where(own > ahead, 1, np.array([n for _, n in leads]) + (own == ahead))
        later = np.zeros((0, *holders.shape))
        if seat + 1 < len(self._starts):
            columns = np.array([self._column(rank) for rank in order])[np.maximum(own, ahead)]
            opening = self._table(seat + 1).at(self._graphs[seat + 1].first.node, 0)
            later = opening[:, (holders - 1) * len(self._ranks) + columns]
        later[:, [start.wins_at_once(end.score) for end in ends]] = 0
        share = (own >= ahead) * (1 - later.sum(axis=0)) / holders
        return np.stack([share, *later], axis=1)

    def expect(self, state: State) -> Outlook:
        assert isinstance(state, OneTurnEach)
        seat, turn = state.latest, state.turns[state.latest]
        earlier = [merit or NOTHING for merit in state.merits()[:seat]]
        best = max(earlier, default=NOTHING)
        lead = Lead(best, earlier.count(best))
        tallies = [turn.tally, *(score or 0 for score in state.scores())]
        if 0 < turn.horizon <= max(tallies):
            table, column = self._far_out(seat, lead, turn.tally), 0
        else:
            table = self._table(seat)
            column = max(lead.holders - 1, 0) * len(self._ranks) + self._column(best)
        shares = table.at(self._graphs[seat].node_of(turn), turn.tally)[:, column].tolist()
        left = 1 - sum(shares)
        return [*(left / lead.holders if rank == best else 0.0 for rank in earlier), *shares]
