"""A score card, with a column for each player and the dice behind each filled box."""

import math

from ...model.moves import KEEP, ROLL, Move, Moves, verb
from ...presenters.scene import Card, Cell, Row
from ..art.marks import crown
from ..fitting import short_name
from ..shapes import Rect
from ..theme import (
    DARK_GREEN,
    GOLD,
    INK,
    MIN_TEXT_SIZE,
    PAPER,
    PAPER_LIT,
    PAPER_SHADE,
    PENCIL,
    mixed,
)
from .badges import draw_badge, draw_wins
from .canvas import CENTRE, RIGHT, strip_width
from .page import Button, Page
from .position import Position
from .seats import animated_score, has_won, is_highlighted, seat_status
from .table_view import MakeMove, TableAction, TableView

LABELS, HEADER, EDGE = 130, 50, 8
COLUMN_WIDTHS = {1: 200, 2: 172, 3: 146, 4: 134}  # by the number of players


def card_width(players: int) -> float:
    return LABELS + EDGE + players * COLUMN_WIDTHS[players]


def card_moves(moves: Moves) -> list[Move]:
    return [move for move in moves if verb(move) not in (ROLL, KEEP)]


def draw_card(
    page: Page[TableAction], view: TableView, position: Position, card: Card, area: Rect
) -> None:
    seats = position.seat_order
    page.panel(area)
    inner = Rect(area.x + LABELS, area.y + 6, area.w - LABELS - EDGE, area.h - 12)
    columns = dict(zip(seats, inner.columns(len(seats), 0), strict=True))
    for seat, column in columns.items():
        _heading(page, view, position, seat, column)
    rows = Rect(area.x + 12, area.y + HEADER, area.w - 24, inner.bottom - area.y - HEADER)
    for row, line in zip(card.rows, rows.rows(len(card.rows), 0), strict=True):
        page.rule(line.x, line.y, line.w)
        is_total = row is card.rows[-1]
        colour, size = (INK, 20) if is_total else (INK, 16) if row.filled_by else (PENCIL, 15)
        page.text(row.label, line.x, line.cy, size, colour, is_total, width=LABELS - 16)
        for seat, column in columns.items():
            slot = Rect(column.x + 6, line.y + 2, column.w - 12, line.h - 3)
            text = animated_score(view, position, seat) if is_total else row.cells[seat].text
            if row.cells[seat].move:
                _open_box(page, view, row.cells[seat], slot)
            else:
                _dice(page, position, row, seat, slot)
                page.text(text, slot.right - 2, slot.cy, size, colour, is_total, RIGHT)


def draw_large_boxes(
    page: Page[TableAction], view: TableView, position: Position, card: Card, area: Rect
) -> None:
    """Draws the boxes large enough for a finger. Each box keeps its place, filled or not."""
    seat = view.match.state.seat
    page.panel(area)
    heading, grid = area.grown(-12).cut_top(34, gap=6)
    title = f"Where does {position.names[seat]} score it?"
    page.text(title, heading.cx, heading.cy, 21, INK, True, CENTRE, heading.w)
    rows = [row for row in card.rows if row.filled_by]
    per_column = math.ceil(len(rows) / 2)
    slots = [slot for column in grid.columns(2, 8) for slot in column.rows(per_column, 8)]
    # With an odd number, the gap is at the foot of the first column, as on a paper card.
    del slots[per_column - 1 : per_column - 1 + len(rows) % 2]
    for row, slot in zip(rows, slots, strict=True):
        if (cell := row.cells[seat]).move:
            _open_box(page, view, cell, slot, row.label)
        else:
            text = f"{row.label}: {cell.text}" if cell.text else row.label
            page.text(text, slot.cx, slot.cy, 16, PENCIL, align=CENTRE, width=slot.w)


def _heading(
    page: Page[TableAction], view: TableView, position: Position, seat: int, column: Rect
) -> None:
    colour, y = position.colours[seat], column.y + 25
    status = seat_status(view, seat)
    if is_highlighted(view, seat):
        page.box(column.narrowed(3), position.chart_colours[seat], 10, inset=-3)
    page.box(column.narrowed(3), mixed(PAPER, colour, 0.18), 10)
    if status:
        page.tag(status, column.right - 4, column.y - 6, colour, align=RIGHT)
    draw_badge(page, position, seat, column.x + 21, y, 30)
    if view.shows_result and has_won(view.match, seat):
        page.figure(Rect(column.x + 2, y - 32, 32, 22), crown, tilt=12)
    name = short_name(position.full_names[seat], column.w - 44, MIN_TEXT_SIZE, bold=True)
    if (series := view.match.series).is_match:
        draw_wins(
            page, view, seat, Rect(column.x + 40, y + 2, 17 * series.first_to, 16), on_paper=True
        )
        y -= 9
    page.text(name, column.x + 41, y, 18, INK, bold=True, width=column.w - 44)


def _dice(page: Page[TableAction], position: Position, row: Row, seat: int, slot: Rect) -> None:
    if row.filled_by and (dice := position.dice_scored.get((seat, row.filled_by))):
        size = int(min(slot.h - 2, (slot.w - 25) / strip_width(len(dice), 1)))
        page.strip(slot.x, slot.cy, size, dice, on_paper=True)


def _open_box(
    page: Page[TableAction], view: TableView, cell: Cell, slot: Rect, label: str = ""
) -> None:
    """Draws an open box, showing what it would score."""
    assert cell.move is not None
    if view.rolling:
        return
    button = Button(MakeMove(cell.move), cell.text)
    lit = view.is_live and page.live_area(button, slot, 6, INK, PAPER_LIT)
    slot = page.sunk(button.action, slot)
    scores, best = cell.text != "0", view.is_best(cell.move)
    text = f"+{cell.text}" if scores else cell.text
    page.box(slot, DARK_GREEN if scores or best else PAPER_SHADE, 6)
    page.box(slot, GOLD if lit or best else PAPER_LIT, 6, inset=1)
    colour = INK if lit or best else DARK_GREEN if scores else PENCIL
    if label:
        page.text(label, slot.cx, slot.cy - 12, 18, INK, align=CENTRE, width=slot.w - 16)
        slot = slot.moved(0, 13)
    page.text(
        f"Best: {text}" if best else text, slot.cx, slot.cy, 17, colour, scores or best, CENTRE
    )
