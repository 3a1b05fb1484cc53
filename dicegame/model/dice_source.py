"""Where a game's dice come from."""

import random

from .dice import Dice
from .errors import Refused
from .limits import MAX_DIGITS
from .words import quoted, whole_number


def draw_seed() -> int:
    """A fresh seed, short enough to copy from a screenshot."""
    return random.SystemRandom().randrange(1000, 100_000)


def read_seed(text: str) -> int | None:
    """The seed that was typed, or None if nothing was."""
    if (seed := whole_number(text)) is None and text.strip():
        limit = f" of at most {MAX_DIGITS} digits" if len(text) > MAX_DIGITS else ""
        raise Refused(f"the seed must be a whole number{limit}, not {quoted(text)}")
    return seed


class DiceSource:
    """The scripted dice, if any, and after them the seed's. Reading a die twice gives it twice."""

    def __init__(self, seed: int | None, script: Dice = (), drawn: bool | None = None) -> None:
        self.seed = seed
        self.drawn = drawn  # whether the seed was drawn or typed; older records do not say
        self.script = script
        self._random = random.Random(seed)
        self._drawn: list[int] = []
        # True when the dice are anything but what the seed alone would give.
        self.scripted = seed is None or self._from_seed(0, len(script)) != script

    def take(self, start: int, count: int) -> Dice:
        """`count` dice, beginning with die number `start`."""
        dice = self.script[start : start + count]
        if len(dice) == count:
            return dice
        if self.seed is None:
            raise Refused(f"too few dice: it has {len(self.script)} and no seed")
        return dice + self._from_seed(start + len(dice), start + count)

    def _from_seed(self, start: int, stop: int) -> Dice:
        while len(self._drawn) < stop:
            self._drawn += _dice_in(self._random.random())
        return tuple(self._drawn[start:stop])


def _dice_in(fraction: float) -> list[int]:
    """Up to two dice, the same that `randint(1, 6)` gives on Python 3.10.

    Records rest on them, and only `random()` is promised to stay the same in later Pythons. It
    joins 27 bits of one draw to 26 of the next. A die is a draw's top three bits, if under six.
    """
    first, second = divmod(int(fraction * 2**53), 2**26)
    return [bits + 1 for bits in (first >> 24, second >> 23) if bits < 6]
