"""The programs desk: the class, a student's work, and their marking key."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from ...model.words import sentence
from ...view.art.marks import query, tick
from ...view.fitting import text_width
from ...view.screens.canvas import LEFT, RIGHT
from ...view.screens.page import MAIN, Button, Page
from ...view.screens.scrolling import Scroll, Scroller
from ...view.shapes import Keys, Rect
from ...view.theme import AMBER, DARK_GREEN, DARK_RED, GOLD_PALE, INK, PENCIL
from ...view.window.events import WHEEL_DOWN, WHEEL_UP
from ..marks import Result, as_text
from ..portfolio import LineMark
from ..questions import Question
from .desk_list import Item
from .desk_view import DeskAction, DeskFrame, Typing, all_done, draw_class_list, draw_frame
from .parts import paper_button, paper_field
from .work_viewer import ScrollWork, ViewerAction, WorkViewer

KEYS = (
    "Enter takes a line's mark and goes on  ·  Up, Down: student  ·  F2: file  ·  F3, F4: test  ·  "
    "F5: wide  ·  Page Up, Page Down  ·  Ctrl+Z undoes"
)


class ProgramCommand(Enum):
    RUN = auto()
    RUN_AGAIN = auto()
    SIDE_BY_SIDE = auto()
    THIS_ONE = auto()


ProgramAction = ProgramCommand | ViewerAction
Action = DeskAction | ProgramAction


class Prompt(NamedTuple):
    """What the desk has to say under the work, and the buttons for it."""

    text: str
    buttons: Sequence[Button[Action]]
    is_urgent: bool = False


class ProgramDeskView(NamedTuple):
    frame: DeskFrame
    question: Question | None
    result: Result | None  # None if the question is about a file
    texts: Mapping[str, str]  # in the fields
    serial: int
    prompt: Prompt
    onward: Button[Action]  # the button under the key
    default: Action


def draw_program_desk(
    page: Page[Action], view: ProgramDeskView, viewer: WorkViewer, scroller: Scroller
) -> None:
    draw_frame(page, view.frame, KEYS)
    left, rest = page.body.grown(10).cut_left(226, gap=8)
    if view.question is None:
        page.panel(rest)
        all_done(page, view.frame.marking, rest.grown(-60))
    else:
        work, side = rest.cut_right(292, gap=8)
        page.panel(side)
        page.panel(work)
        page.default, area = view.default, work.grown(-10)
        if view.result:
            area, comment = area.cut_bottom(32, gap=6)
            _key(page, view, view.result, side.narrowed(12).band(side.h - 20), comment.narrowed(5))
            area, strip = area.cut_bottom(44, gap=6)
        else:
            _whose(page, view, view.question, side.grown(-16))
        viewer.draw(page, area)
        if view.result:
            _prompt(page, view, strip)
    if isinstance(page.pointer.hover, Item | Scroll):  # the wheel turns what the mouse is over
        page.regions = [
            region
            for region in page.regions
            if not (
                isinstance(region.action, ScrollWork) and {WHEEL_UP, WHEEL_DOWN} & {*region.keys}
            )
        ]
    draw_class_list(page, view.frame, scroller, left, is_done=view.question is None)


def _button(page: Page[Action], view: ProgramDeskView, button: Button[Action], rect: Rect) -> None:
    if button.action == view.default:
        button.style = MAIN
    paper_button(page, button, rect, 15)


def _whose(page: Page[Action], view: ProgramDeskView, question: Question, area: Rect) -> None:
    y = page.paragraph(question.title, area, 22, INK, bold=True) + 6
    detail, rows = area.cut_top(y - area.y)[1].cut_bottom(52 * len(view.prompt.buttons))
    page.paragraph(f"{question.detail} Its path is {question.files[0].name}", detail, 16, PENCIL)
    for button, row in zip(
        view.prompt.buttons, rows.rows(len(view.prompt.buttons), 0), strict=True
    ):
        _button(page, view, button, row.cut_top(8)[1])


def _prompt(page: Page[Action], view: ProgramDeskView, strip: Rect) -> None:
    text, buttons, is_urgent = view.prompt
    if is_urgent:
        page.box(strip, GOLD_PALE, 8)
    strip = strip.narrowed(5)
    places = []
    for button in reversed(buttons):
        width = min(180, round(text_width(button.label, 15, bold=True)) + 20)
        strip, place = strip.cut_right(width, gap=6)
        places.append(place.band(34))
    for button, place in zip(buttons, reversed(places), strict=True):
        _button(page, view, button, place)
    page.fitted(text, strip.narrowed(3), 15, INK if is_urgent else PENCIL, align=LEFT)


def _key(
    page: Page[Action], view: ProgramDeskView, result: Result, area: Rect, comment: Rect
) -> None:
    """The comment's field is under the work, where it is wider, but follows the total for Tab."""
    assert result.portfolio
    lines, game = result.portfolio.lines, result.portfolio.game
    heading, area = area.cut_top(26, gap=4)
    late = ", late" * result.is_late
    page.text(result.student.spoken_name + late, heading.x, heading.cy, 21, INK, True, width=area.w)
    if game:
        below, area = area.cut_top(22, gap=6)
        page.text(f"Their game is {game.title}", below.x, below.cy, 16, PENCIL, width=below.w)
    area, foot = area.cut_bottom(84, gap=2)
    pitch = min(100, area.h / len(lines))
    for number, mark in enumerate(lines):
        _line(page, view, mark, Rect(area.x, area.y + number * pitch, area.w, pitch))
    page.rule(foot.x, foot.y, foot.w)
    total, foot = foot.cut_top(6)[1].cut_top(32, gap=8)
    title = "Your total" if result.typed else "Total"
    _field(page, view, "mark", title, as_text(view.frame.marking.work.points), total)
    page.text("Comment", comment.x, comment.cy, 15, PENCIL)
    action, text = Typing("comment", view.serial), view.texts["comment"]
    paper_field(page, action, comment.cut_left(76)[1], text, "Comment", Keys.NAME)
    _button(page, view, view.onward, foot)


def _field(
    page: Page[Action], view: ProgramDeskView, name: str, title: str, points: str, row: Rect
) -> None:
    rest, out_of = row.cut_right(40, gap=2)
    words, field = rest.cut_right(100, gap=26)
    page.text(title, words.x, row.cy, 16, INK, bold=True, width=words.w)
    paper_field(page, Typing(name, view.serial), field, view.texts[name], title, Keys.NUMBER)
    page.text(f"/ {points}", out_of.right, row.cy, 15, PENCIL, align=RIGHT, width=out_of.w)


def _line(page: Page[Action], view: ProgramDeskView, mark: LineMark, area: Rect) -> None:
    row, below = area.cut_top(3)[1].cut_top(28, gap=3)
    _field(page, view, mark.line.name, mark.line.title, as_text(mark.line.points), row)
    if not mark.is_open or mark.suggested or mark.typed:
        badge = Rect(row.right - 166, row.cy - 9, 18, 18)
        page.figure(badge, *((query, AMBER) if mark.is_open else (tick, DARK_GREEN)))
    why, colour = mark.why, DARK_GREEN if mark.measured == as_text(mark.line.points) else PENCIL
    if mark.trouble:
        why, colour = sentence(mark.trouble), DARK_RED
    elif mark.has_new_work:
        why, colour = f"Your {mark.typed} was for older work. {why}", DARK_RED
    elif mark.typed:
        why, colour = f"Your mark. {why}", PENCIL
    elif mark.suggested:
        why, colour = f"Suggested: {why}", AMBER
    page.paragraph(why, below._replace(h=below.h + 2), 14, colour)
