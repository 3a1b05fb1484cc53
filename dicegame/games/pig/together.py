"""The words and the picture for a whole class that plays Pig together."""

from ...view.screens.canvas import Canvas
from ...view.shapes import Rect
from .emblem import pig_face, pig_head
from .picture import mood
from .rules import Pig

STOPS = range(2, 41)  # the totals that the lesson's chart covers
RISK = "Roll a 1, and everyone who is still standing gets nothing for the round."


def message(turn: Pig) -> str:
    if turn.over:
        return "A 1! Those standing get nothing."
    return "Sit down to keep it. A 1 takes it all."


def draw(page: Canvas, square: Rect, turn: Pig) -> None:
    page.figure(square, pig_head)
    page.figure(square, pig_face, mood(turn))
