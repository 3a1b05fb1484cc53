"""The review: how the odds moved, luck against choice, the costliest moves, and the dice."""

from itertools import count

from ...coach.review import Review
from ...coach.solver import WIN
from ...model.dice import FACES
from ...presenters import odds
from ..fitting import short_name
from ..shapes import Path, Rect
from ..theme import CHART, INK, MINT, PENCIL, SMALLEST_TEXT, WHITE
from .page import BACK, CENTRE, RIGHT, SCREENSHOT, AnyPage

FOOTER = "Start + luck + own choices + others' choices = end, all measured against best play."


def draw_review(page: AnyPage, title: str, review: Review | None, done: float) -> None:
    """With no review yet, `done` says how far the coach has got."""
    page.frame(title, "Review", [SCREENSHOT, BACK], FOOTER if review and review.chart else "")
    page.default, body = BACK.action, page.body
    if review is None:
        page.text("Working out the odds…", body.cx, body.cy - 34, 24, MINT, align=CENTRE)
        page.progress_bar(Rect(body.cx - 200, body.cy + 2, 400, 16), done)
        return
    upper, lower = body.cut_bottom(188, gap=16)
    (chart, costliest), (luck, faces) = (row.cut_right(400, gap=16) for row in (upper, lower))
    _chart(page, review, chart)
    _luck(page, review, luck)
    _costliest(page, review, costliest)
    _faces(page, review, faces)


def _card(page: AnyPage, panel: Rect, title: str) -> Rect:
    page.panel(panel)
    page.text(title, panel.x + 18, panel.y + 26, 18, INK, bold=True)
    return Rect(panel.x + 18, panel.y + 48, panel.w - 36, panel.h - 60)


def _badge(page: AnyPage, seat: int, x: float, y: float) -> None:
    """A numbered dot, so that lines can be told apart without their colours."""
    page.box(Rect(x - 10, y - 10, 20, 20), CHART[seat], 10)
    page.text(str(seat + 1), x, y, SMALLEST_TEXT, WHITE, bold=True, align=CENTRE)


def axis(least: float, most: float) -> tuple[int, int]:
    """The ends of a scale that holds these values, in four equal steps of a round size."""
    steps = (size * 10**power for power in count() for size in (1, 2, 3, 4, 5, 8))
    step = next(step for step in steps if (least // step + 4) * step >= most)
    low = int(least // step * step)
    return low, low + 4 * step


def _chart(page: AnyPage, review: Review, panel: Rect) -> None:
    meaning = odds.meaning(review.match, review.method)
    if not review.chart:
        page.paragraph(odds.why_no_chart(review), _card(page, panel, meaning), 17, INK)
        return
    body = _card(page, panel, f"{meaning}, move by move")
    plot = Rect(body.x + 48, body.y + 12, body.w - 60, body.h - 44)
    values = [value for outlook in review.chart for value in outlook]
    low, high = (0, 1) if review.method.measure == WIN else axis(min(values), max(values))
    for quarter in range(5):
        y, value = plot.bottom - plot.h * quarter / 4, low + (high - low) * quarter / 4
        page.rule(plot.x, y, plot.w)
        label = f"{value:.0%}" if review.method.measure == WIN else f"{value:.0f}"
        page.text(label, plot.x - 10, y, SMALLEST_TEXT, PENCIL, align=RIGHT)
    moves = max(1, len(review.chart) - 1)
    page.text("Start", plot.x, plot.bottom + 24, SMALLEST_TEXT, PENCIL)
    page.text(f"Move {moves}", plot.right, plot.bottom + 24, SMALLEST_TEXT, PENCIL, align=RIGHT)
    lines = [
        tuple(
            (plot.x + plot.w * move / moves, plot.bottom - plot.h * (value - low) / (high - low))
            for move, value in enumerate(values)
        )
        for values in zip(*review.chart, strict=True)
    ]
    page.shapes += [Path(points, CHART[seat], 2.5) for seat, points in enumerate(lines)]
    for seat, points in enumerate(lines):
        index, part = divmod(moves * (0.93 - 0.055 * seat), 1)
        (x, y), (x2, y2) = points[int(index)], points[min(int(index) + 1, len(points) - 1)]
        _badge(page, seat, x + (x2 - x) * part, y + (y2 - y) * part)


def _player_rows(page: AnyPage, review: Review, body: Rect, name_width: float) -> list[float]:
    rows = [body.y + 30 + 27 * seat for seat in range(len(review.players))]
    for seat, (player, y) in enumerate(zip(review.players, rows, strict=True)):
        page.rule(body.x, y - 14, body.w)
        _badge(page, seat, body.x + 10, y)
        page.text(short_name(player.name, name_width, 15), body.x + 28, y, 15, INK)
    return rows


def _luck(page: AnyPage, review: Review, panel: Rect) -> None:
    body = _card(page, panel, "Luck or choice?")
    edges = [body.x + body.w * x / 620 for x in (194, 274, 354, 434, 514, 620)]
    for heading, x in zip(odds.ACCOUNT, edges, strict=True):
        page.text(heading, x, body.y + 2, SMALLEST_TEXT, PENCIL, bold=True, align=RIGHT)
    for player, y in zip(review.players, _player_rows(page, review, body, 104), strict=True):
        for cell, x in zip(odds.account(review, player), edges, strict=True):
            page.text(cell, x, y, 15, INK, align=RIGHT, width=100 if x == edges[-1] else 74)


def _costliest(page: AnyPage, review: Review, panel: Rect) -> None:
    body, slips = _card(page, panel, "Costliest decisions"), review.costliest(4)
    if not slips:
        page.paragraph(odds.no_slips(review), body, 17, INK)
    for number, slip in enumerate(slips):
        y = body.y + 12 + number * 64
        page.rule(body.x, y - 13, body.w)
        played, best = odds.played_and_best(review, slip)
        name = short_name(review.players[slip.seat].name, 160, 15, bold=True)
        page.text(f"Move {slip.number}: {name}", body.x, y, 15, INK, bold=True)
        page.text(odds.cost(review, slip), body.right, y, 15, INK, bold=True, align=RIGHT)
        page.text(f"Played: {played}", body.x, y + 19, 15, PENCIL, width=body.w)
        page.text(f"Better: {best}", body.x, y + 38, 15, INK, width=body.w)


def _faces(page: AnyPage, review: Review, panel: Rect) -> None:
    body = _card(page, panel, "Faces thrown")
    columns = Rect(body.x + 136, 0, body.w - 136, 0).columns(len(FACES), 0)
    for face, column in zip(FACES, columns, strict=True):
        page.face(column.cx - 11, body.y - 9, 22, face)
    for player, y in zip(review.players, _player_rows(page, review, body, 104), strict=True):
        for times, column in zip(player.faces, columns, strict=True):
            page.text(str(times), column.cx, y, 15, INK, align=CENTRE, width=column.w - 2)
