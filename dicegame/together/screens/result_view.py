"""The frame of the pages that end a class's game, and the podium."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from ...model.words import counted, ordinal
from ...view.art.marks import crown
from ...view.fitting import text_width
from ...view.screens.canvas import CENTRE, RIGHT
from ...view.screens.confetti import draw_confetti
from ...view.screens.emblem import palette_for
from ...view.screens.page import MAIN, MENU, QUIET, SCREENSHOT, AnyPage, AppAction, Button, Page
from ...view.screens.scrolling import Scroll, Scroller
from ...view.shapes import Rect
from ...view.theme import GOLD, INK, PENCIL, PENCIL_FAINT, WHITE
from ..game import ClassGame
from ..names import alphabetical, short_names
from .grid import cut_name
from .lesson_view import draw_best_play, draw_stops
from .table_view import title_of

# From left to right: the place, the block's height and its colour.
BLOCKS = ((2, 130, "#d5dbe0"), (1, 180, GOLD), (3, 96, "#e0a370"))
NAMES_ON_A_BLOCK = 6


class Step(Enum):
    """The value labels the button that leads to the step."""

    PODIUM = "The podium"
    GUESS = "Where did we stop?"
    WORTH = "Show what each stop is worth"
    BEST_PLAY = "Best play on our dice"


class ResultCommand(Enum):
    NEXT = auto()
    PREVIOUS = auto()
    AGAIN = auto()
    FOLDER = auto()
    SAVE = auto()


ResultAction = ResultCommand | Scroll


class ResultView(NamedTuple):
    game: ClassGame
    steps: Sequence[Step]
    at: int
    fallen: float  # how far the confetti has fallen, from 0 to 1
    sheet: str  # the name of the file of scores
    problem: str
    day: str


def draw_result(page: Page[ResultAction], view: ResultView, scroller: Scroller) -> None:
    game, footer = view.game, ""
    bar: list[Button[ResultAction | AppAction]] = [
        Button(ResultCommand.AGAIN, "Play again", (), QUIET),
        SCREENSHOT,
        MENU,
    ]
    if view.problem:
        bar.insert(0, Button(ResultCommand.SAVE, "Try saving again", (), QUIET))
        footer = view.problem
    elif view.sheet:
        bar.insert(0, Button(ResultCommand.FOLDER, "Scores' folder", (), QUIET))
        footer = f"Everyone's scores are saved as {view.sheet}, in the screenshots folder"
    subtitle = [f"After {counted(len(game.finished_rounds), 'round')}", game.plan.title, view.day]
    palette = palette_for(game.plan.listing)
    page.frame(title_of(game), "  ·  ".join(filter(None, subtitle)), bar, footer, palette)
    area, row = page.body.narrowed(8).grown(8).cut_bottom(54, gap=12)
    match view.steps[view.at]:
        case Step.PODIUM:
            _podium(page, view, area)
        case Step.GUESS | Step.WORTH as step:
            draw_stops(page, game, area, scroller, shows_worth=step is Step.WORTH)
        case Step.BEST_PLAY:
            draw_best_play(page, game, area, scroller)
    row = row._replace(h=50)
    if view.at:
        page.button(Button(ResultCommand.PREVIOUS, "‹ Back", ("Left",)), row._replace(w=160), 22)
    if view.at + 1 < len(view.steps):
        page.default = ResultCommand.NEXT
        label = f"{view.steps[view.at + 1].value} ›"
        page.button(Button(ResultCommand.NEXT, label, ("Right",), MAIN), row.cut_right(420)[1], 22)


def _podium(page: AnyPage, view: ResultView, area: Rect) -> None:
    """Shared dice make many ties. Equal totals share a place, and the next total is next."""
    names, totals = short_names(view.game.names), view.game.totals()
    ranked = sorted(set(totals), reverse=True)
    order = sorted(alphabetical(names), key=lambda student: -totals[student])
    columns = 1 + (len(names) > 12) + (len(names) > 26) + (len(names) > 45)
    stage, card = area.cut_right(min(620, 120 + 140 * columns), gap=20)
    first_shape = len(page.shapes)
    if not any(totals):
        page.fitted("Nobody scored, so the podium is empty.", stage, 34, WHITE, bold=True)
    largest = 46
    for (place, height, colour), slot in sorted(zip(BLOCKS, stage.columns(3, 8), strict=True)):
        if place <= len(ranked) and (total := ranked[place - 1]):
            above, block = slot.cut_bottom(height, gap=8)
            page.box(block, colour, 10)
            page.text(ordinal(place), block.cx, block.y + 30, 34, INK, True, CENTRE)
            points = counted(total, "point")
            page.text(points, block.cx, block.y + 70, 26, INK, align=CENTRE, width=block.w - 12)
            tied = [names[student] for student in order if totals[student] == total]
            largest = min(36, _names_on_block(page, tied, above, largest, place == 1))
    if any(totals):
        draw_confetti(page, stage, view.fallen, page.shapes[first_shape:], ends_match=False)
    page.panel(card)
    rows = -(-len(names) // columns)
    inside = card.grown(-12).narrowed(4)
    inside = inside._replace(h=min(inside.h, rows * 48))
    cells = [cell for column in inside.columns(columns, 18) for cell in column.rows(rows, 0)]
    for column in inside.columns(columns, 18)[1:]:
        page.box(column._replace(x=column.x - 10, w=2), PENCIL_FAINT)
    for student, cell in zip(order, cells, strict=False):
        size = int(min(28, cell.h * 0.72, cell.w / 6.6))
        number, name = cell.cut_left(text_width(str(ranked[0]), size), gap=size / 3)
        page.text(str(totals[student]), number.right, cell.cy, size, PENCIL, align=RIGHT)
        label = cut_name(names[student], name.w, 15)
        page.text(label, name.x, cell.cy, size, INK, True, width=name.w)


def _names_on_block(
    page: AnyPage, names: list[str], area: Rect, largest: int, has_crown: bool
) -> int:
    """Returns the size of the names, which those of a lower place must not exceed."""
    if (more := len(names) - NAMES_ON_A_BLOCK) > 0:
        names = [*names[: NAMES_ON_A_BLOCK - 1], f"and {more + 1} more"]
    widest = max(text_width(name, 1, True) for name in names)
    size = int(max(20, min(largest, (area.w - 16) / widest)))
    pitch = min(size * 1.3, (area.h - 66) / len(names))
    size = min(size, int(pitch / 1.25))
    for number, name in enumerate(reversed(names)):
        y, label = area.bottom - pitch * (number + 0.5), cut_name(name, area.w - 6, 17)
        page.text(label, area.cx, y, size, WHITE, True, CENTRE, area.w - 6)
    if has_crown:
        page.figure(Rect(area.cx - 40, area.bottom - pitch * len(names) - 62, 80, 56), crown)
    return size
