"""The plain method: look at every position, once. Enough for a small game with no loops."""

from collections.abc import Hashable

from ..model.game import State
from .solver import Outlook, Solver, average, outcomes


class Exhaustive(Solver):
    def __init__(self) -> None:
        self._known: dict[Hashable, Outlook] = {}

    def outlook(self, state: State) -> Outlook:
        gist = state.gist()
        if gist not in self._known:
            self._known[gist] = super().outlook(state)
        return self._known[gist]

    def expect(self, state: State) -> Outlook:
        landings = outcomes(state.to_throw, state.order_matters)
        return average([(self.outlook(state.land(faces)), odds) for faces, odds in landings])
