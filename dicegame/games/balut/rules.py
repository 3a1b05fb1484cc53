"""Balut: the best hand wins."""

from __future__ import annotations

from dataclasses import dataclass, replace

from ...model.dice import Dice, longest_run
from ...model.game import Game, HouseRule, Options
from ...model.moves import KEEP, ROLL, STAY, Moves, keep_some
from ...model.state import State, one_turn_each
from ...model.turn import Turn

HIGHEST, PAIR, THREE, FOUR, STRAIGHT, FIVE = range(1, 7)
HAND_WITH_SET_OF = {1: HIGHEST, 2: PAIR, 3: THREE, 4: FOUR, 5: FIVE}


@dataclass(frozen=True)
class Balut(Turn):
    """Throw five dice, and score the rank of the hand. A house rule allows three throws."""

    max_throws: int = 1
    throws: int = 0

    dice_count = 5

    def land(self, faces: Dice) -> Balut:
        return replace(super().land(faces), throws=self.throws + 1)

    def choices(self) -> Moves:
        if self.throws == self.max_throws:
            return ()
        return (STAY, ROLL, *keep_some(tuple(range(self.dice_count))))

    def most_common_face(self) -> int:
        """Returns the most common face. If two are equally common, returns the higher face."""
        return max(self.dice, key=lambda face: (self.dice.count(face), face))

    def score(self) -> int:
        if longest_run(self.dice) == 5:
            return STRAIGHT
        return HAND_WITH_SET_OF[self.dice.count(self.most_common_face())]

    def tiebreak(self) -> tuple[int, ...]:
        face = self.most_common_face()
        others = [other for other in self.dice if other != face]
        return face, *sorted(others, reverse=True)


def start(players: int, options: Options) -> State:
    return one_turn_each([Balut(max_throws=int(options["throws"]))] * players)


THROWS = HouseRule("throws", (1, 3), since=2)
GAME = Game(start, verbs=(ROLL, KEEP, STAY), house_rules=(THROWS,))
