"""In Zilch the points set aside have no limit, and the faces set aside do not matter."""

from collections.abc import Hashable

from ...coach.one_turn_each import turn_solver
from ...coach.solver import Solver, Tools
from ...coach.turn_graph import Shortcuts
from ...model.dice import IN_HAND
from ...model.state import State
from .rules import Zilch


def cache_key(turn: Zilch) -> Hashable:
    return turn.dice.count(IN_HAND)


def solver(opening: State, tools: Tools) -> Solver:
    return turn_solver(
        opening, tools, Shortcuts(any_order=True, cache_key=cache_key, counter="set_aside")
    )
