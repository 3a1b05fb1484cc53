"""The large dice on the table: blank, rolling, landed or held."""

import math
from collections.abc import Sequence

from ...presenters.scene import Die
from ...presenters.selection import Holdable, holdable_dice
from ..shapes import Face, Rect
from ..theme import GOLD, INK, PAPER, PENCIL, WHITE
from .canvas import CENTRE, DIE_CORNER, Canvas
from .page import Button, Page
from .table_view import Pick, TableAction, TableView

GAP, ABOVE, BELOW, LIFT = 14, 30, 30, 6  # ABOVE and BELOW leave room for a die's labels
ROLL_FRAMES = ((5, 22), (2, -14), (6, 12), (3, -22), (4, 16), (1, -10))  # (face, tilt)
FRAMES_PER_ROLL, ROLL_DISTANCE = 9, 70
RESTING_TILTS = (3, -2, 2, -3, 2, -2)  # for a die that is not held, by its index


def slots_for(count: int, area: Rect, largest: float, above: float, below: float) -> list[Rect]:
    """Returns a square for each die: in one row, or in two if that makes the dice much larger."""

    def side_in(rows: int) -> float:
        across = math.ceil(count / rows)
        return min(
            largest,
            (area.w + GAP) / across - GAP,
            area.h / rows - above - below - (rows - 1) * 2,
        )

    if not count:
        return []
    rows = 2 if count > 3 and side_in(2) > 1.12 * side_in(1) else 1
    side, across = int(side_in(rows)), math.ceil(count / rows)
    between = min(GAP, area.h - rows * (above + side + below))
    pitch = above + side + below + between
    gap = min(GAP * 1.6, (area.w - across * side) / max(across - 1, 1))
    slots = []
    for row in range(rows):
        in_row = min(across, count - row * across)
        y = area.cy - (rows * pitch - between) / 2 + row * pitch + above
        line = area.centred(in_row * (side + gap) - gap)._replace(y=y, h=side)
        slots += line.columns(in_row, gap)
    return slots


def draw_unthrown_die(page: Canvas, rect: Rect) -> None:
    page.box(rect.moved(0, 5), page.palette.bar, rect.w * DIE_CORNER)
    page.box(rect, PAPER, rect.w * DIE_CORNER)
    page.text("?", rect.cx, rect.cy, round(rect.h / 2), PENCIL, bold=True, align=CENTRE)


def draw_rolling_die(page: Canvas, rect: Rect, done: float, place: int = 0) -> None:
    """Draws a die rolling in from the left, bouncing lower and turning slower as it goes."""
    remaining = 1 - done
    number, tilt = ROLL_FRAMES[
        (int((1 - remaining**1.5) * FRAMES_PER_ROLL) + place) % len(ROLL_FRAMES)
    ]
    bounce = abs(math.cos((done * 2.5 + place * 0.13) * math.pi)) * remaining * rect.h * 0.22
    where = rect.grown(-rect.w * 0.1).moved(-ROLL_DISTANCE * remaining**2, -bounce)
    page.shapes.append(Face(where, number, tilt=tilt))


class DiceDrawer:
    def __init__(
        self, page: Page[TableAction], view: TableView, dice: Sequence[Die], colour: str
    ) -> None:
        self._page, self._view, self._dice, self._colour = page, view, dice, colour
        is_live = view.replay_of is None or view.hint is not None
        self._holdable = holdable_dice(view.match.state) if is_live else Holdable()
        self.drawn: list[Rect] = []
        self.highlights_scoring = True

    def draw(self, place: int, rect: Rect, caption: str | None, labelled: bool) -> None:
        page, die = self._page, self._dice[place]
        self.drawn.append(rect)
        if die.face is not None:
            self._landed(place, die if labelled else die._replace(locked=False), rect)
            self._caption(die.caption if caption is None else caption, die.counts, rect)
        elif self._view.rolling and self._view.rolling.done is not None:
            draw_rolling_die(page, rect, self._view.rolling.done, place)
        else:
            draw_unthrown_die(page, rect)

    def _landed(self, place: int, die: Die, rect: Rect) -> None:
        assert die.face is not None
        page, view, holdable = self._page, self._view, self._holdable
        radius, label, lit = rect.w * DIE_CORNER, self._label(place, die), False
        cannot_hold = holdable.in_use and not label and place not in holdable.optional
        top = rect.y - LIFT - 16
        if label:
            rect = rect.moved(0, -LIFT)
        if place in holdable.optional and view.is_live:
            button = Button(Pick(place), "", (str(place + 1),), toggles=True)
            lit = page.live_area(button, rect.grown(3), radius + 3)
            rect = page.sunk(Pick(place), rect, 3)
            if page.pointer.by_keyboard and not label and place < 9:
                page.text(f"key {place + 1}", rect.cx, top + 6, 14, page.palette.soft, align=CENTRE)
        is_held = self._is_held(place) and not self._is_locked(die)
        ring = page.palette.faded if label else None
        # While dice can be held, a ring on a scoring die would make it look held.
        if die.counts and die.caption and self.highlights_scoring and not holdable.in_use:
            ring = GOLD
        if is_held or lit:
            ring = self._colour if is_held else WHITE
        if ring:
            page.box(rect, ring, radius, inset=-4)
            page.face(rect.x, rect.y, rect.w, die.face)
        else:
            tilt = 0 if cannot_hold else RESTING_TILTS[place % len(RESTING_TILTS)]
            if not cannot_hold:
                page.box(rect.moved(0, 6), page.palette.bar, radius, inset=1)
            page.shapes.append(Face(rect, die.face, cannot_hold, tilt))
        words, colour = (
            "Can't hold" if cannot_hold else label,
            WHITE if is_held else page.palette.soft,
        )
        page.text(words, rect.cx, top, 16, colour, bool(label), CENTRE, rect.w + GAP - 2)

    def _is_locked(self, die: Die) -> bool:
        return die.locked and not self._view.match.over

    def _is_held(self, place: int) -> bool:
        return place in self._view.picks & self._holdable.optional

    def _label(self, place: int, die: Die) -> str:
        if self._is_locked(die):
            return "Locked"
        if self._is_held(place):
            return "Held"
        return "Stays" if place in self._holdable.required else ""

    def _caption(self, caption: str, counts: bool, rect: Rect) -> None:
        page, y = self._page, rect.bottom + 20
        if caption and counts:
            page.tag(caption, rect.cx, y, GOLD, INK)
        else:
            page.text(caption, rect.cx, y, 16, page.palette.soft, False, CENTRE, rect.w + GAP - 2)
