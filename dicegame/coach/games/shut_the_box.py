"""Shut the Box: only the faces matter. A lone player is after shutting it."""

from ...model.state import State
from ..one_turn_each import turn_solver
from ..solver import Solver, Tools
from ..turn_graph import Shortcuts


def solver(opening: State, tools: Tools) -> Solver:
    return turn_solver(
        opening, tools, Shortcuts(any_order=True), solo_goal=lambda score: score == 0
    )
