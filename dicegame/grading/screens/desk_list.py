"""The list at the left of the marking desk."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from ...view.art.marks import query, tick
from ...view.screens.canvas import RIGHT
from ...view.screens.page import Page
from ...view.screens.scrolling import Scroll, Scroller, click_area
from ...view.shapes import Rect
from ...view.theme import AMBER, BAR, DARK_GREEN, GOLD, INK, MINT, PANEL, PAPER, PENCIL, WHITE
from ..marking import Marking
from ..questions import file_name, headline, shown_mark

A = TypeVar("A", bound=Hashable)


@dataclass(frozen=True)
class Item:
    """A student or a file, by its key."""

    student: int = 0
    hand_in: int = 0


class Line(NamedTuple):
    text: str
    item: Item | None = None  # None for a heading
    below: str = ""
    mark: str = ""
    needs_a_look: bool = False


def lines_for(marking: Marking) -> list[Line]:
    looks = [
        Line(file_name(h), Item(hand_in=h.key), "Whose is it?", "", True) for h in marking.unplaced
    ]
    missing, marked = [], []
    for result in marking.results:
        line = Line(result.student.spoken_name, Item(student=result.student.key))
        if result.look:
            looks.append(line._replace(below=headline(result), needs_a_look=True))
        elif result.mark:
            marked.append(line._replace(mark=shown_mark(result.mark)))
        else:
            missing.append(line._replace(below="A file may be theirs" * bool(result.files.maybe)))
    nobodys = [
        Line(file_name(hand_in), Item(hand_in=hand_in.key))
        for hand_in in marking.hand_ins
        if hand_in.is_settled
        and not (hand_in.owners or hand_in.moved_to)
        and (hand_in.finding.is_work or not hand_in.held)
    ]
    groups = {"Need a look": looks, "Nothing in": missing, "Marked": marked, "Nobody's": nobodys}
    return [
        line
        for title, lines in groups.items()
        if lines
        for line in (Line(f"{title} ({len(lines):,})", needs_a_look=lines is looks), *lines)
    ]


def draw_list(
    page: Page[A | Item | Scroll],
    lines: Sequence[Line],
    chosen: Item | None,
    scroller: Scroller,
    panel: Rect,
) -> None:
    page.panel(panel, BAR)
    for _, line, row in scroller.rows(page, lines, panel.grown(-6), 44, page.palette.faint):
        if line.item is None:
            colour = GOLD if line.needs_a_look else WHITE
            page.text(line.text, row.x + 10, row.cy + 3, 18, colour, bold=True)
            continue
        is_chosen, is_lit = line.item == chosen, click_area(page, line.item, row)
        if is_chosen or is_lit:
            page.box(row, PAPER if is_chosen else PANEL, 8)
        ink, soft = (INK, PENCIL) if is_chosen else (WHITE, MINT)
        badge, words = row.cut_left(40)
        if line.needs_a_look or line.mark:
            page.figure(
                badge.square(22), *((query, AMBER) if line.needs_a_look else (tick, DARK_GREEN))
            )
        used = page.text(line.mark, row.right - 8, row.cy, 16, ink, True, RIGHT, 80)
        y = row.cy - 9 if line.below else row.cy
        page.text(line.text, words.x, y, 17, ink, line.needs_a_look, width=words.w - used - 14)
        page.text(line.below, words.x, row.cy + 11, 14, soft, width=words.w - 4)
