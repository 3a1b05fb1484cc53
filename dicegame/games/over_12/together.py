"""The words and the picture for a whole class that plays Over 12 together."""

from ...model.dice import FACES
from ...view.screens.canvas import Canvas
from ...view.shapes import Rect
from ...view.theme import GOLD
from .picture import draw_cliff
from .rules import TARGET, Over12

STOPS = range(1, TARGET + 1)  # the totals that the lesson's chart covers
RISK = (
    f"Go over {TARGET}, and everyone who is still standing gets nothing for the round. "
    f"Exactly {TARGET} ends it, and they all score {TARGET}."
)


def message(turn: Over12) -> str:
    if turn.points > TARGET:
        return f"{turn.points} is over {TARGET}! Those standing get nothing."
    if turn.points == TARGET:
        return f"Exactly {TARGET}! Those standing keep it."
    if (too_much := TARGET + 1 - turn.points) > max(FACES):
        return f"Sit down to keep it. No roll can go over {TARGET} yet."
    return f"Sit down to keep it. A {too_much}{' or more' * (too_much < max(FACES))} takes it all."


def draw(page: Canvas, square: Rect, turn: Over12) -> None:
    draw_cliff(page, square, turn, GOLD, walked=turn.points / TARGET, is_cheering=turn.over)
