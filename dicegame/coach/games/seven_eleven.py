"""7/11: the throws can mount for ever. A lone player is after any score at all."""

from ...model.state import State
from ..one_turn_each import turn_solver
from ..solver import Solver, Tools
from ..turn_graph import Shortcuts


def solver(opening: State, tools: Tools) -> Solver:
    return turn_solver(
        opening, tools, Shortcuts(counter="throws"), solo_goal=lambda score: score is not None
    )
