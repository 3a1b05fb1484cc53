"""Over 12: get as close to 12 as you can."""

from __future__ import annotations

from dataclasses import dataclass, replace

from ...model.dice import Dice
from ...model.game import Game, Options
from ...model.moves import ROLL, STAY, Moves
from ...model.state import State, one_turn_each
from ...model.turn import Turn

TARGET = 12


@dataclass(frozen=True)
class Over12(Turn):
    """Add up one die at a time, and stop before you pass 12."""

    points: int = 0

    dice_count = 1

    def land(self, faces: Dice) -> Over12:
        return replace(self, dice=faces, points=self.points + sum(faces))

    def choices(self) -> Moves:
        return (ROLL, STAY) if self.points < TARGET else ()

    def score(self) -> int:
        return self.points if self.points <= TARGET else 0


def start(players: int, options: Options) -> State:
    return one_turn_each([Over12()] * players)


GAME = Game(start, verbs=(ROLL, STAY))
