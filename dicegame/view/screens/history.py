"""The panel that shows every throw, split into pages if needed."""

import math

from ..fitting import short_name, text_width
from ..shapes import Rect
from ..theme import MIN_TEXT_SIZE, PALE_RED, WHITE
from .badges import draw_badge
from .canvas import CENTRE
from .history_plan import Line, body_of, columns_for, max_lines, note_size, plan_for, throw_width
from .page import FIRST_PAGE, LAST_PAGE, UNCHOSEN, Button, Page, unless
from .position import Position
from .table_view import HistoryCommand, TableAction

PAGING_HEIGHT = 46


def draw_history(page: Page[TableAction], position: Position, panel: Rect, back: int) -> None:
    """Draws the history panel. `back` is the number of pages back from the latest."""
    page.panel(panel, page.palette.panel)
    body = body_of(panel)
    lines, size, is_grid = plan_for(position, body.w, body.h)
    if len(lines) > max_lines(body.h, size):
        body, foot = body.cut_bottom(PAGING_HEIGHT)
        lines_per_page = max_lines(body.h, size)
        pages = math.ceil(len(lines) / lines_per_page)
        back = min(back, pages - 1)
        lines = lines[
            max(0, len(lines) - (back + 1) * lines_per_page) : len(lines) - back * lines_per_page
        ]
        # At the right, away from where the Roll button was.
        _paging(page, foot.cut_right(8)[0].cut_right(232)[1].band(38), pages - back, pages)
    _heading(page, position, body, is_grid)
    pitch = min(size * 1.3, body.h / max(len(lines), 1))
    for number, line in enumerate(lines):
        _line(
            page, position, line, body._replace(y=body.y + number * pitch, h=pitch), size, is_grid
        )
    legend = _legend(position, lines) if lines else "Every throw will be noted here."
    page.text(legend, body.x, panel.bottom - 14, MIN_TEXT_SIZE, page.palette.soft, width=body.w)


def _heading(page: Page[TableAction], position: Position, body: Rect, is_grid: bool) -> None:
    y = body.y - 17
    if not is_grid:
        page.text("Every throw", body.x, y, 17, bold=True)
        return
    is_roomy = len(position.names) < 3
    page.text("Round" if is_roomy else "#", body.x, y, MIN_TEXT_SIZE, page.palette.soft)
    for seat, column in enumerate(columns_for(position, body.w)):
        name, colour = position.full_names[seat], position.colours[seat]
        if text_width(name, MIN_TEXT_SIZE, bold=True) <= column.w - 6:
            page.text(name, body.x + column.x, y, 18, colour, bold=True, width=column.w - 6)
        else:
            draw_badge(page, position, seat, body.x + column.x + 13, y, 26)


def _line(
    page: Page[TableAction], position: Position, line: Line, row: Rect, size: int, is_grid: bool
) -> None:
    if line.heading_seat is not None:
        name = short_name(position.full_names[line.heading_seat], row.w, note_size(size), bold=True)
        page.text(
            name, row.x, row.cy, note_size(size), position.colours[line.heading_seat], bold=True
        )
        return
    page.text(line.label, row.x, row.cy, MIN_TEXT_SIZE, page.palette.soft)
    if line.label and not is_grid:
        draw_badge(page, position, line.throws[0][1].seat, row.x + 23 + size / 2, row.cy, size)
    for x, throw in line.throws:
        if throw.is_setback:
            frame = Rect(row.x + x - 2, row.y, throw_width(throw, size) + 5, row.h).band(size + 2)
            page.box(frame, PALE_RED, 4)
            page.box(frame, page.palette.bar, 4, inset=1)
        end = page.strip(row.x + x, row.cy, size, throw.dice, throw.faded)
        colour = PALE_RED if throw.is_setback else WHITE
        page.text(throw.note, end + size / 5, row.cy, note_size(size), colour, throw.is_setback)


def _legend(position: Position, lines: list[Line]) -> str:
    throws, style = [throw for line in lines for _, throw in line.throws], position.scene.history
    meanings = []
    if any(throw.faded for throw in throws):
        meanings.append(f"Faded: {style.faded_means}")
    if any(throw.is_setback for throw in throws):
        meanings.append(f"Red box: {style.boxed_means}")
    return "  ·  ".join(meanings)


def _paging(page: Page[TableAction], row: Rect, number: int, pages: int) -> None:
    earlier, middle, later = row.columns(3, 6)
    page.button(
        Button(
            HistoryCommand.EARLIER, "Earlier", (), UNCHOSEN, unless(number > 1, FIRST_PAGE), True
        ),
        earlier,
        16,
    )
    page.text(
        f"{number} of {pages}", middle.cx, middle.cy, 15, page.palette.soft, False, CENTRE, middle.w
    )
    page.button(
        Button(
            HistoryCommand.LATER, "Later", (), UNCHOSEN, unless(number < pages, LAST_PAGE), True
        ),
        later,
        16,
    )
