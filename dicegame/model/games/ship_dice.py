"""Ship Dice: with a ship and a captain aboard, the other four dice are your crew."""

from __future__ import annotations

from ..dice import Places
from ..game import Game, Options
from ..moves import ROLL, Move, Moves
from ..state import State, one_turn_each
from ..turn import Turn

SHIP, CAPTAIN = 6, 1


class ShipDice(Turn):
    """Throw six dice. With no crew, throw once more, keeping a ship if you have one."""

    dice_count = 6

    def first(self, face: int) -> Places:
        """The place of the leftmost die with this face, if there is one."""
        return (self.dice.index(face),) if face in self.dice else ()

    def crew(self) -> list[int]:
        """The dice that score: none, until there is a ship and a captain."""
        if SHIP not in self.dice or CAPTAIN not in self.dice:
            return []
        taken = self.first(SHIP) + self.first(CAPTAIN)
        return [face for place, face in enumerate(self.dice) if place not in taken]

    def choices(self) -> Moves:
        return () if self.crew() or self.rerolled else (ROLL,)

    def play(self, move: Move) -> ShipDice:
        return self.hold(self.first(SHIP))

    def score(self) -> int:
        return sum(self.crew())


def start(players: int, options: Options) -> State:
    return one_turn_each([ShipDice()] * players)


GAME = Game(start)
