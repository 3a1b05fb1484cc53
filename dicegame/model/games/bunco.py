"""Bunco: a point for each die that shows your seat number."""

from collections.abc import Hashable
from dataclasses import dataclass

from ..dice import IN_HAND
from ..game import Game, Options, State
from ..moves import KEEP, ROLL, STAY, Moves, keep_some
from ..scene import Counters, Die
from ..turns import OneTurnEach, Turn
from ..words import counted


@dataclass(frozen=True)
class Bunco(Turn):
    number: int = 1

    dice_count = 6
    keep_rule = "hold one to five dice, and the rest are thrown"

    def choices(self) -> Moves:
        return () if self.rerolled else (STAY, *keep_some(self.just_thrown))

    def score(self) -> int:
        return self.dice.count(self.number)

    def gist(self) -> Hashable:
        return self.score(), self.dice.count(IN_HAND)

    def explain(self) -> str:
        showing = counted(self.score(), "die shows", "dice show")
        return f"{showing} a {self.number}, this player's seat number."

    def shown_dice(self) -> tuple[Die, ...]:
        return tuple(Die(f, "+1", True) if f == self.number else Die(f) for f in self.dice)

    def centrepiece(self) -> Counters:
        return Counters((("Rolling for", f"{self.number}s"),))

    def prompt(self) -> str:
        return f"hold your {self.number}s and roll the rest, or stay"


def start(players: int, options: Options) -> State:
    return OneTurnEach(tuple(Bunco(number=seat + 1) for seat in range(players)))


def rules(options: Options) -> list[str]:
    return [
        "Throw six dice. Each die that shows your seat number scores a point.",
        "So player 1 rolls for 1s, player 2 for 2s, and so on.",
        "Then stay, or hold one to five dice and throw the rest, once.",
        "The highest score wins.",
    ]


GAME = Game(start, rules, (ROLL, KEEP, STAY))
