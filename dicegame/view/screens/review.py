"""The review: a verdict on each player, how the odds moved, and the costliest choices."""

from dataclasses import dataclass
from enum import Enum, auto

from ...coach.rating import Decision
from ...coach.review import Review
from ...coach.solver import WIN
from ...model.dice import FACES
from ...model.match import Match
from ...presenters import reviews
from ..shapes import Rect
from ..theme import (
    DARK_GREEN,
    DARK_RED,
    GOLD_PALE,
    INK,
    MIN_TEXT_SIZE,
    PAPER_LIT,
    PENCIL,
    WHITE,
)
from .badges import draw_badge
from .canvas import CENTRE, RIGHT
from .chart import Axis, draw_axes, draw_line, round_scale
from .emblem import palette_for
from .page import BACK, QUIET, SCREENSHOT, AnyPage, Button, Colours, Page, unless
from .position import Position, position_of

FOOTER = "Start + luck + own choices + others' choices = end, all measured against best play."
SLIP_HEIGHT = 116  # the card for one costly choice


class ReviewCommand(Enum):
    FIGURES = auto()


@dataclass(frozen=True)
class Revisit:
    move: int  # the move's number, from 1


ReviewAction = ReviewCommand | Revisit


def draw_review(
    page: Page[ReviewAction],
    match: Match,
    review: Review | None,
    done: float = 1,
    figures: bool = False,
) -> None:
    """Draws the review, or progress `done` while it is None. `figures` replaces the chart."""
    switch = Button(
        ReviewCommand.FIGURES,
        "Chart" if figures else "Luck or choice?",
        ("l",),
        QUIET,
        unless(review, "The odds are still being worked out."),
        True,
    )
    footer = FOOTER if figures and review and review.chart else ""
    page.frame(
        match.listing.title,
        "Review",
        [switch, SCREENSHOT, BACK],
        footer,
        palette_for(match.listing),
    )
    page.default, body, position = BACK.action, page.body, position_of(match)
    if review is None:
        page.text(
            "Working out the odds…", body.cx, body.cy - 34, 24, page.palette.soft, align=CENTRE
        )
        page.progress_bar(Rect(body.cx - 200, body.cy + 2, 400, 16), done)
        return
    verdicts, lower = body.cut_top(16 + len(match.players) * 38, gap=14)
    _verdicts(page, review, position, verdicts)
    left, right = lower.cut_right(540, gap=14)
    (_figures if figures else _chart)(page, review, position, left)
    _costliest(page, review, position, right)


def _verdicts(page: AnyPage, review: Review, position: Position, panel: Rect) -> None:
    page.panel(panel, page.palette.panel)
    for seat, row in enumerate(panel.grown(-8).rows(len(review.players), 0)):
        draw_badge(page, position, seat, row.x + 24, row.cy, 32)
        text = reviews.verdict_on(review, seat, position.names[seat])
        page.text(text, row.x + 52, row.cy, 23, WHITE, width=row.w - 60)


def _card(page: AnyPage, panel: Rect, title: str) -> Rect:
    page.panel(panel)
    page.text(title, panel.x + 18, panel.y + 26, 18, INK, bold=True, width=panel.w - 36)
    return Rect(panel.x + 18, panel.y + 48, panel.w - 36, panel.h - 60)


def _chart(page: AnyPage, review: Review, position: Position, panel: Rect) -> None:
    title = reviews.chart_title(review)
    if not review.chart:
        page.paragraph(reviews.why_no_chart(review), _card(page, panel, title), 17, INK)
        return
    body, moves = _card(page, panel, f"{title}, move by move"), max(1, len(review.chart) - 1)
    values = [value for outlook in review.chart for value in outlook]
    up = Axis(0, 1, {n / 4: f"{n / 4:.0%}" for n in range(5)})
    if review.method.measure != WIN:
        up = round_scale(min(values), max(values))
    plot = draw_axes(
        page, body.cut_right(36)[0], Axis(0, moves, {0: "Start", moves: f"Move {moves}"}), up
    )
    for seat, line in enumerate(zip(*review.chart, strict=True)):
        draw_line(page, plot, list(enumerate(line)), position.chart_colours[seat], 3)
    # A badge at the end of each line, moved apart where lines end together.
    ends = sorted((plot.at(moves, value)[1], seat) for seat, value in enumerate(review.chart[-1]))
    heights = [y for y, _ in ends]
    for number in range(1, len(heights)):
        heights[number] = max(heights[number], heights[number - 1] + 26)
    for number in reversed(range(len(heights))):
        heights[number] = min(
            heights[number], plot.area.bottom - 4 - 26 * (len(heights) - 1 - number)
        )
    for y, (_, seat) in zip(heights, ends, strict=True):
        draw_badge(page, position, seat, plot.area.right + 20, y, 25)


def _figures(page: AnyPage, review: Review, position: Position, panel: Rect) -> None:
    luck, faces = panel.rows(2, gap=12)
    body, seats = (
        _card(page, luck, f"Luck or choice? {reviews.chart_title(review)}"),
        range(len(review.players)),
    )
    columns = _table(page, position, body, [reviews.account(review, seat) for seat in seats])
    for heading, column in zip(reviews.ACCOUNT, columns, strict=True):
        page.text(heading, column.cx, body.y, MIN_TEXT_SIZE, PENCIL, True, CENTRE)
    body = _card(page, faces, "Faces thrown")
    columns = _table(page, position, body, [list(map(str, p.faces)) for p in review.players])
    for face, column in zip(FACES, columns, strict=True):
        page.face(column.cx - 11, body.y - 11, 22, face)


def _table(page: AnyPage, position: Position, body: Rect, rows: list[list[str]]) -> list[Rect]:
    """Draws a row for each player, leaving room for headings above. Returns the columns."""
    columns = body.cut_left(44)[1].columns(len(rows[0]), 0)
    lines = body.cut_top(13)[1]
    for seat, line in enumerate(
        lines.cut_top(min(lines.h + 6, 34 * len(rows)))[0].rows(len(rows), 0)
    ):
        page.rule(line.x, line.y, line.w)
        draw_badge(page, position, seat, line.x + 14, line.cy, min(26, line.h - 2))
        for cell, column in zip(rows[seat], columns, strict=True):
            page.text(cell, column.cx, line.cy, 16, INK, align=CENTRE, width=column.w - 4)
    return columns


def _costliest(page: Page[ReviewAction], review: Review, position: Position, panel: Rect) -> None:
    body = _card(page, panel, "Costliest choices")
    slips = review.costliest(int((body.h + 10) // SLIP_HEIGHT))
    if not slips:
        page.paragraph(reviews.no_slips(review), body, 21, INK)
        return
    page.text("Click one to see it", body.right, panel.y + 27, 15, PENCIL, align=RIGHT)
    for number, slip in enumerate(slips):
        _slip(
            page,
            review,
            position,
            slip,
            Rect(body.x - 6, body.y + number * SLIP_HEIGHT - 2, body.w + 12, SLIP_HEIGHT - 6),
        )


def _slip(
    page: Page[ReviewAction], review: Review, position: Position, slip: Decision, card: Rect
) -> None:
    button = Button(Revisit(slip.number), "", style=QUIET)
    card, _ = page.button_shape(button, card, 10, Colours(PAPER_LIT, GOLD_PALE, INK))
    top, middle, bottom = card.grown(-8).rows(3, 0)
    (dice, holding), (played, best) = (
        reviews.position_of(review, slip),
        reviews.played_and_best(review, slip),
    )
    draw_badge(page, position, slip.seat, top.x + 16, top.cy, 30)
    x = page.strip(top.x + 40, top.cy, 31, dice, on_paper=True) + 10
    taken = page.text(f"Move {slip.number} ›", top.right, top.cy, 18, PENCIL, align=RIGHT)
    page.text(holding, x, top.cy, 20, INK, width=top.right - taken - x - 8)
    y = middle.cy + 3
    taken = page.text(f"Played: {played}", middle.x, y, 21, INK, width=middle.w / 2 - 4) + 16
    page.text(f"Better: {best}", middle.x + taken, y, 21, DARK_GREEN, True, width=middle.w - taken)
    page.text(reviews.cost(review, slip), bottom.x, bottom.cy + 1, 21, DARK_RED, width=bottom.w)
