"""The plain method: look at every position, once. Enough for a small game with no loops."""

from ..model.state import State
from .budget import NoOdds
from .solver import Outlook, Solver, Tools, average, outcome_count, outcomes, usual_method


class Search(Solver):
    """It assumes nothing about the game."""

    def __init__(self, opening: State, tools: Tools) -> None:
        self.method = usual_method(opening)
        self._budget = tools.budget
        self._known: dict[State, Outlook | None] = {}  # None while it is being worked out
        self.outlook(opening)

    def outlook(self, state: State) -> Outlook:
        self._budget.spend()
        if state not in self._known:
            self._known[state] = None
            self._known[state] = super().outlook(state)
        if (outlook := self._known[state]) is None:
            raise NoOdds("it can go round in circles")
        return outlook

    def expect(self, state: State) -> Outlook:
        self._budget.require(outcome_count(state.to_throw, in_order=True))
        landings = outcomes(state.to_throw, in_order=True)
        return average([(self.outlook(state.land(faces)), odds) for faces, odds in landings])
