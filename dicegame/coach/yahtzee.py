"""Yahtzee's solver: each player's expected final score, read from the table of cards."""

from functools import lru_cache

import numpy as np

from ..model.dice import faces_at, lying
from ..model.game import State
from ..model.games.yahtzee import Yahtzee
from ..model.games.yahtzee_card import ScoreCard
from .solver import SCORE, Outlook, Progress, Shelf, Solver
from .yahtzee_table import TurnSolver, Values, card_index, keep_value, load_table


class YahtzeeSolver(Solver):
    measure = SCORE
    close_call = 0.08

    def __init__(self, shelf: Shelf, progress: Progress) -> None:
        self._turns = TurnSolver()
        self._table = load_table(self._turns, shelf, progress)
        self._keeps = lru_cache(maxsize=8)(self._solve_turn)
        self._summary = lru_cache(maxsize=64)(self._summarise)

    def _solve_turn(self, card: int) -> list[list[Values]]:
        return self._turns.solve(self._table, np.array([card]))[1]

    def _summarise(self, card: ScoreCard) -> tuple[int, int]:
        """The card's place in the table, and the points that the table leaves out."""
        return card_index(card), card.total - card.upper_bonus

    def expect(self, state: State) -> Outlook:
        assert isinstance(state, Yahtzee)
        cards = [self._summary(card) for card in state.cards]
        outlook = [scored + float(self._table[index]) for index, scored in cards]
        if state.throws:
            index, scored = cards[state.seat]
            held = faces_at(state.dice, lying(state.dice))
            outlook[state.seat] = scored + keep_value(self._keeps(index)[state.throws - 1], held)
        return outlook
