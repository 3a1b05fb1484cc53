"""The simplest solver, which visits every position once. It suits a small game with no loops."""

from ..model.state import State
from .budget import NoOdds
from .solver import Outlook, Solver, Tools, average, outcome_count, outcomes, usual_method


class Search(Solver):
    """A solver that assumes nothing about the game."""

    def __init__(self, opening: State, tools: Tools) -> None:
        self.method = usual_method(opening)
        self._budget = tools.budget
        self._cache: dict[State, Outlook | None] = {}  # None while a state is being solved
        self.outlook(opening)

    def outlook(self, state: State) -> Outlook:
        self._budget.spend()
        if state not in self._cache:
            self._cache[state] = None
            self._cache[state] = super().outlook(state)
        if (outlook := self._cache[state]) is None:
            raise NoOdds("it can go round in circles")
        return outlook

    def expect(self, state: State) -> Outlook:
        self._budget.require(outcome_count(state.to_throw, in_order=True))
        landings = outcomes(state.to_throw, in_order=True)
        return average([(self.outlook(state.land(faces)), odds) for faces, odds in landings])
