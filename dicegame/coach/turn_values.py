"""Best play over a turn's graph, for many situations at once."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from .solver import ROUNDING
from .turn_graph import Choice, End, TurnGraph

Values = NDArray[np.float64]
Indexes = NDArray[np.intp]


class TurnValues:
    """The value of every node at every tally from `lowest` to `lowest + span`.

    `payoff` gives, for a list of ends, an array indexed by end, seat and situation. The mover is
    its first seat and plays for the highest value; the other seats' values follow from that play.
    """

    def __init__(
        self, graph: TurnGraph, payoff: Callable[[Sequence[End]], Values], lowest: int, span: int
    ) -> None:
        self._graph, self._lowest = graph, lowest
        levels = span // graph.step + 1
        tallies = [lowest + n * graph.step for n in range(levels + graph.longest_stride)]
        ends = [
            end._replace(score=tally) if end.from_tally else end
            for tally in tallies
            for end in graph.ends.values()
        ]
        paid = payoff(ends)
        table = np.zeros((len(tallies), len(graph), *paid.shape[1:]))
        table[:, list(graph.ends)] = paid.reshape(len(tallies), len(graph.ends), *paid.shape[1:])
        if graph.longest_stride:
            # The cut-off: past the span, the turn counts as ended with its tally as the score.
            cut_off = payoff([End(tally, ()) for tally in tallies[levels:]])
            table[levels:, list(graph.throws)] = cut_off[:, None]
        self._rows = table.reshape(-1, *paid.shape[1:])
        throws = [(node, *self._columns(choices)) for node, choices in graph.throws.items()]
        later = [throw for throw in throws if throw[0] in graph.after_first]
        for level in reversed(range(levels)):  # a turn's first throw has the lowest tally
            self._settle(self._rows[level * len(graph) :], later if level else throws)

    def at(self, node: int, tally: int) -> Values:
        level = (tally - self._lowest) // self._graph.step if self._graph.longest_stride else 0
        values: Values = self._rows[level * len(self._graph) + node]
        return values

    def _columns(self, choices: dict[Choice, float]) -> tuple[list[Indexes], Values]:
        """The first option of every choice, then the second of those that have one, and so on."""
        width, step = len(self._graph), self._graph.step
        ordered = sorted(choices, key=len, reverse=True)
        columns = [
            np.array([c[n].node + c[n].gain // step * width for c in ordered if len(c) > n])
            for n in range(len(ordered[0]))
        ]
        return columns, np.array([choices[choice] for choice in ordered])

    def _settle(self, rows: Values, throws: list[tuple[int, list[Indexes], Values]]) -> None:
        """Value one tally's throws; where the turn can loop, again until nothing changes."""
        while True:
            before = rows[: len(self._graph)].copy() if self._graph.has_loop else None
            for node, columns, odds in throws:
                best = _choose(rows, columns)
                rows[node] = (odds @ best.reshape(len(odds), -1)).reshape(best.shape[1:])
            if before is None or np.abs(rows[: len(before)] - before).max() < ROUNDING / 100:
                return


def _choose(rows: Values, columns: list[Indexes]) -> Values:
    best = rows.take(columns[0], axis=0)
    for column in columns[1:]:
        option, so_far = rows.take(column, axis=0), best[: len(column)]
        if rows.shape[1] == 1:
            np.maximum(so_far, option, out=so_far)
        else:
            np.copyto(so_far, option, where=option[:, :1] > so_far[:, :1] + ROUNDING)
    return best
