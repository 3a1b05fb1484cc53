"""Where a game's dice come from."""

import random

from .dice import Dice
from .errors import Refused
from .limits import MAX_DIGITS
from .words import quoted, whole_number

NINE_DIGITS = range(10**8, 10**9)


def draw_seed() -> int:
    """Returns a random seed for one game, so long that no two students draw the same one."""
    return random.SystemRandom().choice(NINE_DIGITS)


def draw_short_seed() -> int:
    """Returns a random seed for a class to share, short enough to copy from the board."""
    return random.SystemRandom().randrange(1000, 100_000)


def read_seed(text: str) -> int | None:
    """Returns the seed that was typed, or None if the text is blank."""
    if (seed := whole_number(text)) is None and text.strip():
        limit = f" of at most {MAX_DIGITS} digits" if len(text) > MAX_DIGITS else ""
        raise Refused(f"the seed must be a whole number{limit}, not {quoted(text)}")
    return seed


class DiceSource:
    """Supplies any scripted dice, then dice from the seed. An index always gives the same die."""

    def __init__(self, seed: int | None, script: Dice = (), drawn: bool | None = None) -> None:
        self.seed = seed
        self.drawn = drawn  # True for a random seed, False if typed, None in older records
        self.script = script
        self._random = random.Random(seed)
        self._generated: list[int] = []
        # True unless the seed alone would give the same dice.
        self.scripted = seed is None or self._from_seed(0, len(script)) != script

    def take(self, start: int, count: int) -> Dice:
        """Returns `count` dice, starting at index `start`."""
        dice = self.script[start : start + count]
        if len(dice) == count:
            return dice
        if self.seed is None:
            raise Refused(f"too few dice: it has {len(self.script)} and no seed")
        return dice + self._from_seed(start + len(dice), start + count)

    def _from_seed(self, start: int, stop: int) -> Dice:
        while len(self._generated) < stop:
            self._generated += _dice_from_float(self._random.random())
        return tuple(self._generated[start:stop])


def _dice_from_float(fraction: float) -> list[int]:
    """Returns up to two dice, the same as `randint(1, 6)` gives on Python 3.10.

    Records depend on these dice, and only `random()` is guaranteed not to change in later Pythons.
    It joins 27 bits of one draw to 26 of the next. A die is a draw's top three bits, if under six.
    """
    first, second = divmod(int(fraction * 2**53), 2**26)
    return [bits + 1 for bits in (first >> 24, second >> 23) if bits < 6]
