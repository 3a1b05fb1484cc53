"""Yahtzee: thirteen rounds of up to three throws. The scoring is in card.py."""

from __future__ import annotations

from dataclasses import dataclass, replace

from ...model.dice import Dice
from ...model.game import Game, Options
from ...model.moves import KEEP, ROLL, Move, Moves, keep_some, move_arguments, verb
from ...model.state import State, in_rounds
from ...model.turn import Turn
from .card import ScoreCard, allowed_boxes

SCORE = "score"
DICE, THROWS = 5, 3
EMPTY_CARD = ScoreCard()
RETHROWS = (ROLL, *keep_some(tuple(range(DICE))))


@dataclass(frozen=True)
class Yahtzee(Turn):
    """Throw five dice up to three times, holding any you like, and then fill a box."""

    card: ScoreCard = EMPTY_CARD
    throws: int = 0

    dice_count = DICE

    def land(self, faces: Dice) -> Yahtzee:
        return replace(super().land(faces), throws=self.throws + 1)

    def boxes(self) -> tuple[str, ...]:
        """Returns the boxes in which the dice may be scored."""
        return allowed_boxes(self.dice, self.card.open_boxes)

    def choices(self) -> Moves:
        scoring = tuple(map(score_in, self.boxes()))
        return scoring + RETHROWS if self.throws < THROWS else scoring

    def play(self, move: Move) -> Yahtzee:
        if verb(move) == SCORE:
            (box,) = move_arguments(move)
            return replace(self, card=self.card.fill(box, self.dice), stopped=True)
        return super().play(move)

    def score(self) -> int:
        return self.card.total

    def next_turn(self) -> Yahtzee | None:
        return Yahtzee(card=self.card) if self.card.open_boxes else None


def score_in(box: str) -> Move:
    return f"{SCORE} {box}"


def start(players: int, options: Options) -> State:
    return in_rounds([Yahtzee()] * players)


GAME = Game(start, verbs=(ROLL, KEEP, SCORE))
