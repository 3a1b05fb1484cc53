"""Works out which dice a player may hold from the legal moves, so that any game is supported."""

from functools import lru_cache
from typing import NamedTuple

from ..model.moves import KEEP, ROLL, Moves, kept_places, verb
from ..model.state import State

Picks = frozenset[int]  # what a player has clicked: indexes of dice, or numbers of tiles


class Holdable(NamedTuple):
    optional: Picks = Picks()
    required: Picks = Picks()  # the dice that every throw must keep

    @property
    def in_use(self) -> bool:
        return bool(self.optional or self.required)


def holdable_dice(state: State) -> Holdable:
    return _holdable(state.moves())


@lru_cache(maxsize=4)
def _holdable(moves: Moves) -> Holdable:
    throws = [Picks(kept_places(move)) for move in moves if verb(move) in (ROLL, KEEP)]
    required = frozenset.intersection(*throws) if throws else Picks()
    return Holdable(Picks().union(*throws) - required, required)
