"""Code and transcripts, a row at a time, with the rows that matter highlighted."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

from ...view.fitting import shortened, text_width, wrapped
from ...view.screens.canvas import RIGHT
from ...view.screens.page import AnyPage
from ...view.shapes import Rect
from ...view.theme import CHART, DARK_GREEN, INK, PAPER_LIT, PENCIL
from ..wording import Said, lines_of

PINK = "#fde3dc"
TYPED = CHART[0]
SIZE, ROW = 15, 22
GUTTER = 52  # for the line numbers
COLUMN = 0.5 * SIZE  # a space is too narrow to show indentation, so each counts for this much
MAX_LINE_LENGTH = 400
POINTER = "‹ look here"


class CodeRow(NamedTuple):
    line: int
    indent: float
    text: str
    is_first: bool  # a long line takes several rows
    is_comment: bool


@lru_cache(maxsize=4)
def code_rows(source: str, width: float) -> tuple[CodeRow, ...]:
    """Returns the rows that the source takes in a list of this width."""
    rows, room = [], width - GUTTER - 8
    for number, line in enumerate(lines_of(source), start=1):
        text = line.strip()[:MAX_LINE_LENGTH]
        indent = min((len(line) - len(line.lstrip())) * COLUMN, room / 2)
        pieces: Sequence[str] = [text]
        if text_width(text, SIZE) > room - indent:
            pieces = wrapped(text, room - indent - 2 * COLUMN, SIZE)
        rows += [
            CodeRow(number, indent + 2 * COLUMN * bool(n), piece, not n, text.startswith("#"))
            for n, piece in enumerate(pieces)
        ]
    return tuple(rows)


def row_of_line(rows: Sequence[CodeRow], line: int) -> int:
    """Returns the index of the line's first row. A syntax error may be past the last line."""
    return next((n for n, row in enumerate(rows) if row.line >= line), max(0, len(rows) - 1))


def draw_code_row(page: AnyPage, row: CodeRow, rect: Rect, highlight: str = "") -> None:
    if highlight:
        page.box(rect, highlight)
    if row.is_first:
        x = rect.x + GUTTER - 14
        page.text(
            str(row.line), x, rect.cy, 14, INK if highlight else PENCIL, bool(highlight), RIGHT
        )
    colour = DARK_GREEN if row.is_comment else INK
    page.text(row.text, rect.x + GUTTER + row.indent, rect.cy, SIZE, colour)


def draw_code(
    page: AnyPage, source: str, box: Rect, lines: Collection[int] = (), highlight: str = PINK
) -> None:
    """Draws as much of the source as fits, around the first of the highlighted lines."""
    page.box(box, PAPER_LIT, 8)
    count = max(1, int((box.h - 8) / ROW))
    area = box.narrowed(4).band(count * ROW)
    rows = code_rows(source, area.w)
    top = max(
        0, min(row_of_line(rows, min(lines, default=1)) - (count - 1) // 2, len(rows) - count)
    )
    for row, rect in zip(rows[top:], area.rows(count, 0), strict=False):
        draw_code_row(page, row, rect, highlight if row.line in lines else "")
        room = rect.w - GUTTER - row.indent - text_width(row.text, SIZE)
        if row.line in lines and row.is_first and room > text_width(POINTER, 14) + 30:
            page.text(POINTER, rect.right - 10, rect.cy, 14, PENCIL, align=RIGHT)


def transcript_rows(said: Sequence[Said], width: float) -> list[Said]:
    """Returns the rows that a transcript takes in a list of this width, without blank lines."""
    rows = []
    for step, printed, typed in said:
        text, room = printed[:MAX_LINE_LENGTH].rstrip(), width - 24 - 60 * bool(typed)
        if text or typed:
            *others, last = [text] if text_width(text, SIZE) <= room else wrapped(text, room, SIZE)
            rows += [*(Said(step, piece) for piece in others), Said(step, last, typed)]
    return rows


def draw_transcript_row(page: AnyPage, row: Said, rect: Rect, highlight: str = "") -> None:
    if highlight:
        page.box(rect, highlight)
    x = rect.x + 12
    x += page.text(row.printed, x, rect.cy, SIZE, INK) + 6 * bool(row.printed)
    page.text(shortened(row.typed, rect.right - x - 6, SIZE, True), x, rect.cy, SIZE, TYPED, True)
