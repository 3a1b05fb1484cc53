"""Yahtzee: each player's expected final score, read from the table of cards."""

from functools import lru_cache
from typing import cast

import numpy as np

from ...coach.caches import RecentlyUsed
from ...coach.solver import SCORE, Method, Outlook, Solver, Tools
from ...model.dice import faces_at, lying
from ...model.state import State
from .card import ScoreCard
from .rules import Yahtzee
from .value_table import TurnSolver, Values, card_index, keep_value, load_table


def solver(opening: State, tools: Tools) -> Solver:
    """One table serves any number of players."""
    return tools.shared.get(YahtzeeSolver, lambda: YahtzeeSolver(tools))


@lru_cache(maxsize=64)
def summary(card: ScoreCard) -> tuple[int, int]:
    """The card's place in the table, and the points that the table leaves out."""
    return card_index(card), card.total - card.upper_bonus


class YahtzeeSolver(Solver):
    method = Method(SCORE, mistake_scale=0.08)

    def __init__(self, tools: Tools) -> None:
        self._turns = TurnSolver()
        self.table = load_table(self._turns, tools)
        self._keeps = RecentlyUsed(8)

    def solve_turn(self, card: int) -> list[list[Values]]:
        """After the first throw and the second: the value of each set of dice kept, by its size."""
        return self._turns.solve(self.table, np.array([card]))[1]

    def expect(self, state: State) -> Outlook:
        turns = cast("tuple[Yahtzee, ...]", state.turns)
        cards = [summary(turn.card) for turn in turns]
        outlook = [scored + float(self.table[index]) for index, scored in cards]
        if throws := turns[state.seat].throws:
            index, scored = cards[state.seat]
            keeps = self._keeps.get(index, lambda: self.solve_turn(index))[throws - 1]
            outlook[state.seat] = scored + keep_value(
                keeps, faces_at(state.dice, lying(state.dice))
            )
        return outlook
