"""The values of the moves in one position, as numbers and in plain words."""

from typing import NamedTuple

from ..model.game import State
from ..model.moves import Move
from ..model.phrases import move_in_words
from ..model.words import listed
from .solver import TOLERANCE, WIN, Solver

MOST_LINES, LONGEST_LINE = 3, 30


class Line(NamedTuple):
    moves: str
    value: str


class Advice(NamedTuple):
    state: State
    merits: dict[Move, float]  # only a ranking, if the solver goes by a rule of thumb
    solver: Solver

    @property
    def exact(self) -> bool:
        return not self.solver.rule_of_thumb

    @property
    def best(self) -> Move:
        return list(self.merits)[self.solver.first_best(list(self.merits.values()))]

    def loss(self, move: Move) -> float:
        """What the move gives away against the best one; 0 if it is as good."""
        gap = abs(self.merits[self.best] - self.merits[move])
        return gap if gap > TOLERANCE[self.solver.measure] else 0.0

    def tiers(self) -> list[list[Move]]:
        """The moves from best to worst, equal ones together."""
        best, tolerance = self.best, TOLERANCE[self.solver.measure]
        top = self.merits[best]
        tiers = [[best]]
        for move in sorted(self.merits, key=lambda move: abs(top - self.merits[move])):
            if abs(self.merits[tiers[-1][0]] - self.merits[move]) > tolerance:
                tiers.append([move])
            elif move != best:
                tiers[-1].append(move)
        return tiers

    def as_json(self) -> dict[str, object]:
        answer = {"measure": self.solver.measure, "exact": self.exact, "best": self.best}
        if self.exact:
            return {**answer, "values": self.merits}
        return {**answer, "values": {}, "rule_of_thumb": self.solver.rule_of_thumb}

    def meaning(self) -> str:
        return meaning(self.solver) if self.exact else f"Rule of thumb: {self.solver.rule_of_thumb}"

    def lines(self) -> list[Line]:
        """The leading moves with their numbers."""
        if not self.exact:
            return [Line(move_in_words(self.state, self.best), "not exact")]
        tiers = self.tiers()[:MOST_LINES]
        values = figures([self.merits[tier[0]] for tier in tiers], self.solver.measure)
        return [Line(self._name(tier), value) for tier, value in zip(tiers, values, strict=True)]

    def _name(self, equal: list[Move]) -> str:
        names = list(dict.fromkeys(move_in_words(self.state, move) for move in equal))
        if len(names) > 1 and len(equal) == len(self.merits):
            return "All moves are equal"
        if len(names) > 1 and len(together := f"{listed(names, 'or')} (equal)") <= LONGEST_LINE:
            return together
        return f"{names[0]} ({len(names) - 1} more equal)" if len(names) > 1 else names[0]


def meaning(solver: Solver) -> str:
    return f"Chance {solver.goal}" if solver.measure == WIN else "Expected final score"


def figures(values: list[float], measure: str) -> list[str]:
    """The values with the fewest decimals that keep them apart, and apart from a certainty."""
    certain = [0.0, 1.0] if measure == WIN else []
    different = values + [c for c in certain if all(abs(c - v) > TOLERANCE[WIN] for v in values)]
    forms = [f".{n}%" for n in range(5)] if measure == WIN else [f".{n}f" for n in range(1, 4)]
    for form in forms:
        if len({format(value, form) for value in different}) == len(different):
            break
    return [format(abs(value) if measure == WIN else value, form) for value in values]
