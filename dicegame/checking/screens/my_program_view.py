"""The results of "Check my program": the list of checks, and a card for the selected one."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from ...model.catalogue import Listing
from ...view.fitting import text_width
from ...view.screens.canvas import CENTRE, RIGHT
from ...view.screens.page import AnyPage, Button, Page, unless
from ...view.screens.scrolling import Scroll, Scroller, click_area
from ...view.shapes import Rect
from ...view.theme import GOLD_PALE, INK, PAPER, PENCIL, WHITE
from ..report import Report, Trial
from ..wording import STYLE_IS_APART, RuleResult, tally
from .checklist import Entry, Kept, More
from .listing_view import draw_code
from .report_view import (
    STEP_BAR,
    Enlarge,
    ShowStep,
    draw_heading,
    draw_trial,
    draw_verdict,
    flat_button,
)

LIST_WIDTH, LIST_ROW, LIST_HEADING = 320, 36, 52


class Command(Enum):
    CHOOSE = auto()
    CHANGE = auto()
    CHECK = auto()
    SAVE = auto()
    HANDOUTS = auto()
    UP = auto()
    DOWN = auto()


@dataclass(frozen=True)
class Select:
    key: str


@dataclass(frozen=True)
class Passes:
    count: int


Action = Command | Select | Passes | Listing | ShowStep | Enlarge | Scroll


def regions(page: AnyPage) -> tuple[Rect, Rect, Rect]:
    """Returns the places of the list, the main button and the card."""
    body = page.body._replace(y=page.body.y - 6, h=page.body.h + 12)
    left, card = body.cut_left(LIST_WIDTH, gap=14)
    panel, button = left.cut_bottom(52, gap=10)
    return panel, button._replace(h=48), card


def rows_that_fit(panel: Rect) -> int:
    return int(_list_area(panel).h / LIST_ROW)


def _list_area(panel: Rect) -> Rect:
    return panel.narrowed(8).cut_top(LIST_HEADING)[1].cut_bottom(8)[0]


def draw_list(
    page: Page[Action],
    report: Report,
    rows: Sequence[Entry],
    selected: str,
    scroller: Scroller,
    panel: Rect,
) -> None:
    page.text(tally(report), panel.x + 16, panel.y + 29, 22, bold=True, width=panel.w - 32)
    page.shortcut(Command.UP, "Up")
    page.shortcut(Command.DOWN, "Down")
    for _, entry, row in scroller.rows(page, rows, _list_area(panel), LIST_ROW, page.palette.faint):
        if entry.about is None:
            page.text(entry.title, row.x + 8, row.cy + 3, 17, bold=True)
            continue
        is_selected = entry.key == selected
        if click_area(page, Select(entry.key), row) or is_selected:
            page.box(row, PAPER if is_selected else page.palette.felt, 8)
        mark = Rect(row.x + 10, row.cy - 11, 22, 22)
        if entry.verdict:
            draw_verdict(page, entry.verdict, mark)
        else:
            page.box(mark.square(10), PENCIL if is_selected else page.palette.faded, 5)
        ink = page.palette.soft if isinstance(entry.about, More) else INK if is_selected else WHITE
        room = row.w - 48
        page.text(_label(entry, room), row.x + 42, row.cy, 16, ink, is_selected, width=room)


def _label(entry: Entry, room: float) -> str:
    """A broken rule is named by what broke it, where that fits."""
    if isinstance(entry.about, RuleResult):
        message = entry.about.remarks[0].message.rstrip(".")
        return message if text_width(message, 15, bold=True) <= room else entry.title
    return entry.title


def draw_card(page: Page[Action], report: Report, entry: Entry, step: int, card: Rect) -> None:
    """`step` is a step of a trial, or the index of a remark."""
    page.panel(card)
    box = card.narrowed(20).band(card.h - 26)
    if isinstance(entry.about, Trial):
        draw_trial(page, report, entry.about, step, box)
    elif isinstance(entry.about, RuleResult):
        _draw_broken_rule(page, report, entry.about, step, box)
    elif isinstance(entry.about, Kept):
        box = draw_heading(page, entry.title, STYLE_IS_APART, box)
        for number, title in enumerate(entry.about.titles):
            y = box.y + 20 + 38 * number
            draw_verdict(page, "right", Rect(box.x, y - 11, 22, 22))
            page.text(title, box.x + 34, y, 18, INK, width=box.w - 34)


def _draw_broken_rule(
    page: Page[Action], report: Report, rule: RuleResult, index: int, box: Rect
) -> None:
    remark, count = rule.remarks[index], len(rule.remarks)
    box = draw_heading(
        page, remark.message, f"The sheet's rule: {rule.title}. {STYLE_IS_APART}", box
    )
    if count > 1:
        box, bar = box.cut_bottom(STEP_BAR, gap=8)
        page.text(
            f"Remark {index + 1} of {count}", bar.right - 244, bar.cy, 15, PENCIL, align=RIGHT
        )
        buttons = [
            Button(
                ShowStep(index - 1, "Left"),
                "‹ Previous",
                ("Left",),
                why_not=unless(index, "This is the first remark."),
                repeats=True,
            ),
            Button(
                ShowStep(index + 1, "Right"),
                "Next ›",
                ("Right",),
                why_not=unless(index < count - 1, "This is the last remark."),
                repeats=True,
            ),
        ]
        for button, rect in zip(buttons, bar.cut_right(230)[1].columns(2, 10), strict=True):
            flat_button(page, button, rect)
    draw_code(page, report.source, box, [remark.line], GOLD_PALE)


def draw_message(page: AnyPage, title: str, text: str) -> None:
    panel, _, card = regions(page)
    page.fitted("The checks will be listed here.", panel.grown(-20), 17, page.palette.soft)
    page.panel(card)
    page.text(title, card.cx, card.cy - 50, 26, INK, True, CENTRE, card.w - 60)
    page.paragraph(
        text, Rect(card.x + 60, card.cy - 16, card.w - 120, 160), 18, PENCIL, align=CENTRE
    )
