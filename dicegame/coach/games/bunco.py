"""Bunco: all that matters of the held dice is how many score."""

from collections.abc import Hashable

from ...model.dice import IN_HAND
from ...model.games.bunco import Bunco
from ...model.state import State
from ..one_turn_each import turn_solver
from ..solver import Solver, Tools
from ..turn_graph import Shortcuts


def cache_key(turn: Bunco) -> Hashable:
    return turn.score(), turn.dice.count(IN_HAND)


def solver(opening: State, tools: Tools) -> Solver:
    return turn_solver(opening, tools, Shortcuts(any_order=True, cache_key=cache_key))
