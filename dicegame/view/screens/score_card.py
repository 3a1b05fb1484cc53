"""A score card, with a column for each player."""

from ...presenters.scene import Card, Cell
from ..fitting import short_name
from ..shapes import Rect
from ..theme import FELT, GOLD, GOLD_PALE, INK, PAPER_LIT, PAPER_SHADE, PENCIL, SMALLEST_TEXT
from .page import CENTRE, RIGHT, Button, Page
from .standings import seat_status
from .table_view import MakeMove, TableAction, TableView

LABELS, HEADER = 146, 46


def draw_card(page: Page[TableAction], view: TableView, card: Card, area: Rect) -> None:
    match = view.match
    page.panel(area)
    inner = Rect(area.x + LABELS, area.y + 8, area.w - LABELS - 8, area.h - 16)
    columns = inner.columns(len(match.names), 0)
    for seat, column in enumerate(columns):
        if status := seat_status(match, seat):
            page.box(column, GOLD_PALE, 10)
            page.tag(status, column.cx, area.y)
        name = short_name(match.names[seat], column.w - 6, SMALLEST_TEXT, bold=True)
        page.text(name, column.cx, area.y + 29, 17, INK, True, CENTRE, column.w - 6)
    pitch = (inner.bottom - area.y - HEADER) / len(card.rows)
    for number, row in enumerate(card.rows):
        y, last = area.y + HEADER + number * pitch, number == len(card.rows) - 1
        page.rule(area.x + 14, y, area.w - 28)
        colour, size = (PENCIL, 15) if row.derived and not last else (INK, 19 if last else 16)
        page.text(row.label, area.x + 18, y + pitch / 2, size, colour, last, width=LABELS - 20)
        for cell, column in zip(row.cells, columns, strict=True):
            slot = Rect(column.cx - 32, y + 3, 64, pitch - 5)
            if cell.move:
                _offer(page, view, cell, slot)
            else:
                page.text(cell.text, slot.cx, slot.cy, size, colour, last, CENTRE, column.w - 4)
            if cell.round and match.over:
                page.text(
                    f"r{cell.round}", slot.cx + 41, slot.cy, SMALLEST_TEXT, PENCIL, align=RIGHT
                )


def _offer(page: Page[TableAction], view: TableView, cell: Cell, slot: Rect) -> None:
    """An open box, showing what it would score."""
    assert cell.move is not None
    button = Button(MakeMove(cell.move), cell.text)
    lit = view.asks_person and page.live_area(button, slot, 6, INK, PAPER_LIT)
    slot = page.sunk(button.action, slot)
    scores, best = cell.text != "0", view.is_best(cell.move)
    text = f"+{cell.text}" if scores else cell.text
    if best:
        slot, text = Rect(slot.x - 8, slot.y, slot.w + 16, slot.h), f"Best {text}"
    page.box(slot, FELT if scores or best else PAPER_SHADE, 6)
    page.box(slot, GOLD if lit or best else PAPER_LIT, 6, inset=1)
    colour = INK if lit or best else FELT if scores else PENCIL
    page.text(text, slot.cx, slot.cy, 15, colour, scores or best, CENTRE, slot.w - 6)
