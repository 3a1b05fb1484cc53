"""Calculates the value of best play over a turn's graph, for many situations at once."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from .budget import Budget
from .solver import ROUNDING
from .turn_graph import Choice, End, TurnGraph

NEGLIGIBLE = 2e-7  # ignoring this chance for four players changes the odds by under a millionth
VALUES_KEPT_PER_STEP, VALUES_COMPARED_PER_STEP = 200, 5000

Values = NDArray[np.float64]
Indexes = NDArray[np.intp]


class TurnValues:
    """The value of every node at every count from `lowest` to `lowest + span`.

    `payoff` takes a list of ends and returns an array indexed by end, seat and situation. The first
    seat is the current player, who maximises their value. The other seats' values follow from that.
    """

    def __init__(
        self,
        graph: TurnGraph,
        payoff: Callable[[Sequence[End]], Values],
        lowest: int,
        span: int,
        budget: Budget,
    ) -> None:
        self._graph, self._lowest, self._budget = graph, lowest, budget
        levels = span // graph.step + 1
        counts = [lowest + n * graph.step for n in range(levels + graph.max_gain_steps)]
        ends = [
            end._replace(score=count) if end.is_count else end
            for count in counts
            for end in graph.ends.values()
        ]
        budget.spend(len(counts) * len(graph) * payoff(ends[:1]).size / VALUES_KEPT_PER_STEP)
        values = payoff(ends)
        table = np.zeros((len(counts), len(graph), *values.shape[1:]))
        table[:, list(graph.ends)] = values.reshape(len(counts), len(graph.ends), *values.shape[1:])
        if graph.max_gain_steps:
            # The cut-off: past the span, the turn counts as ended with its count as the score.
            cut_off = payoff([End(count) for count in counts[levels:]])
            table[levels:, list(graph.throws)] = cut_off[:, None]
        self._rows = table.reshape(-1, *values.shape[1:])
        throws = [(node, *self._columns(choices)) for node, choices in graph.throws.items()]
        later = [throw for throw in throws if throw[0] in graph.after_first]
        for level in reversed(range(levels)):  # a turn's first throw has the lowest count
            self._value_throws(self._rows[level * len(graph) :], later if level else throws)

    def at(self, node: int, count: int) -> Values:
        level = (count - self._lowest) // self._graph.step if self._graph.max_gain_steps else 0
        values: Values = self._rows[level * len(self._graph) + node]
        return values

    def discard_beyond(self, distance: int) -> None:
        """Frees the high counts, which fill most of the table and only help to value low counts."""
        self._rows = self._rows[: (distance // self._graph.step + 1) * len(self._graph)].copy()

    def _columns(self, choices: dict[Choice, float]) -> tuple[list[Indexes], Values]:
        """Returns columns of row indexes (column n holds each choice's option n) and the odds."""
        width, step = len(self._graph), self._graph.step
        ordered = sorted(choices, key=len, reverse=True)
        columns = [
            np.array([c[n].node + c[n].gain // step * width for c in ordered if len(c) > n])
            for n in range(len(ordered[0]))
        ]
        return columns, np.array([choices[choice] for choice in ordered])

    def _value_throws(self, rows: Values, throws: list[tuple[int, list[Indexes], Values]]) -> None:
        """Values the throws at one count. If the turn can loop, repeats until nothing changes."""
        while True:
            before = rows[: len(self._graph)].copy() if self._graph.has_loop else None
            for node, columns, odds in throws:
                compared = sum(map(len, columns)) * rows[0].size
                self._budget.spend(len(columns) / 4 + compared / VALUES_COMPARED_PER_STEP)
                best = _best_options(rows, columns)
                rows[node] = (odds @ best.reshape(len(odds), -1)).reshape(best.shape[1:])
            if before is None or np.abs(rows[: len(before)] - before).max() < ROUNDING / 100:
                return


def _best_options(rows: Values, columns: list[Indexes]) -> Values:
    best = rows.take(columns[0], axis=0)
    for column in columns[1:]:
        option, so_far = rows.take(column, axis=0), best[: len(column)]
        if rows.shape[1] == 1:
            np.maximum(so_far, option, out=so_far)
        else:
            np.copyto(so_far, option, where=option[:, :1] > so_far[:, :1] + ROUNDING)
    return best


def horizon(graph: TurnGraph, budget: Budget) -> int:
    """Returns the growth in the count that any player has a negligible chance of exceeding."""
    if not graph.max_gain_steps:
        return 0
    shortest = span = 4 * graph.max_gain_steps * graph.step
    while True:

        def exceeds_span(ends: Sequence[End], span: int = span) -> Values:
            return np.array([[[float((end.score or 0) > span)]] for end in ends])

        chances = TurnValues(graph, exceeds_span, 0, span, budget)
        for distance in range(shortest, span + 1, graph.step):
            nodes = graph.after_first.intersection(graph.throws)
            if all(chances.at(node, span - distance).item() < NEGLIGIBLE for node in nodes):
                return distance
        span *= 2
