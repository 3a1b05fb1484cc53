"""Bunco's solver only needs the score so far and the number of dice left to throw."""

from collections.abc import Hashable

from ...coach.one_turn_each import turn_solver
from ...coach.solver import Solver, Tools
from ...coach.turn_graph import Shortcuts
from ...model.dice import IN_HAND
from ...model.state import State
from .rules import Bunco


def cache_key(turn: Bunco) -> Hashable:
    return turn.score(), turn.dice.count(IN_HAND)


def solver(opening: State, tools: Tools) -> Solver:
    return turn_solver(opening, tools, Shortcuts(any_order=True, cache_key=cache_key))
