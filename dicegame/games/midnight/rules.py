"""Midnight: keep a 1 and a 4, and the other four dice are your score."""

from __future__ import annotations

from ...model.game import Game, Options
from ...model.moves import KEEP, ROLL, STAY, Moves, keep_some
from ...model.state import State, one_turn_each
from ...model.turn import Turn

NEEDED = (1, 4)


class Midnight(Turn):
    """Keep at least one die from each throw. A die that is kept stays kept."""

    dice_count = 6

    def missing(self) -> tuple[int, ...]:
        return tuple([face for face in NEEDED if face not in self.dice])

    def choices(self) -> Moves:
        return (STAY, *keep_some(self.just_thrown))

    def score(self) -> int:
        return 0 if self.missing() else sum(self.dice) - sum(NEEDED)


def start(players: int, options: Options) -> State:
    return one_turn_each([Midnight()] * players)


GAME = Game(start, verbs=(ROLL, KEEP, STAY))
