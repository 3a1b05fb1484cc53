"""Where a game's dice come from."""

import random

from .dice import Dice
from .errors import Refused
from .words import quoted, whole_number


def draw_seed() -> int:
    """A fresh seed, short enough to copy from a screenshot."""
    return random.SystemRandom().randrange(1000, 100_000)


def read_seed(text: str) -> int | None:
    """The seed that was typed, or None if nothing was."""
    if (seed := whole_number(text)) is None and text.strip():
        raise Refused(f"the seed must be a whole number, not {quoted(text)}")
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
            self._drawn.append(self._random.randint(1, 6))
        return tuple(self._drawn[start:stop])
