"""The coach's entry point, which finds a game's solver, caches it and limits its work."""

from collections.abc import Callable

from ..model.errors import Refused
from ..model.match import Match
from ..model.state import State
from .advice import Advice
from .budget import Budget, NoOdds, Progress
from .caches import LRUCache, TableCache
from .search import Search
from .solver import Method, Outlook, Solver, Tools, usual_method

MAX_STEPS = 10_000_000  # enough for Pig to 1000
MAX_GENERAL_SOLVER_STEPS = 30_000  # for a game with no solver.py: well under a second
CHECKS = 1500


class Coach:
    """Answers questions about a game, each within `max_steps`. Any may raise `Cancelled`."""

    def __init__(
        self,
        tables: TableCache,
        progress: Progress = lambda done: None,
        is_cancelled: Callable[[], bool] = lambda: False,
        max_steps: int = MAX_STEPS,
        checks: int = CHECKS,
    ) -> None:
        self._tools = Tools(Budget(progress, is_cancelled), tables, LRUCache(8), checks)
        self._max_steps = max_steps
        self._solvers = LRUCache(6)

    def advise(self, match: Match, state: State | None = None) -> Advice:
        """Returns the value of each move, in the current state or an earlier `state`."""
        state = state or match.state
        if not state.moves():
            raise Refused("the game is over, so there is no move to weigh")
        try:
            solver = self.solver(match)
            return Advice(state, solver.values(state), solver.method, solver.needless_risks(state))
        except NoOdds as reason:
            return Advice(state, {}, without_odds(match, reason))

    def outlook(self, match: Match, state: State) -> Outlook:
        """Returns each seat's value in `state`. Raises `NoOdds` if the game has no odds."""
        return self.solver(match).outlook(state)

    def solver(self, match: Match) -> Solver:
        """Returns the game's solver and resets the budget. Raises `NoOdds` if there is none."""
        key = match.listing, match.opening
        solver, steps = self._solvers.get(key, lambda: self._make_solver(match))
        if isinstance(solver, str):
            raise NoOdds(solver)
        self._tools.budget.steps_left = steps
        return solver

    def _make_solver(self, match: Match) -> tuple[Solver | str, int]:
        """Returns the solver (or the reason there is none) and the step limit per question."""
        solver_file = match.listing.part("solver")
        steps = self._max_steps if solver_file else min(self._max_steps, MAX_GENERAL_SOLVER_STEPS)
        self._tools.budget.steps_left = steps
        make = solver_file.solver if solver_file else _general_solver
        try:
            solver: Solver = make(match.opening, self._tools)
        except NoOdds as reason:
            return str(reason), steps
        except RecursionError:
            return "it can go on for too long", steps
        return solver, steps


def _general_solver(opening: State, tools: Tools) -> Solver:
    from .one_turn_each import (
        has_one_turn_each,
        turn_solver,
    )  # imported late: NumPy is slow to load

    return turn_solver(opening, tools) if has_one_turn_each(opening) else Search(opening, tools)


def without_odds(match: Match, reason: NoOdds) -> Method:
    return usual_method(match.opening)._replace(no_odds=str(reason))
