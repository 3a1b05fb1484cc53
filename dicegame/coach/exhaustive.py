"""The plain method: look at every position, once. Enough for a small game with no loops."""

from collections.abc import Hashable

from ..model.game import State
from ..model.moves import Move
from .solver import Outlook, Solver, average, outcomes


class Exhaustive(Solver):
    close_call = 3.0  # in Twenty-One a move is either as good as the best or much worse

    def __init__(self) -> None:
        self._known: dict[Hashable, Outlook] = {}

    def outlook(self, state: State) -> Outlook:
        gist = state.gist()
        if gist not in self._known:
            self._known[gist] = super().outlook(state)
        return self._known[gist]

    def values(self, state: State) -> dict[Move, float]:
        """Of equal moves, one that cannot end the game comes first: the other side may yet slip."""

        def may_end_it(move: Move) -> bool:
            after = state.play(move)
            landings = [after.land(faces) for faces, _ in outcomes(after.to_throw) if faces]
            return any(not landed.moves() for landed in landings or [after])

        values = super().values(state)
        return {move: values[move] for move in sorted(values, key=may_end_it)}

    def expect(self, state: State) -> Outlook:
        landings = outcomes(state.to_throw, state.order_matters)
        return average([(self.outlook(state.land(faces)), odds) for faces, odds in landings])
