"""Large sweeps run as a seeded sample. DICEGAME_FULL=1 runs each of them whole."""

import os

from .games import SIZES, VARIANTS

FULL = bool(os.environ.get("DICEGAME_FULL"))


def sampled(sample, whole):
    return whole if FULL else sample


def _two_sizes_of_each_variant():
    """Yields the fullest table, and one smaller table whose size changes with the variant."""
    for number, variant in enumerate(VARIANTS):
        *smaller, fullest = (size for size in SIZES if size[:2] == variant)
        if smaller:
            yield smaller[number % len(smaller)]
        yield fullest


SAMPLED_SIZES = sampled(list(_two_sizes_of_each_variant()), SIZES)
