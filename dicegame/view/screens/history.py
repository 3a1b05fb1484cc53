"""The game so far: every throw, as large as there is room for, and in pages if there is not."""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from ...presenters.history import Throw
from ...presenters.scene import ByRound
from ..fitting import short_name, text_width
from ..shapes import Rect
from ..theme import PALE_RED, PLAYER_COLOURS, SMALLEST_TEXT, WHITE
from .badges import draw_badge
from .page import CENTRE, UNCHOSEN, Button, Page, strip_width
from .position import Position
from .table_view import HistoryCommand, TableAction

HEADER, FOOT, PAGING = 38, 26, 46
SIZES = (30, 26, 22, 19)  # of a die
TIGHTEST, BETWEEN_LINES = 15, 2


class Line(NamedTuple):
    throws: tuple[tuple[float, Throw], ...] = ()  # each after its distance from the left
    label: str = ""  # at the left: a round's number
    heads: int | None = None  # the seat whose name it is, if it is only a name


class Plan(NamedTuple):
    lines: list[Line]
    size: int
    is_grid: bool


def _body(panel: Rect) -> Rect:
    return Rect(panel.x + 12, panel.y + HEADER, panel.w - 20, panel.h - HEADER - FOOT)


def is_whole_in(position: Position, panel: Rect) -> bool:
    plan = _plan(position, *_body(panel)[2:])
    return plan.size >= min(SIZES) and len(plan.lines) <= _room(_body(panel).h, plan.size)


def _room(height: float, size: int) -> int:
    return int(height / (size + BETWEEN_LINES))


@lru_cache(maxsize=4)
def _plan(position: Position, width: float, height: float) -> Plan:
    """The first arrangement that fits, or else the one to show in pages."""
    style, throws = position.scene.history, position.throws
    is_grid, has_rounds = isinstance(style, ByRound), bool(position.match.round)

    def arranged(size: int, by_player: bool) -> Plan:
        if is_grid and not by_player:
            return Plan(list(_grid(position, width)), size, True)
        shown = [_bare(throw) for throw in throws] if is_grid and style.faded_means else throws
        return Plan(list(_paragraphs(shown, width, size, by_player)), size, False)

    may_run_together = bool(style.faded_means) if is_grid else has_rounds
    tries = [(size, False) for size in SIZES]
    tries += [(size, True) for size in SIZES if may_run_together]
    for size, by_player in (*tries, (TIGHTEST, False), (TIGHTEST, has_rounds)):
        if len(throws) * size**2 > width * height or not _suits(position, width, size, by_player):
            continue
        if len((plan := arranged(size, by_player)).lines) <= _room(height, size):
            return plan
    size = next((size for size in (22, 19) if _suits(position, width, size, False)), TIGHTEST)
    return arranged(size, False)


def _bare(throw: Throw) -> Throw:
    """With no note. One that had none to begin with did nothing, and is faded."""
    return throw._replace(note="", faded=() if throw.note else tuple(range(len(throw.dice))))


def _note_size(size: int) -> int:
    return max(SMALLEST_TEXT, round(size * 0.64))


def _width(throw: Throw, size: int) -> float:
    note = text_width(throw.note, _note_size(size), throw.is_setback)
    return strip_width(len(throw.dice), size) + (note + size / 5 if note else 0)


def _columns(position: Position, width: float) -> list[Rect]:
    margin = 54 if len(position.names) < 3 else 24
    return Rect(margin, 0, width - margin, 0).columns(len(position.names), 0)


def _suits(position: Position, width: float, size: int, by_player: bool) -> bool:
    """Whether the widest throw fits its column."""
    is_grid = isinstance(position.scene.history, ByRound) and not by_player
    room = _columns(position, width)[0].w - 4 if is_grid else width
    return size == TIGHTEST or all(_width(throw, size) <= room for throw in position.throws[-200:])


def _grid(position: Position, width: float) -> Iterator[Line]:
    """A line a round, and a further line whenever a player throws again within it."""
    style, columns = position.scene.history, _columns(position, width)
    assert isinstance(style, ByRound)
    for number, throws in groupby(position.throws, lambda throw: throw.round):
        label, row = str(number), list[Throw]()
        for throw in (*throws, None):
            if row and (throw is None or throw.seat <= row[-1].seat):
                yield Line(tuple((columns[t.seat].x, t) for t in row), label)
                label, row = style.repeat_label, []
            row += [throw] if throw else []


def _paragraphs(throws: list[Throw], width: float, size: int, by_player: bool) -> Iterator[Line]:
    """One a turn, or one a player, with its throws wrapped like words."""
    if by_player:
        throws = sorted(throws, key=lambda throw: throw.seat)
    for (seat, number), own in groupby(throws, lambda t: (t.seat, 0 if by_player else t.round)):
        margin = 28 + size if number else 0
        if not number:
            yield Line(heads=seat)
        label, x, row = str(number or ""), float(margin), list[tuple[float, Throw]]()
        for throw in own:
            taken = _width(throw, size)
            if row and x + taken > width:
                yield Line(tuple(row), label)
                label, x, row = "", margin, []
            row.append((x, throw))
            x += taken + (size * 0.5 if throw.note or len(throw.dice) > 1 else size * 0.1)
        yield Line(tuple(row), label)


def draw_history(page: Page[TableAction], position: Position, panel: Rect, back: int) -> None:
    """`back` counts pages from the latest."""
    page.panel(panel, page.palette.panel)
    body = _body(panel)
    lines, size, is_grid = _plan(position, body.w, body.h)
    if len(lines) > _room(body.h, size):
        body, foot = body.cut_bottom(PAGING)
        room = _room(body.h, size)
        pages = math.ceil(len(lines) / room)
        back = min(back, pages - 1)
        lines = lines[max(0, len(lines) - (back + 1) * room) : len(lines) - back * room]
        _paging(page, foot.cut_right(8)[0].band(38), pages - back, pages)
    _heading(page, position, body, is_grid)
    pitch = min(size * 1.3, body.h / max(len(lines), 1))
    for number, line in enumerate(lines):
        _line(
            page, position, line, body._replace(y=body.y + number * pitch, h=pitch), size, is_grid
        )
    legend = _legend(position, lines) if lines else "Every throw will be noted here."
    page.text(legend, body.x, panel.bottom - 14, SMALLEST_TEXT, page.palette.soft, width=body.w)


def _heading(page: Page[TableAction], position: Position, body: Rect, is_grid: bool) -> None:
    y = body.y - 17
    if not is_grid:
        page.text("Every throw", body.x, y, 17, bold=True)
        return
    is_roomy = len(position.names) < 3
    page.text("Round" if is_roomy else "#", body.x, y, SMALLEST_TEXT, page.palette.soft)
    for seat, column in enumerate(_columns(position, body.w)):
        name, colour = position.full_names[seat], PLAYER_COLOURS[seat]
        if text_width(name, SMALLEST_TEXT, bold=True) <= column.w - 6:
            page.text(name, body.x + column.x, y, 18, colour, bold=True, width=column.w - 6)
        else:
            draw_badge(page, position, seat, body.x + column.x + 13, y, 26)


def _line(
    page: Page[TableAction], position: Position, line: Line, row: Rect, size: int, is_grid: bool
) -> None:
    if line.heads is not None:
        name = short_name(position.full_names[line.heads], row.w, _note_size(size), bold=True)
        page.text(name, row.x, row.cy, _note_size(size), PLAYER_COLOURS[line.heads], bold=True)
        return
    page.text(line.label, row.x, row.cy, SMALLEST_TEXT, page.palette.soft)
    if line.label and not is_grid:
        draw_badge(page, position, line.throws[0][1].seat, row.x + 23 + size / 2, row.cy, size)
    for x, throw in line.throws:
        if throw.is_setback:
            frame = Rect(row.x + x - 2, row.y, _width(throw, size) + 5, row.h).band(size + 2)
            page.box(frame, PALE_RED, 4)
            page.box(frame, page.palette.bar, 4, inset=1)
        end = page.strip(row.x + x, row.cy, size, throw.dice, throw.faded)
        colour = PALE_RED if throw.is_setback else WHITE
        page.text(throw.note, end + size / 5, row.cy, _note_size(size), colour, throw.is_setback)


def _legend(position: Position, lines: list[Line]) -> str:
    throws, style = [throw for line in lines for _, throw in line.throws], position.scene.history
    meanings = []
    if any(throw.faded for throw in throws):
        meanings.append(f"Faded: {style.faded_means}")
    if any(throw.is_setback for throw in throws):
        meanings.append(f"Boxed: {style.boxed_means}")
    return "  ·  ".join(meanings)


def _paging(page: Page[TableAction], row: Rect, number: int, pages: int) -> None:
    earlier, middle, later = row.columns(3, 6)
    page.button(
        Button(HistoryCommand.EARLIER, "Earlier", (), UNCHOSEN, number > 1, True), earlier, 16
    )
    page.text(
        f"{number} of {pages}", middle.cx, middle.cy, 15, page.palette.soft, False, CENTRE, middle.w
    )
    page.button(
        Button(HistoryCommand.LATER, "Later", (), UNCHOSEN, number < pages, True), later, 16
    )
