"""Ship Dice's solver ignores the order of the dice."""

from ...coach.one_turn_each import turn_solver
from ...coach.solver import Solver, Tools
from ...coach.turn_graph import Shortcuts
from ...model.state import State


def solver(opening: State, tools: Tools) -> Solver:
    return turn_solver(opening, tools, Shortcuts(any_order=True))
