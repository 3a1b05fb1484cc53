"""Bunco: roll for your seat number."""

from dataclasses import dataclass

from ...model.game import Game, Options
from ...model.moves import KEEP, ROLL, STAY, Moves, keep_some
from ...model.state import State, one_turn_each
from ...model.turn import Turn


@dataclass(frozen=True)
class Bunco(Turn):
    """A point for each of six dice that shows your number. Hold some and roll the rest, once."""

    number: int = 1

    dice_count = 6

    def choices(self) -> Moves:
        return () if self.rerolled else (STAY, *keep_some(self.just_thrown))

    def score(self) -> int:
        return self.dice.count(self.number)


def start(players: int, options: Options) -> State:
    return one_turn_each([Bunco(number=seat + 1) for seat in range(players)])


GAME = Game(start, verbs=(ROLL, KEEP, STAY))
