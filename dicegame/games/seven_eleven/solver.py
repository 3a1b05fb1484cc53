"""In 7/11 the number of throws has no limit. A solo player's goal is to score at all."""

from ...coach.one_turn_each import turn_solver
from ...coach.solver import Solver, Tools
from ...coach.turn_graph import Shortcuts
from ...model.state import State


def solver(opening: State, tools: Tools) -> Solver:
    return turn_solver(
        opening, tools, Shortcuts(counter="throws"), solo_goal=lambda score: score is not None
    )
