"""Cee-lo: match a target of three dice, place by place."""

from dataclasses import dataclass

from ...model.dice import Dice, in_hand
from ...model.game import Game, Options
from ...model.moves import KEEP, ROLL, STAY, Moves, keep_some
from ...model.state import State, one_turn_each
from ...model.turn import Turn


@dataclass(frozen=True)
class CeeLo(Turn):
    """A point for each die that equals the target's in the same place. Roll any again, once."""

    target: Dice = ()

    dice_count = 3

    def matches(self) -> list[bool]:
        return [face == wanted for face, wanted in zip(self.dice, self.target, strict=True)]

    def choices(self) -> Moves:
        return () if self.rerolled else (STAY, ROLL, *keep_some(self.just_thrown))

    def score(self) -> int:
        return sum(self.matches())


class ThrowingTarget(State):
    """The opening state, in which three dice are thrown to set everyone's target."""

    @property
    def dice(self) -> Dice:
        return in_hand(CeeLo.dice_count)

    def land(self, faces: Dice) -> State:
        return one_turn_each([CeeLo(target=faces)] * len(self.turns))


def start(players: int, options: Options) -> State:
    return ThrowingTarget((CeeLo(),) * players, waiting=())


GAME = Game(start, verbs=(ROLL, KEEP, STAY), opening_throw_is_neutral=True)
