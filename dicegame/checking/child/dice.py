"""Sets the program's dice, and records every use of the `random` module."""

import random
import sys
from typing import Any

from .watcher import Watcher

FRACTION = 0  # stands for `random.random()`, where other calls have their number of outcomes


def install(watcher: Watcher, faces: list[int], sides: int, shift: int, edges: bool) -> None:
    """Each call with this many `sides` gives the next face. Other calls stay random."""
    upcoming, others = iter(faces), random.Random(0)
    other_fraction, other_bits = others.random, others.getrandbits
    fractions_given = 0

    def is_die(outcomes: int) -> bool:
        watcher.record("random", outcomes)
        watcher.record("stack", watcher.stack())
        return outcomes == sides

    def below(self: random.Random, outcomes: int) -> int:
        choices = sys._getframe(1).f_locals.get("seq")  # the argument of `random.choice`
        if (choices and _are_sayings(choices)) or not is_die(outcomes):
            return other_bits(64) % outcomes
        face = next(upcoming, 3)
        if choices is None:
            return face - 1 + shift
        return choices.index(face) if face in list(choices) else min(face, outcomes) - 1

    def fraction(self: object = None) -> float:
        nonlocal fractions_given
        if not is_die(FRACTION):
            return other_fraction()
        fractions_given += 1
        # A die whose faces are not equally likely goes wrong near the edge of a sixth.
        offset = (0.02, 0.98)[fractions_given % 2] if edges else 0.5
        return (next(upcoming, 3) - offset) / 6

    def shuffle(choices: list[Any]) -> None:
        """A program may shuffle the faces, and take the first."""
        choices.sort(key=lambda _: other_fraction())
        if choices and not _are_sayings(choices) and is_die(len(choices)):
            choices.sort(key=str)
            choices.insert(0, choices.pop(min(next(upcoming, 3), len(choices)) - 1))

    def seed(a: Any = None, version: int = 2) -> None:
        if a is not None:
            watcher.record("seed", repr(a)[:40])

    for kind in (random.Random, random.SystemRandom):
        kind._randbelow, kind.random = below, fraction  # type: ignore[attr-defined, method-assign]
    random.random, random.seed, random.shuffle = fraction, seed, shuffle  # type: ignore[assignment]


def _are_sayings(choices: Any) -> bool:
    """Returns True for a list of remarks or colours, which a program may pick from for fun."""
    if not all(isinstance(choice, str) for choice in choices):
        return False
    faces = ("1", "one", "\u2680", "\n")  # as a digit, a word, a symbol or a drawing
    return not any(face in str(choices[0]).lower().replace("one ", "") for face in faces)
