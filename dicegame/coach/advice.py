"""The values of the moves in one position."""

from typing import NamedTuple

from ..model.moves import Move, Moves
from ..model.state import State
from .solver import TOLERANCE, Method


class Advice(NamedTuple):
    state: State
    values: dict[Move, float]  # just a ranking under a rule of thumb; empty if there are no odds
    method: Method
    needless_risks: Moves = ()

    @property
    def best(self) -> Move | None:
        """The best move, or None if there are several moves and no odds."""
        if self.values:
            return list(self.values)[self.method.first_best(list(self.values.values()))]
        legal = self.state.moves()
        return legal[0] if len(legal) == 1 else None

    def loss(self, move: Move) -> float:
        """Returns how much worse the move is than the best move, or 0 if it is as good."""
        best = min if self.method.lowest_wins else max
        gap = abs(best(self.values.values()) - self.values[move])
        return gap if gap > TOLERANCE[self.method.measure] else 0.0

    def is_mistake(self, move: Move) -> bool:
        return move in self.needless_risks or self.loss(move) > 0

    @property
    def matters(self) -> bool:
        """True if any move is worse than another."""
        return any(map(self.is_mistake, self.values))

    @property
    def counts_as_hint(self) -> bool:
        """True if the advice counts as a hint, which needs odds and more than one move."""
        return len(self.values) > 1

    def tiers(self) -> list[list[Move]]:
        """Returns the moves from best to worst, in groups of equal value."""
        best, tolerance = self.best, TOLERANCE[self.method.measure]
        if best is None or not self.values:
            return []
        top, tiers = self.values[best], [[best]]
        for move in sorted(self.values, key=lambda move: abs(top - self.values[move])):
            if abs(self.values[tiers[-1][0]] - self.values[move]) > tolerance:
                tiers.append([move])
            elif move != best:
                tiers[-1].append(move)
        # Equal moves keep the rules' order, as their rounding errors differ between processors.
        order = [best, *self.values]
        return [sorted(tier, key=order.index) for tier in tiers]

    def as_json(self) -> dict[str, object]:
        method = self.method
        answer = {"measure": method.measure, "exact": method.exact, "best": self.best}
        if method.exact:
            return {**answer, "values": self.values}
        if method.no_odds:
            return {**answer, "values": {}, "no_odds": method.no_odds}
        return {**answer, "values": {}, "rule_of_thumb": method.rule_of_thumb}
