"""Balut: the best hand wins."""

from ..dice import longest_run
from ..game import Game, Options
from ..state import State, one_turn_each
from ..turn import Turn

HIGHEST, PAIR, THREE, FOUR, STRAIGHT, FIVE = range(1, 7)
HAND_WITH_SET_OF = {1: HIGHEST, 2: PAIR, 3: THREE, 4: FOUR, 5: FIVE}


class Balut(Turn):
    """Throw five dice, once, and score the rank of the hand."""

    dice_count = 5

    def set_face(self) -> int:
        """The face of the largest set; of equal sets, the higher."""
        return max(self.dice, key=lambda face: (self.dice.count(face), face))

    def score(self) -> int:
        if longest_run(self.dice) == 5:
            return STRAIGHT
        return HAND_WITH_SET_OF[self.dice.count(self.set_face())]

    def tiebreak(self) -> tuple[int, ...]:
        face = self.set_face()
        others = [other for other in self.dice if other != face]
        return face, *sorted(others, reverse=True)


def start(players: int, options: Options) -> State:
    return one_turn_each([Balut()] * players)


GAME = Game(start)
