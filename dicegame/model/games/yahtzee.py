"""Yahtzee: thirteen rounds of up to three throws. The scoring is in `yahtzee_card`."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

from ..dice import Dice, in_hand, pick_up, put_down
from ..game import Game, Names, Options, State, leaders, with_item
from ..moves import (
    KEEP,
    ROLL,
    SCORE,
    Move,
    Moves,
    box_label,
    keep_some,
    kept_places,
    score,
    scored_box,
    verb,
)
from ..scene import Card, Cell, Row, Scene, Standing, plain_dice
from ..words import listed, quoted
from .yahtzee_card import (
    BONUS_AT,
    BOXES,
    LOWER,
    UPPER,
    UPPER_BONUS,
    YAHTZEE_BONUS,
    ScoreCard,
    allowed_boxes,
    is_joker,
)

DICE, THROWS = 5, 3
RETHROWS = (ROLL, *keep_some(tuple(range(DICE))))


@dataclass(frozen=True)
class Yahtzee(State):
    cards: tuple[ScoreCard, ...]
    table: Dice = ()
    throws: int = 0  # in this turn
    turns_taken: int = 0

    boxes_on_card = BOXES

    @property
    def seat(self) -> int:
        return self.turns_taken % len(self.cards)

    @property
    def dice(self) -> Dice:
        return self.table

    @property
    def round(self) -> int:
        return self.turns_taken // len(self.cards) + 1

    @property
    def card(self) -> ScoreCard:
        return self.cards[self.seat]

    def boxes(self) -> tuple[str, ...]:
        """Where the dice may be scored now."""
        return allowed_boxes(self.table, self.card.open_boxes) if self.throws else ()

    def moves(self) -> Moves:
        return self._moves

    @cached_property
    def _moves(self) -> Moves:
        if not self.throws:
            return (ROLL,) if self.card.open_boxes else ()
        return (*map(score, self.boxes()), *(RETHROWS if self.throws < THROWS else ()))

    def play(self, move: Move) -> Yahtzee:
        if verb(move) != SCORE:
            return replace(self, table=pick_up(self.table or in_hand(DICE), kept_places(move)))
        cards = with_item(self.cards, self.seat, self.card.fill(scored_box(move), self.table))
        return Yahtzee(cards, self.table, turns_taken=self.turns_taken + 1)

    def land(self, faces: Dice) -> Yahtzee:
        return replace(self, table=put_down(self.table, faces), throws=self.throws + 1)

    def scores(self) -> tuple[int, ...]:
        return tuple(card.total for card in self.cards)

    def winners(self) -> tuple[int, ...]:
        return leaders([(total,) if total else None for total in self.scores()])

    def why_not(self, move: Move) -> str:
        if not self.throws:
            return ""
        if verb(move) != SCORE:
            return (
                "score a box now"
                if self.throws == THROWS
                else "hold at most four dice, or score a box"
            )
        box = scored_box(move)
        if box not in BOXES:
            return f"there is no box {quoted(box)}; the open ones are {listed(self.boxes())}"
        if box in self.card.filled:
            return f"{box_label(box)} is already filled"
        return f"this joker must go in {listed(map(box_label, self.boxes()), 'or')}"

    # What to show

    def note(self) -> str:
        return "" if self.throws else str(self.cards[self.seat - 1].entries[-1].points)

    def scene(self, names: Names) -> Scene:
        headline, detail, prompt = f"{names[0]} goes first", "", "roll to start your turn"
        if self.throws:
            headline, detail = (
                f"{names[self.seat]}: throw {self.throws} of {THROWS}",
                self.joker_news(),
            )
            prompt = (
                "hold dice and roll, or score a box"
                if self.throws < THROWS
                else "choose a box to score"
            )
        elif self.turns_taken:
            card = self.cards[self.seat - 1]
            box, points, _ = card.entries[-1]
            headline, detail = (
                f"{names[self.seat - 1]} scores {points} in {box_label(box)}",
                bonus_news(card),
            )
        standings = tuple(Standing(str(total)) for total in self.scores())
        return Scene(
            standings, plain_dice(self.table, DICE), headline, detail, prompt, self.shown_card()
        )

    def joker_news(self) -> str:
        if not is_joker(self.table, self.card.open_boxes):
            return ""
        joker = (
            f"A joker, worth {YAHTZEE_BONUS} more!" if self.card.earns_yahtzee_bonus else "A joker!"
        )
        if (own := UPPER[self.table[0] - 1]) in self.boxes():
            return f"{joker} It must go in {box_label(own)}, as that is open."
        if self.boxes()[0] in LOWER:
            return f"{joker} Any open lower box pays in full."
        return f"{joker} Only upper boxes are left, for 0."

    def shown_card(self) -> Card:
        offered = self.boxes()

        def cell(seat: int, box: str) -> Cell:
            card = self.cards[seat]
            if box in card.filled:
                return Cell(str(card.filled[box]), round=list(card.filled).index(box) + 1)
            if seat == self.seat and box in offered:
                return Cell(str(card.entry(box, self.table).points), score(box))
            return Cell()

        def row(title: str, texts: list[str]) -> Row:
            return Row(title, tuple(map(Cell, texts)), derived=True)

        rows = [Row(box_label(b), tuple(cell(s, b) for s in range(len(self.cards)))) for b in BOXES]
        progress = [
            f"+{c.upper_bonus}" if c.upper_bonus else f"{c.upper_total} / {BONUS_AT}"
            for c in self.cards
        ]
        rows.insert(len(UPPER), row(f"{UPPER_BONUS} bonus at {BONUS_AT}", progress))
        rows.append(row("Yahtzee bonus", [str(card.yahtzee_bonus or "") for card in self.cards]))
        return Card((*rows, row("Total", [str(total) for total in self.scores()])))


def bonus_news(card: ScoreCard) -> str:
    """The bonuses that the card's latest entry earned."""
    news = [f"{YAHTZEE_BONUS} for another Yahtzee"] if card.entries[-1].bonus else []
    if card.upper_bonus > ScoreCard(card.entries[:-1]).upper_bonus:
        news.append(f"{UPPER_BONUS} for reaching {BONUS_AT}")
    return f"Plus {listed(news)}!" if news else ""


def rules(options: Options) -> list[str]:
    return [
        "Each turn, throw five dice up to three times, holding any you like. Then fill one of "
        "your 13 boxes, even if it scores 0. The highest total wins.",
        f"Ones to Sixes score that face, with {UPPER_BONUS} more if they total {BONUS_AT}.",
        "Three or four of a kind, and Chance, score all five dice. Full house 25, four in a row "
        "30, five in a row 40, five alike (Yahtzee) 50.",
        f"Five alike with the Yahtzee box filled is a joker, worth {YAHTZEE_BONUS} more if that "
        "box holds 50. It must go in its own upper box; failing that, any lower box, which pays "
        "in full; failing that, an upper box for 0.",
    ]


GAME = Game(lambda players, options: Yahtzee((ScoreCard(),) * players), rules, (ROLL, KEEP, SCORE))
