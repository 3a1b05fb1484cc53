"""Ship Dice: with a ship and a captain aboard, the other four dice are your crew."""

from __future__ import annotations

from dataclasses import dataclass, replace

from ...model.dice import Places
from ...model.game import Game, HouseRule, Options
from ...model.moves import ROLL, STAY, Move, Moves
from ...model.state import State, one_turn_each
from ...model.turn import Turn

SHIP, CAPTAIN = 6, 1


@dataclass(frozen=True)
class ShipDice(Turn):
    """Throw six dice. With no crew, throw once more, keeping a ship if you have one."""

    may_reroll_crew: bool = False
    crew_rerolled: bool = False

    dice_count = 6

    def first(self, face: int) -> Places:
        """Returns a tuple of the leftmost place that shows this face, or () if none does."""
        return (self.dice.index(face),) if face in self.dice else ()

    def crew(self) -> list[int]:
        """Returns the faces that score, or [] unless there is both a ship and a captain."""
        if SHIP not in self.dice or CAPTAIN not in self.dice:
            return []
        taken = self.first(SHIP) + self.first(CAPTAIN)
        return [face for place, face in enumerate(self.dice) if place not in taken]

    def choices(self) -> Moves:
        if self.crew():
            return (STAY, ROLL) if self.may_reroll_crew and not self.crew_rerolled else ()
        return () if self.rerolled else (ROLL,)

    def play(self, move: Move) -> ShipDice:
        if move == STAY:
            return super().play(move)
        if self.crew():
            return replace(self.hold(self.first(SHIP) + self.first(CAPTAIN)), crew_rerolled=True)
        return self.hold(self.first(SHIP))

    def score(self) -> int:
        return sum(self.crew())


def start(players: int, options: Options) -> State:
    return one_turn_each([ShipDice(may_reroll_crew=options["crew"] == "reroll")] * players)


CREW = HouseRule("crew", ("stands", "reroll"), since=2)
GAME = Game(start, verbs=(ROLL, STAY), house_rules=(CREW,))
