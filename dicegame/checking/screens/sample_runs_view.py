"""A sample run on the projector: the console so far, beside the totals and passes."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from ...view.fitting import text_width, wrapped
from ...view.layout import GAP, above_buttons
from ...view.screens.canvas import CENTRE
from ...view.screens.page import (
    CHOSEN,
    MAIN,
    OTHER,
    QUIET,
    SCREENSHOT,
    AppAction,
    Button,
    Page,
    unless,
)
from ...view.shapes import Rect
from ...view.theme import DARK_RED, GOLD, GOLD_PALE, INK, MINT, PANEL, PAPER, PENCIL, WHITE
from ..scenarios import TWENTY_ONE, Scenario, Turn, sheet_transcript

TEXT_SIZE, LINE_HEIGHT, BLANK_HEIGHT = 25, 36, 12
DIE_SIZE = 60


class RunsCommand(Enum):
    NEXT = auto()
    PREVIOUS = auto()
    FIRST = auto()
    LAST = auto()


@dataclass(frozen=True)
class Run:
    index: int


RunsAction = RunsCommand | Run


def draw_sample_run(
    page: Page[RunsAction], runs: Sequence[Scenario], index: int, played: int
) -> None:
    """Draws the run after `played` turns."""
    run, turns = runs[index], runs[index].turns()
    bar: list[Button[RunsAction | AppAction]] = [
        *(
            Button(Run(n), f"Run {n + 1}", (str(n + 1),), CHOSEN if n == index else QUIET)
            for n in range(len(runs))
        ),
        Button(AppAction.FULL_SCREEN, "Full screen", (), QUIET),
        SCREENSHOT,
        Button(AppAction.BACK, "Close", ("Escape",), QUIET),
    ]
    place = f"Turn {played} of {len(turns)}" if played else "The start"
    footer = "Right or Space: next.   Left: back.   Home and End: the start and the end."
    page.frame(TWENTY_ONE.title, f"{run.title}  ·  {place}", bar, footer)
    console, side = page.body.cut_right(340, GAP)
    _console(page, run, played, console)
    cards, row = above_buttons(side)
    for seat, card in enumerate(cards.rows(len(run.names), 14)):
        _player(page, run, seat, turns[played - 1] if played else None, card)
    at_start = unless(played, "This is the start.")
    at_end = unless(played < len(turns), "The game is over.")
    buttons = [
        Button(RunsCommand.PREVIOUS, "Back", ("Left", "Prior"), OTHER, at_start, repeats=True),
        Button(RunsCommand.NEXT, "Next", ("Right", "Next"), MAIN, at_end, repeats=True),
    ]
    page.button_row(buttons, row, 24)
    page.shortcut(RunsCommand.FIRST, "Home")
    page.shortcut(RunsCommand.LAST, "End")
    page.default = RunsCommand.NEXT


def _console(page: Page[RunsAction], run: Scenario, played: int, panel: Rect) -> None:
    """Draws as many of the latest lines as fit, with this turn's picked out."""
    page.panel(panel)
    area = panel.grown(-16).narrowed(8)
    lines = [
        (part, turn == played - 1)
        for line, turn in sheet_transcript(run)
        if turn is None or turn < played
        for part in _wrapped(line, area.w)
    ]
    while not lines[-1][0]:
        lines.pop()
    while not lines[0][0] or sum(_height(text) for text, _ in lines) > area.h:
        del lines[0]
    y = area.y
    for number, (text, is_new) in enumerate(lines):
        row, y = Rect(area.x, y, area.w, _height(text)), y + _height(text)
        if is_new and (text or lines[number - 1][1]):
            page.box(row.narrowed(-10), GOLD_PALE)
        question, mark, answer = text.partition("? ")
        ink = INK if is_new or not played else PENCIL
        page.text(question + mark.strip(), row.x, row.cy, TEXT_SIZE, ink)
        x = row.x + text_width(question + mark, TEXT_SIZE)
        page.text(answer, x, row.cy, TEXT_SIZE, DARK_RED, bold=True)


def _wrapped(line: str, width: float) -> tuple[str, ...]:
    return wrapped(line, width, TEXT_SIZE) if line else ("",)


def _height(line: str) -> float:
    return LINE_HEIGHT if line else BLANK_HEIGHT


def _player(
    page: Page[RunsAction], run: Scenario, seat: int, turn: Turn | None, card: Rect
) -> None:
    has_moved = turn is not None and turn.seat == seat
    page.panel(card, PAPER if has_moved else PANEL)
    ink, soft = (INK, PENCIL) if has_moved else (WHITE, MINT)
    top, figures = card.grown(-16).cut_top(DIE_SIZE, gap=4)
    width = page.text(run.names[seat], top.x + 4, top.cy, 36, ink, bold=True)
    if turn and has_moved:
        page.face(top.right - top.h, top.y, top.h, turn.die)
    if turn == run.turns()[-1] and seat == run.winner():
        badge = Rect(top.x + width + 20, top.cy - 19, 96, 38)
        page.box(badge, GOLD, 19)
        page.text("Wins", badge.cx, badge.cy, 23, INK, True, CENTRE)
    total, passes = (turn.totals[seat], turn.passes[seat]) if turn else (0, run.passes)
    columns = figures.columns(2, 0)
    for label, number, column in zip(("Total", "Passes"), (total, passes), columns, strict=True):
        page.text(str(number), column.cx, column.cy - 12, 64, ink, True, CENTRE)
        page.text(label, column.cx, column.cy + 42, 22, soft, align=CENTRE)
