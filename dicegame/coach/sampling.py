"""Throws for trial games, which are never recorded."""

import random

from ..model.dice import FACES, Dice


def throw_dice(rng: random.Random, count: int) -> Dice:
    return tuple(rng.choices(FACES, k=count))
