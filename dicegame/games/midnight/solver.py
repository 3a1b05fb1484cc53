"""Midnight's solver only needs the kept dice's count and sum, and whether they include 1 and 4."""

from collections.abc import Hashable

from ...coach.one_turn_each import turn_solver
from ...coach.solver import Solver, Tools
from ...coach.turn_graph import Shortcuts
from ...model.dice import IN_HAND
from ...model.state import State
from .rules import Midnight


def cache_key(turn: Midnight) -> Hashable:
    return turn.missing(), sum(turn.dice), turn.dice.count(IN_HAND)


def solver(opening: State, tools: Tools) -> Solver:
    return turn_solver(opening, tools, Shortcuts(any_order=True, cache_key=cache_key))
