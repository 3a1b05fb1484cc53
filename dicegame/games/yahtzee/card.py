"""The Yahtzee score card: what each box scores, the bonuses and the joker."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

from ...model.dice import Dice, longest_run

UPPER = ("ones", "twos", "threes", "fours", "fives", "sixes")
LOWER = (
    "three-of-a-kind",
    "four-of-a-kind",
    "full-house",
    "small-straight",
    "large-straight",
    "yahtzee",
    "chance",
)
BOXES = UPPER + LOWER
YAHTZEE = "yahtzee"
FIXED = {"full-house": 25, "small-straight": 30, "large-straight": 40, YAHTZEE: 50}
BONUS_AT, UPPER_BONUS, YAHTZEE_BONUS = 63, 35, 100


@cache
def points(box: str, dice: Dice, joker: bool = False) -> int:
    """Returns what the dice score in a box, not counting bonuses."""
    if box in UPPER:
        face = UPPER.index(box) + 1
        return face * dice.count(face)
    sets = sorted(map(dice.count, set(dice)))
    qualifies = {
        "three-of-a-kind": sets[-1] >= 3,
        "four-of-a-kind": sets[-1] >= 4,
        "full-house": sets == [2, 3],
        "small-straight": longest_run(dice) >= 4,
        "large-straight": longest_run(dice) >= 5,
        YAHTZEE: sets == [5],
        "chance": True,
    }[box]
    return FIXED.get(box, sum(dice)) if qualifies or joker else 0


def is_joker(dice: Dice, open_boxes: Collection[str]) -> bool:
    return len(set(dice)) == 1 and YAHTZEE not in open_boxes


def allowed_boxes(dice: Dice, open_boxes: tuple[str, ...]) -> tuple[str, ...]:
    """Returns the open boxes. A joker must use its upper box if open, else a lower box if any."""
    if not is_joker(dice, open_boxes):
        return open_boxes
    own = UPPER[dice[0] - 1]
    lower = tuple(box for box in open_boxes if box in LOWER)
    return (own,) if own in open_boxes else lower or open_boxes


class Entry(NamedTuple):
    box: str
    points: int
    bonus: int  # for an extra Yahtzee


@dataclass(frozen=True)
class ScoreCard:
    entries: tuple[Entry, ...] = ()  # one entry per round

    @cached_property
    def filled(self) -> dict[str, int]:
        return {entry.box: entry.points for entry in self.entries}

    @cached_property
    def open_boxes(self) -> tuple[str, ...]:
        return tuple(box for box in BOXES if box not in self.filled)

    @property
    def upper_total(self) -> int:
        return sum(self.filled.get(box, 0) for box in UPPER)

    @property
    def upper_bonus(self) -> int:
        return UPPER_BONUS if self.upper_total >= BONUS_AT else 0

    @property
    def earns_yahtzee_bonus(self) -> bool:
        return bool(self.filled.get(YAHTZEE))

    @property
    def yahtzee_bonus(self) -> int:
        return sum(entry.bonus for entry in self.entries)

    @property
    def total(self) -> int:
        return sum(self.filled.values()) + self.upper_bonus + self.yahtzee_bonus

    def entry(self, box: str, dice: Dice) -> Entry:
        joker = is_joker(dice, self.open_boxes)
        bonus = YAHTZEE_BONUS if joker and self.earns_yahtzee_bonus else 0
        return Entry(box, points(box, dice, joker), bonus)

    def fill(self, box: str, dice: Dice) -> ScoreCard:
        return ScoreCard((*self.entries, self.entry(box, dice)))
