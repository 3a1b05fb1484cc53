"""Petals Around the Rose: count the pips around each centre pip."""

from ...model.game import Game, Options
from ...model.moves import ROLL, STAY, Moves
from ...model.state import State, one_turn_each
from ...model.turn import Turn

PETALS = {1: 0, 3: 2, 5: 4}  # the number of petals on each face that has a rose


class Petals(Turn):
    """Throw three dice, and all three again while you have a rose. The last throw counts."""

    dice_count = 3

    def roses(self) -> list[int]:
        """Returns the number of petals on each die that has a rose."""
        return [PETALS[face] for face in self.dice if face in PETALS]

    def choices(self) -> Moves:
        return (ROLL, STAY) if self.roses() else ()

    def score(self) -> int:
        return sum(self.roses())


def start(players: int, options: Options) -> State:
    return one_turn_each([Petals()] * players)


GAME = Game(start, verbs=(ROLL, STAY))
