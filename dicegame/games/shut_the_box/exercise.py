"""What a student writes for Shut the Box, and the answers that the rules give."""

import random

from ...model.moves import selections
from ...presenters.exercise import SEED, Case, Exercise, Function, throws
from .rules import TILES, shut, ways_to_shut

TOTALS = sorted({sum(dice) for dice in throws(2)})


def is_allowed(chosen: list[int], tiles: list[int], total: int) -> bool:
    return shut(chosen) in ways_to_shut(total, tuple(tiles))


def can_shut(tiles: list[int], total: int) -> bool:
    return bool(ways_to_shut(total, tuple(tiles)))


def _choices() -> list[Case]:
    """Returns choices that mostly add up, so that shut and repeated tiles are tested too."""
    rng, boxes, cases = random.Random(SEED), list(selections(TILES)), list[Case]()
    while len(cases) < 1500:
        chosen, tiles = (
            rng.choices(TILES, k=rng.randint(1, 4)),
            rng.choice([TILES, rng.choice(boxes)]),
        )
        total = sum(chosen) + rng.choice([-1, 0, 0, 0, 1])
        if total in TOTALS:
            cases.append((chosen, list(tiles), total))
    return cases


def _positions() -> list[Case]:
    """Returns every box of up to three tiles, and a sample of the others, with every total."""
    boxes = list(selections(TILES))
    larger = random.Random(SEED).sample([box for box in boxes if len(box) > 3], 40)
    # In these, a total may need four tiles, as 1 + 2 + 3 + 4 does.
    fours = [box for box in boxes if len(box) == 4 and sum(box) in TOTALS]
    chosen = [box for box in boxes if len(box) <= 3] + fours + larger
    return [(list(box), total) for box in chosen for total in TOTALS]


EXERCISE = Exercise(
    (
        Function(
            is_allowed,
            "chosen is a list of the tiles that a player wants to shut, tiles is a list of the "
            "open tiles, and total is what was thrown. Return True if every chosen tile is open, "
            "none is chosen twice, and they add up to the total. Return False if not.",
            [
                ([3, 5], [1, 3, 5, 8], 8),
                ([8], [1, 3, 5, 8], 8),
                ([1, 5], [1, 3, 5, 8], 8),
                ([2, 6], [1, 3, 5, 8], 8),
                ([3, 3], [1, 3, 5, 8], 6),
            ],
            _choices,
        ),
        Function(
            can_shut,
            "tiles is a list of the one or more open tiles, and total is what was thrown. Return "
            "True if one or more of the tiles, each used at most once, add up to exactly the "
            "total. Return False if not. It never takes more than four tiles.",
            [
                ([1, 3, 5, 8], 5),
                ([1, 3, 5, 8], 12),
                ([1, 3, 5, 8], 7),
                ([4, 9], 8),
                ([1, 2, 3, 4], 10),
            ],
            _positions,
        ),
    ),
    sample_seed=20,
    sample_choices=("shut 3 9", "shut 5", "shut 4 8", "shut 7", "shut 5", "shut 2 3"),
)
