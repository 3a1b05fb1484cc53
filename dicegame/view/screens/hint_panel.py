"""The hint panel: the reason, the dice that the reason mentions, and then the numbers."""

from ...presenters.hints import Hint, Line
from ...presenters.reasons import Group
from ..fitting import wrapped
from ..shapes import Rect
from ..theme import DARK_GREEN, DARK_RED, INK, PAPER_SHADE, PENCIL, PENCIL_FAINT
from .canvas import RIGHT, strip_width
from .page import AnyPage
from .table_view import TableView

LINE, GAP = 30, 8
# (text size, die size), from largest to smallest. The last pair leaves the dice out.
SIZES = ((24, 42), (22, 40), (20, 34), (19, 30), (18, 26), (17, 22), (16, 20), (15, 18), (15, 0))


def draw_hint(page: AnyPage, view: TableView, panel: Rect) -> None:
    body = panel.grown(-16)
    if view.hint is None:
        page.panel(panel._replace(h=110))
        page.text("Working out the odds…", body.x, body.y + 20, 19, INK, bold=True)
        page.progress_bar(Rect(body.x, body.y + 50, body.w, 14), view.thinking or 0)
        return
    hint = view.hint.words
    heading = len(wrapped(hint.heading, body.w, 15)) * 21 if hint.heading else 0
    below = heading + len(hint.lines) * LINE
    fitting = (s for s in SIZES if _height(hint, body.w, *s) <= body.h - below - 4)
    size, die = next(fitting, SIZES[-1])
    body = body._replace(h=min(body.h, _height(hint, body.w, size, die) + below + 24))
    page.panel(body.grown(16))
    body, numbers = body.cut_bottom(below, gap=4)
    y = page.paragraph(hint.sentence, body.moved(0, -4), size, INK, bold=True) + 4
    for group in hint.groups if die else ():
        page.text(
            group.label,
            body.x,
            y + 11,
            16,
            DARK_RED if group.is_bad else PENCIL,
            group.is_bad,
            width=body.w,
        )
        offsets = _offsets(group, body.w, die)
        for (x, drop), dice in zip(offsets, group.throws, strict=True):
            page.strip(body.x + x, y + 24 + drop + die / 2, die, dice, on_paper=True)
        y += 24 + offsets[-1][1] + die + GAP
    if hint.tie:
        page.paragraph(hint.tie, Rect(body.x, y, body.w, body.bottom - y + 4), 15, PENCIL)
    if hint.heading:
        y = page.paragraph(hint.heading, numbers, 15, PENCIL)
        for number, line in enumerate(hint.lines):
            _line(page, line, Rect(body.x, y + 3 + number * LINE, body.w, LINE - 3))


def _offsets(group: Group, width: float, die: float) -> list[tuple[float, float]]:
    """Returns the (x, y) offset of each throw, wrapping the throws like words."""
    offsets, x, y = [], 0.0, 0.0
    for dice in group.throws:
        taken = strip_width(len(dice), die)
        if x and x + taken > width:
            x, y = 0, y + die + 4
        offsets.append((x, y))
        x += taken + (die * 0.4 if len(dice) > 1 else die * 0.1)
    return offsets


def _height(hint: Hint, width: float, size: float, die: float) -> float:
    if any(strip_width(len(dice), die) > width for group in hint.groups for dice in group.throws):
        return float("inf")
    dice = sum(24 + _offsets(group, width, die)[-1][1] + die + GAP for group in hint.groups if die)
    tie = len(wrapped(hint.tie, width, 15)) * 21 if hint.tie else 0
    return len(wrapped(hint.sentence, width, size, True)) * size * 1.4 + dice + tie


def _line(page: AnyPage, line: Line, row: Rect) -> None:
    words, bar = row.cut_bottom(6)
    taken = page.text(line.value, row.right, words.cy, 17, INK, line.is_best, RIGHT)
    page.text(line.move, row.x, words.cy, 17, INK, line.is_best, width=row.w - taken - 8)
    page.box(bar, PAPER_SHADE, 3)
    if line.share * bar.w > 1:
        page.box(
            bar._replace(w=bar.w * line.share), DARK_GREEN if line.is_best else PENCIL_FAINT, 3
        )
