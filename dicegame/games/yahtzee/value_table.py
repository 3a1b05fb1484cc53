"""Calculates the expected points still to come from every Yahtzee card, with best play.

Only three things about a card matter: which boxes are filled, the upper total (up to 63), and
whether an extra Yahtzee earns its bonus. Cards are solved from the fullest back to the empty
card, in batches. In the arrays of values, each column is a card.
"""

import zlib
from functools import cache
from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from ...coach.budget import Budget
from ...coach.solver import Tools, outcomes
from ...model.dice import FACES, Dice
from . import card as rules
from .card import BONUS_AT, BOXES, UPPER, YAHTZEE, ScoreCard
from .rules import DICE, THROWS

Values = NDArray[np.float32]
Indexes = NDArray[np.intp]

UPPER_TOTAL_COUNT = BONUS_AT + 1
BONUS_BIT = 1 << len(BOXES)  # set if an extra Yahtzee earns a bonus; lower bits are boxes
CARDS = 2 * BONUS_BIT * UPPER_TOTAL_COUNT
STEPS_TO_BUILD = 200_000
BATCH = 192  # small enough for the working arrays to stay in the processor's cache

# Every set of dice that can be held, by size. The last list holds the 252 different throws.
KEEPS = [list(combinations_with_replacement(FACES, size)) for size in range(DICE + 1)]
ROW = {keep: row for keeps in KEEPS for row, keep in enumerate(keeps)}
ROLLS = KEEPS[DICE]
YAHTZEE_ROWS = [ROW[(face,) * DICE] for face in FACES]


def card_index(card: ScoreCard) -> int:
    filled = sum(1 << BOXES.index(box) for box in card.filled)
    return (filled + BONUS_BIT * card.earns_yahtzee_bonus) * UPPER_TOTAL_COUNT + min(
        card.upper_total, BONUS_AT
    )


def _padded(lists: list[list[int]]) -> Indexes:
    """Returns the lists as array columns, padded with repeats, which do not change a maximum."""
    longest = max(map(len, lists))
    return np.array([items + items[:1] * (longest - len(items)) for items in lists]).T.copy()


class TurnSolver:
    """Stores the scoring rules as arrays, and uses the arrays to solve one turn."""

    def __init__(self) -> None:
        self._one_more = [
            _padded([[ROW[tuple(sorted((*keep, face)))] for face in FACES] for keep in keeps])
            for keeps in KEEPS[:-1]
        ]
        self._one_fewer = [
            _padded([sorted({ROW[k[:n] + k[n + 1 :]] for n in range(len(k))}) for k in keeps])
            for keeps in KEEPS[1:]
        ]
        self._ways = np.array([round(o * 6**DICE) for _, o in outcomes(DICE)], np.float32)
        self._lay_out_entries()
        self._lay_out_jokers()

    def _lay_out_entries(self) -> None:
        """Indexes the (box, points) entries. Entries leading to the same card share a look-up."""
        scores = [[(box, rules.points(box, dice)) for box in BOXES] for dice in ROLLS]
        entries = sorted({entry for row in scores for entry in row} | {(b, 0) for b in BOXES})
        self._entry_row = {entry: row for row, entry in enumerate(entries)}
        self._points = np.array([[points] for _, points in entries], np.float32)
        self._zeroes = np.array([self._entry_row[box, 0] for box in BOXES])
        self._scoring = _padded([[self._entry_row[e] for e in row if e[1]] for row in scores])
        effects = [self.effect(box, points) for box, points in entries]
        different = sorted(set(effects))
        self._effect_of = np.array([different.index(effect) for effect in effects])
        box, bits, gain = np.array(different, np.int32).T[:, :, None]
        boxes = np.arange(2 * BONUS_BIT, dtype=np.int32)
        # A filled box leads past the end of the table, where every value is minus infinity.
        self._next_boxes = np.where(boxes & box, CARDS, (boxes | bits) * UPPER_TOTAL_COUNT)
        self._next_upper = np.minimum(np.arange(UPPER_TOTAL_COUNT, dtype=np.int32) + gain, BONUS_AT)

    @staticmethod
    @cache
    def effect(box: str, points: int) -> tuple[int, int, int]:
        """Returns the box's bit, the bits that the entry sets, and the gain in the upper total."""
        bits, upper = divmod(
            card_index(ScoreCard((rules.Entry(box, points, 0),))), UPPER_TOTAL_COUNT
        )
        return 1 << BOXES.index(box), bits, upper

    def _lay_out_jokers(self) -> None:
        yahtzees = [ROLLS[row] for row in YAHTZEE_ROWS]
        self._jokers = np.array(
            [
                [self._entry_row[b, rules.points(b, dice, joker=True)] for dice in yahtzees]
                for b in BOXES
            ]
        )
        self._barred = np.zeros((BONUS_BIT, len(BOXES), len(FACES)), np.bool_)
        for filled in range(BONUS_BIT):
            open_boxes = tuple(box for bit, box in enumerate(BOXES) if not filled >> bit & 1)
            if YAHTZEE not in open_boxes:
                allowed = [_barred_boxes(rules.allowed_boxes(d, open_boxes)) for d in yahtzees]
                self._barred[filled] = np.array(allowed).T

    def fingerprint(self) -> int:
        """Returns a checksum of the scoring rules, so a table for other rules is never loaded."""
        bonuses = np.array([rules.UPPER_BONUS, rules.YAHTZEE_BONUS, THROWS], np.int32)
        parts = (self._points, self._scoring, self._next_upper, self._barred, bonuses)
        return zlib.crc32(b"".join(part.tobytes() for part in parts))

    def _final_throw_values(self, table: Values, cards: Indexes) -> Values:
        """Returns the value of each throw when it must be scored."""
        boxes, upper = np.divmod(cards, UPPER_TOTAL_COUNT)
        after = table.take(self._next_boxes[:, boxes] + self._next_upper[:, upper])
        entries = after.take(self._effect_of, axis=0) + self._points
        best: Values = entries.take(self._scoring, axis=0).max(axis=0)
        np.maximum(best, entries.take(self._zeroes, axis=0).max(axis=0), out=best)
        barred = self._barred[boxes % BONUS_BIT].transpose(1, 2, 0)
        jokers = np.where(barred, -np.inf, entries.take(self._jokers, axis=0)).max(axis=0)
        jokers += rules.YAHTZEE_BONUS * (boxes >= BONUS_BIT)
        best[YAHTZEE_ROWS] = np.where(boxes >> BOXES.index(YAHTZEE) & 1, jokers, best[YAHTZEE_ROWS])
        return best

    def _keep_values(self, throws: Values) -> list[Values]:
        """Returns the value of holding each set of dice, by size: the mean over one more die."""
        by_size = [throws]
        for one_more in reversed(self._one_more):
            by_size.insert(0, by_size[0].take(one_more, axis=0).sum(axis=0) / len(FACES))
        return by_size

    def _throw_values(self, keeps: list[Values]) -> Values:
        """Returns the value of each throw, which is the value of its best set of dice to hold."""
        best = keeps[0]
        for one_fewer, whole in zip(self._one_fewer, keeps[1:], strict=True):
            best = np.maximum(best.take(one_fewer, axis=0).max(axis=0), whole)
        return best

    def solve(self, table: Values, cards: Indexes) -> tuple[Values, list[list[Values]]]:
        """Returns each card's value as a turn begins, and each keep's value after each throw."""
        throws, keeps = self._final_throw_values(table, cards), []
        for _ in range(THROWS - 1):
            keeps.append(self._keep_values(throws))
            throws = self._throw_values(keeps[-1])
        return self._ways @ throws / self._ways.sum(), keeps[::-1]


@cache
def _barred_boxes(allowed: tuple[str, ...]) -> list[bool]:
    return [box not in allowed for box in BOXES]


def reachable_cards() -> Indexes:
    """Returns the index of every card that can occur in a game."""
    totals = [{0}]  # the possible upper totals, for each set of filled upper boxes
    for face in FACES:
        sums = [face * count for count in range(DICE + 1)]
        totals += [{min(t + s, BONUS_AT) for t in without for s in sums} for without in totals]
    possible = np.array(
        [[upper in reached for upper in range(UPPER_TOTAL_COUNT)] for reached in totals]
    )
    boxes = np.arange(2 * BONUS_BIT)
    boxes = boxes[(boxes < BONUS_BIT) | (boxes >> BOXES.index(YAHTZEE) & 1 == 1)]
    rows, uppers = possible[boxes % (1 << len(UPPER))].nonzero()
    cards: Indexes = boxes[rows] * UPPER_TOTAL_COUNT + uppers
    return cards


def build_table(turns: TurnSolver, budget: Budget) -> Values:
    """Returns every card's value, including the upper bonus even if it is already earned."""
    table = np.zeros(CARDS + UPPER_TOTAL_COUNT, np.float32)
    table[CARDS:] = -np.inf
    cards = reachable_cards()
    filled = np.array([bin(boxes).count("1") for boxes in range(BONUS_BIT)], np.int8)
    rounds = filled[cards // UPPER_TOTAL_COUNT % BONUS_BIT]
    full = cards[rounds == len(BOXES)]
    table[full] = rules.UPPER_BONUS * (full % UPPER_TOTAL_COUNT == BONUS_AT)
    done = len(full)
    for count in reversed(range(len(BOXES))):
        level = cards[rounds == count]
        for start in range(0, len(level), BATCH):
            batch = level[start : start + BATCH]
            table[batch] = turns.solve(table, batch)[0]
            done += len(batch)
            budget.report(done / len(cards))
    return table


def load_table(turns: TurnSolver, tools: Tools) -> Values:
    name = f"yahtzee-{turns.fingerprint():08x}"
    data = tools.tables.load(name)
    if data is not None and len(data) == 4 * (CARDS + UPPER_TOTAL_COUNT):
        return np.frombuffer(data, "<f4")
    tools.budget.spend(STEPS_TO_BUILD)
    table = build_table(turns, tools.budget)
    tools.tables.store(name, table.astype("<f4").tobytes())
    return table


def keep_value(keeps: list[Values], held: Dice) -> float:
    return float(keeps[len(held)][ROW[tuple(sorted(held))], 0])
