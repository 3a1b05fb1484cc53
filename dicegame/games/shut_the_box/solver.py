"""Shut the Box's solver ignores the order of the dice. A solo player aims to shut every tile."""

from ...coach.one_turn_each import turn_solver
from ...coach.solver import Solver, Tools
from ...coach.turn_graph import Shortcuts
from ...model.state import State


def solver(opening: State, tools: Tools) -> Solver:
    return turn_solver(
        opening, tools, Shortcuts(any_order=True), solo_goal=lambda score: score == 0
    )
