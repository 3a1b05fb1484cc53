"""Cee-lo: match a target of three dice, place by place."""

from dataclasses import dataclass

from ..dice import Dice, in_hand
from ..game import Game, Options, State
from ..moves import KEEP, ROLL, STAY, Moves, keep_some
from ..scene import Die, Target
from ..turns import OneTurnEach, Turn


@dataclass(frozen=True)
class CeeLo(Turn):
    target: Dice = ()

    dice_count = 3
    order_matters = True
    keep_rule = "hold at most two dice, or stay"

    def matches(self) -> list[bool]:
        return [face == wanted for face, wanted in zip(self.dice, self.target, strict=True)]

    def choices(self) -> Moves:
        return () if self.rerolled else (STAY, ROLL, *keep_some(self.just_thrown))

    def score(self) -> int:
        return sum(self.matches())

    def explain(self) -> str:
        return f"Dice that match the target in the same place: {self.score()} of 3."

    def shown_dice(self) -> tuple[Die, ...]:
        return tuple(
            Die(face, "Match", True) if match else Die(face)
            for face, match in zip(self.dice, self.matches(), strict=True)
        )

    def centrepiece(self) -> Target:
        return Target(self.target)

    def prompt(self) -> str:
        return "hold your matches and roll the rest, or stay"


class ThrowingTarget(OneTurnEach):
    """Before anyone moves, three dice are thrown as the target for all."""

    @property
    def dice(self) -> Dice:
        return in_hand(CeeLo.dice_count)

    def land(self, faces: Dice) -> OneTurnEach:
        return OneTurnEach((CeeLo(target=faces),) * len(self.turns))


def start(players: int, options: Options) -> State:
    return ThrowingTarget((CeeLo(),) * players)


def rules(options: Options) -> list[str]:
    return [
        "Three dice are thrown first, as the target for everyone.",
        "Throw three dice. Each that equals the target's die in the same place scores a point.",
        "Then stay, or throw one, two or all three again, once.",
        "The highest score wins.",
    ]


GAME = Game(start, rules, (ROLL, KEEP, STAY))
