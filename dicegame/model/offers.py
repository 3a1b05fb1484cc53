"""From the dice or tiles that a player has picked to the move that they would make.

All of it is worked out from the legal moves, so it holds for any game.
"""

from functools import lru_cache
from typing import NamedTuple

from .game import State
from .moves import KEEP, ROLL, SHUT, Move, keep, kept_places, shut, shut_tiles, verb
from .words import counted

Picks = frozenset[int]  # places of dice, or numbers of tiles


class Grip(NamedTuple):
    free: Picks  # may be picked or not
    bound: Picks  # the dice that every throw must keep

    @property
    def in_use(self) -> bool:
        return bool(self.free or self.bound)


class Offer(NamedTuple):
    move: Move
    label: str


@lru_cache(maxsize=4)
def dice_grip(state: State) -> Grip:
    throws = [frozenset(kept_places(m)) for m in state.moves() if verb(m) in (ROLL, KEEP)]
    bound = frozenset.intersection(*throws) if throws else Picks()
    return Grip(Picks().union(*throws) - bound, bound)


def is_shutting(state: State) -> bool:
    return any(verb(move) == SHUT for move in state.moves())


def picks_of(move: Move) -> Picks:
    return Picks(kept_places(move) + shut_tiles(move))


def main_offer(state: State, picks: Picks) -> Offer:
    """The move that the main button stands for. It may not be legal as things are."""
    if is_shutting(state):
        return Offer(shut(picks), f"Shut {' + '.join(map(str, sorted(picks))) or 'tiles'}")
    move = keep(picks | dice_grip(state).bound)
    if move not in state.moves():
        return Offer(move, "Roll")
    waiting = state.play(move)
    alone = len(waiting.dice) == 1
    return Offer(move, "Roll" if alone else f"Roll {counted(waiting.to_throw, 'die', 'dice')}")
