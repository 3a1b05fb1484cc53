"""Pig: add up one die for as long as you dare. A 1 takes the turn's points away."""

from __future__ import annotations

from dataclasses import dataclass, replace

from ...model.dice import Dice
from ...model.game import Game, HouseRule, Options
from ...model.moves import ROLL, STAY, Moves
from ...model.state import State, in_rounds, one_turn_each
from ...model.turn import Turn

BUST = (1,)


@dataclass(frozen=True)
class Pig(Turn):
    """Roll until you stay, and score the sum. Roll a 1, and score nothing."""

    points: int = 0

    dice_count = 1

    def land(self, faces: Dice) -> Pig:
        gain = 0 if faces == BUST else sum(faces)
        return replace(self, dice=faces, points=self.points + gain)

    def choices(self) -> Moves:
        return () if self.dice == BUST else (ROLL, STAY)

    def score(self) -> int:
        return 0 if self.dice == BUST else self.points


@dataclass(frozen=True)
class PigToTarget(Pig):
    """The house rule: turns go round and add up, and the first to reach the target wins."""

    target: int = 100
    banked: int = 0

    is_race = True

    def score(self) -> int:
        return self.banked + super().score()

    def ends_game(self) -> bool:
        return self.score() >= self.target

    def next_turn(self) -> PigToTarget:
        return PigToTarget(target=self.target, banked=self.score())


def start(players: int, options: Options) -> State:
    target = int(options["target"])
    if target == 0:
        return one_turn_each([Pig()] * players)
    return in_rounds([PigToTarget(target=target)] * players)


TARGET = HouseRule("target", (0, 50, 100), numbers=range(1001))
GAME = Game(start, verbs=(ROLL, STAY), house_rules=(TARGET,))
