"""Midnight: keep a 1 and a 4, and the other four dice are your score."""

from __future__ import annotations

from collections.abc import Hashable

from ..dice import IN_HAND
from ..game import Game, Options
from ..moves import KEEP, ROLL, STAY, Move, Moves, keep_some, kept_places
from ..scene import Die
from ..turns import Turn, one_turn_each
from ..words import added_up

NEEDED = (1, 4)


class Midnight(Turn):
    dice_count = 6
    keep_rule = "keep at least one of the dice just thrown; to keep them all, stay"

    def missing(self) -> tuple[int, ...]:
        return tuple([face for face in NEEDED if face not in self.dice])

    def choices(self) -> Moves:
        return (STAY, *keep_some(self.just_thrown))

    def play(self, move: Move) -> Midnight:
        return super().play(move) if move == STAY else self.hold(self.held + kept_places(move))

    def score(self) -> int:
        return 0 if self.missing() else sum(self.dice) - sum(NEEDED)

    def gist(self) -> Hashable:
        return self.missing(), sum(self.dice), self.dice.count(IN_HAND)

    def qualifiers(self) -> list[int]:
        """The places of the 1 and the 4, taking locked dice first."""
        places = self.held + self.just_thrown
        return [next(p for p in places if self.dice[p] == f) for f in NEEDED if f in self.dice]

    def explain(self) -> str:
        if self.missing():
            return f"No {' and no '.join(map(str, self.missing()))}, so the dice score 0."
        others = [face for place, face in enumerate(self.dice) if place not in self.qualifiers()]
        return f"With the 1 and the 4, the others score {added_up(others)}"

    def shown_dice(self) -> tuple[Die, ...]:
        def shown(place: int, face: int) -> Die:
            if place in self.qualifiers():
                return Die(face, f"The {face}")
            return Die(face) if self.missing() else Die(face, f"+{face}", True)

        return tuple(shown(p, f)._replace(locked=p in self.held) for p, f in enumerate(self.dice))

    def prompt(self) -> str:
        return "keep at least one die and roll the rest, or stay"


def rules(options: Options) -> list[str]:
    return [
        "Throw six dice. Keep at least one and throw the rest, or stay with them all.",
        "Kept dice are locked. After every throw you must keep at least one more.",
        "If your final six hold a 1 and a 4, the other four are your score. If not, you score 0.",
        "The highest score wins.",
    ]


GAME = Game(one_turn_each(Midnight()), rules, (ROLL, KEEP, STAY))
