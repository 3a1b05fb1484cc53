"""Odd/Even: even dice add, odd dice subtract, and the even ones may be thrown again."""

from ..game import Game, Options
from ..moves import KEEP, ROLL, STAY, Moves, keep_some, kept_places
from ..scene import Die
from ..turns import Turn, one_turn_each
from ..words import added_up


def worth(face: int) -> int:
    return -face if face % 2 else face


class OddEven(Turn):
    dice_count = 4
    zero_can_win = True
    keep_rule = "odd dice must be kept, and at least one even die thrown"

    def choices(self) -> Moves:
        if self.rerolled:
            return ()
        odd = {place for place, face in enumerate(self.dice) if face % 2}
        throws = (ROLL, *keep_some(self.just_thrown))
        return (STAY, *(move for move in throws if odd <= set(kept_places(move))))

    def score(self) -> int:
        return sum(map(worth, self.dice))

    def explain(self) -> str:
        return f"Evens add, odds subtract: {added_up(map(worth, self.dice)).replace('+ -', '- ')}"

    def shown_dice(self) -> tuple[Die, ...]:
        return tuple(Die(face, f"{worth(face):+}", worth(face) > 0) for face in self.dice)

    def prompt(self) -> str:
        return "roll even dice again, once, or stay?"


def rules(options: Options) -> list[str]:
    return [
        "Throw four dice. Each even die is added to your score and each odd die is subtracted.",
        "You may throw any of your even dice again, together, once. Odd dice stay as they are.",
        "The new faces stand, even if they are worse.",
        "The highest score wins, even when it is 0 or less.",
    ]


GAME = Game(one_turn_each(OddEven()), rules, (ROLL, KEEP, STAY))
