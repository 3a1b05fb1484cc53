"""The coach's front door: it finds a game's solver, keeps it, and limits its work."""

from collections.abc import Callable

from ..model.errors import Refused
from ..model.match import Match
from ..model.state import State
from .advice import Advice
from .budget import Budget, NoOdds, Progress
from .caches import RecentlyUsed, TableCache
from .search import Search
from .solver import Method, Outlook, Solver, Tools, usual_method

PATIENT_STEPS = 10_000_000  # enough for Pig to 1000
UNDECLARED_STEPS = 30_000  # for a game that declares no solver: well under a second
CHECKS = 1500


class Coach:
    """Any question may raise `Cancelled`. None takes more than `max_steps` of work."""

    def __init__(
        self,
        tables: TableCache,
        progress: Progress = lambda done: None,
        is_cancelled: Callable[[], bool] = lambda: False,
        max_steps: int = PATIENT_STEPS,
        checks: int = CHECKS,
    ) -> None:
        self._tools = Tools(Budget(progress, is_cancelled), tables, RecentlyUsed(8), checks)
        self._max_steps = max_steps
        self._solvers = RecentlyUsed(6)

    def advise(self, match: Match, state: State | None = None) -> Advice:
        """The value of each move: now, or at an earlier state of the same game."""
        state = state or match.state
        if not state.moves():
            raise Refused("the game is over, so there is no move to weigh")
        try:
            solver = self.solver(match)
            return Advice(state, solver.values(state), solver.method, solver.needless_risks(state))
        except NoOdds as reason:
            return Advice(state, {}, without_odds(match, reason))

    def outlook(self, match: Match, state: State) -> Outlook:
        """Each seat's value at a state of this game. It raises `NoOdds` if there are none."""
        return self.solver(match).outlook(state)

    def solver(self, match: Match) -> Solver:
        """The game's solver, with a fresh budget. It raises `NoOdds` if there is none."""
        key = match.listing, match.opening
        solver, steps = self._solvers.get(key, lambda: self._make_solver(match))
        if isinstance(solver, str):
            raise NoOdds(solver)
        self._tools.budget.steps_left = steps
        return solver

    def _make_solver(self, match: Match) -> tuple[Solver | str, int]:
        """The solver or why there is none, and the steps that each question may take."""
        solver_file = match.listing.part("solver")
        steps = self._max_steps if solver_file else min(self._max_steps, UNDECLARED_STEPS)
        self._tools.budget.steps_left = steps
        make = solver_file.solver if solver_file else solver_that_assumes_nothing
        try:
            solver: Solver = make(match.opening, self._tools)
        except NoOdds as reason:
            return str(reason), steps
        except RecursionError:
            return "it can go on for too long", steps
        return solver, steps


def solver_that_assumes_nothing(opening: State, tools: Tools) -> Solver:
    from .one_turn_each import suits, turn_solver  # here, because NumPy is slow to load

    return turn_solver(opening, tools) if suits(opening) else Search(opening, tools)


def without_odds(match: Match, reason: NoOdds) -> Method:
    return usual_method(match.opening)._replace(no_odds=str(reason))
