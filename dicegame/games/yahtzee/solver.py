"""Yahtzee's solver looks up each player's expected final score in the value table."""

from functools import lru_cache
from typing import cast

import numpy as np

from ...coach.caches import LRUCache
from ...coach.solver import SCORE, Method, Outlook, Solver, Tools
from ...model.dice import faces_at, lying
from ...model.state import State
from .card import ScoreCard
from .rules import Yahtzee
from .value_table import TurnSolver, Values, card_index, keep_value, load_table


def solver(opening: State, tools: Tools) -> Solver:
    """Returns a shared solver, because the same table works for any number of players."""
    return tools.shared.get(YahtzeeSolver, lambda: YahtzeeSolver(tools))


@lru_cache(maxsize=64)
def summary(card: ScoreCard) -> tuple[int, int]:
    """Returns the card's index in the table, and its points so far without the upper bonus."""
    return card_index(card), card.total - card.upper_bonus


class YahtzeeSolver(Solver):
    method = Method(SCORE, mistake_scale=0.08)

    def __init__(self, tools: Tools) -> None:
        self._turn_solver = TurnSolver()
        self.table = load_table(self._turn_solver, tools)
        self._keep_cache = LRUCache(8)

    def solve_turn(self, card: int) -> list[list[Values]]:
        """Returns the value of each set of kept dice, by throw (first or second) and set size."""
        return self._turn_solver.solve(self.table, np.array([card]))[1]

    def expect(self, state: State) -> Outlook:
        turns = cast("tuple[Yahtzee, ...]", state.turns)
        cards = [summary(turn.card) for turn in turns]
        outlook = [scored + float(self.table[index]) for index, scored in cards]
        if throws := turns[state.seat].throws:
            index, scored = cards[state.seat]
            keeps = self._keep_cache.get(index, lambda: self.solve_turn(index))[throws - 1]
            outlook[state.seat] = scored + keep_value(
                keeps, faces_at(state.dice, lying(state.dice))
            )
        return outlook
