"""The marking desk: the question, the picture, the facts and the answers."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple, TypeVar

from ...view.fitting import shortened
from ...view.screens.canvas import LEFT, RIGHT
from ...view.screens.page import MAIN, OTHER, QUIET, AppAction, Button, Page, unless
from ...view.screens.scrolling import Scroll, Scroller
from ...view.shapes import Keys, Rect
from ...view.theme import DARK_RED, INK, PENCIL
from ..entries import HandIn
from ..marking import Marking
from ..marks import EXCUSED, Result, as_text
from ..questions import Question, is_from_a_stranger
from .desk_list import Item, Line, draw_list
from .parts import paper_button, paper_buttons, paper_field
from .pictures import draw_picture, facts_about

A = TypeVar("A", bound=Hashable)
KEYS = (
    "Up and Down choose  ·  Enter takes the gold answer  ·  Type a mark at any time  ·  "
    "Tab reaches the rest  ·  Ctrl+Z undoes"
)


class DeskCommand(Enum):
    UP = auto()
    DOWN = auto()
    NEXT = auto()  # saves what was typed, and goes on
    CANCEL = auto()  # what was typed
    UNDO = auto()
    NEXT_FILE = auto()
    SOMEONE_ELSE = auto()
    NEWER_LIST = auto()
    REPLAY = auto()
    ENLARGE = auto()
    COMPARE = auto()
    ADD = auto()
    EXPORT = auto()


@dataclass(frozen=True)
class Reply:
    number: int


@dataclass(frozen=True)
class Typing:
    name: str  # "mark" or "comment"
    serial: int


DeskAction = DeskCommand | Reply | Typing | Item | Scroll


class DeskFrame(NamedTuple):
    """What a desk shows around the work."""

    class_name: str
    marking: Marking
    lines: Sequence[Line]
    item: Item | None
    can_undo: bool
    is_typing: bool
    site: str


class DeskView(NamedTuple):
    frame: DeskFrame
    question: Question | None
    result: Result | None  # None if the question is about a file
    hand_in: HandIn | None
    picture: bytes
    texts: Mapping[str, str]  # in the fields
    new_mark: str | None  # what is typed, if it is not the saved mark
    serial: int


def draw_desk(page: Page[DeskAction], view: DeskView, scroller: Scroller) -> None:
    draw_frame(page, view.frame, KEYS)
    left, card = page.body.cut_left(284, gap=14)
    page.panel(card)
    if view.question:
        _question(page, view, view.question, card.grown(-20))
    else:
        all_done(page, view.frame.marking, card.grown(-60))
    draw_class_list(page, view.frame, scroller, left, is_done=view.question is None)


def draw_frame(page: Page[A | DeskAction], frame: DeskFrame, footer: str) -> None:
    work = frame.marking.work
    facts = [frame.class_name, work.subject, f"out of {as_text(work.points)}"]
    nothing = unless(frame.can_undo, "There is nothing to undo.")
    bar: list[Button[DeskAction | AppAction]] = [
        Button(DeskCommand.UNDO, "Undo", ("Control-z",), QUIET, nothing),
        Button(DeskCommand.ADD, "Add hand-ins", (), QUIET),
        Button(AppAction.BACK, "Class book", () if frame.is_typing else ("Escape",), QUIET),
    ]
    page.frame(work.name, "  ·  ".join(facts), bar, footer)


def draw_class_list(
    page: Page[A | DeskAction], frame: DeskFrame, scroller: Scroller, area: Rect, is_done: bool
) -> None:
    panel, row = area.cut_bottom(52, gap=12)
    draw_list(page, frame.lines, frame.item, scroller, panel)
    label = f"Export to {frame.site}" if frame.site else "Export marks"
    has_marks = frame.marking.has_marks
    why_not = unless(has_marks, "There are no marks yet.")
    export = Button(DeskCommand.EXPORT, label, (), MAIN if is_done else OTHER, why_not)
    page.button(export, row._replace(h=48), 20)
    if frame.is_typing:
        page.shortcut(DeskCommand.CANCEL, "Escape")
    page.shortcut(DeskCommand.UP, "Up")
    page.shortcut(DeskCommand.DOWN, "Down")


def all_done(page: Page[A | DeskAction], marking: Marking, area: Rect) -> None:
    marked, count = sum(bool(result.mark) for result in marking.results), len(marking.results)
    title, detail = area.band(170).cut_top(60, gap=10)
    looks = marking.looks_needed
    page.fitted(
        "That was the last one" if looks else "Nothing needs a look", title, 34, INK, bold=True
    )
    text = (
        f"{marked:,} of {count:,} students have a mark. Choose anyone at the left to see their work"
    )
    if marked < count:
        text += ". Those with nothing in get no mark, unless you give one"
    page.fitted(f"{text}.", detail, 20, PENCIL)
    page.default = DeskCommand.EXPORT


def _question(page: Page[DeskAction], view: DeskView, question: Question, area: Rect) -> None:
    title, rest = area.cut_top(28, gap=4)
    page.text(question.title, title.x, title.cy - 2, 26, INK, bold=True, width=title.w)
    detail, rest = rest.cut_top(44, gap=4)
    odd = why_odd(view.frame.marking, view.new_mark)
    page.fitted(odd or question.detail, detail, 16, DARK_RED if odd else PENCIL, align=LEFT)
    rest, answers = rest.cut_bottom(50, gap=12)
    rest, fields = rest.cut_bottom(38, gap=8)
    _fields(page, view, fields)
    _answers(page, view, question, answers)
    picture, side = rest.cut_right(232, gap=18)
    picture, caption = picture.cut_bottom(24)
    if hand_in := view.hand_in:
        note = question.footnote or ("Click to enlarge" if view.picture else "")
        used = page.text(
            note, caption.right, caption.cy + 2, 14, PENCIL, align=RIGHT, width=caption.w - 120
        )
        name = shortened(hand_in.name, caption.w - used - 16, 14, tail=16)
        page.text(name, caption.x, caption.cy + 2, 14, PENCIL)
        _side(page, view, question, hand_in, side.cut_bottom(4)[0])
    if view.picture:
        page.live_area(Button(DeskCommand.ENLARGE, "Enlarge"), picture, 8)
    draw_picture(page, view.hand_in, view.picture, picture)


def _fields(page: Page[DeskAction], view: DeskView, row: Rect) -> None:
    for name, label, width, keys in (("mark", 48, 124, Keys.NUMBER), ("comment", 86, 0, Keys.NAME)):
        page.text(name.capitalize(), row.x, row.cy, 16, PENCIL)
        field, row = row.cut_left(label)[1].cut_left(width or row.w - label, gap=18)
        paper_field(
            page, Typing(name, view.serial), field, view.texts[name], name.capitalize(), keys
        )


def reply_buttons(question: Question) -> list[Button[DeskAction]]:
    return [Button(Reply(number), answer.label) for number, answer in enumerate(question.answers)]


def owner_buttons(question: Question) -> list[Button[DeskAction]]:
    """Returns the answers to "Whose is this?". The first is for Enter, and never a mere guess."""
    buttons = reply_buttons(question)
    if question.likeliest is None:
        buttons.insert(0, Button(DeskCommand.SOMEONE_ELSE, "Choose the student…"))
    else:
        buttons.insert(len(buttons) - 1, Button(DeskCommand.SOMEONE_ELSE, "Someone else…"))
    if is_from_a_stranger(question.files[0]):
        buttons.insert(0, Button(DeskCommand.NEWER_LIST, "Choose a newer class list…"))
    return buttons


def _answers(page: Page[DeskAction], view: DeskView, question: Question, row: Rect) -> None:
    buttons = reply_buttons(question)
    typed, gold = view.new_mark, question.likeliest
    if view.result is None:
        buttons = owner_buttons(question)
    elif typed is not None:
        is_excuse = view.frame.marking.scheme.mark_in(typed) == EXCUSED
        label = "Excuse" if is_excuse else f"Give {typed[:12]}" if typed else "Clear your mark"
        others = [button for button in buttons if button.label != label]
        buttons, gold = [Button(DeskCommand.NEXT, label), *others[-2:]], 0
    elif gold is None:
        buttons.insert(0, Button(DeskCommand.NEXT, "Next"))
    buttons[gold or 0].style, page.default = MAIN, buttons[gold or 0].action
    paper_buttons(page, buttons, row, 18)


def why_odd(marking: Marking, typed: str | None) -> str:
    if not typed or marking.scheme.mark_in(typed):
        return ""
    return f"Type a number from 0 to {as_text(marking.scheme.points)}, or EX to excuse."


def _side(
    page: Page[DeskAction], view: DeskView, question: Question, hand_in: HandIn, side: Rect
) -> None:
    buttons: list[Button[DeskAction]] = []
    if hand_in.game:
        buttons.append(Button(DeskCommand.REPLAY, "Replay"))
    if hand_in.copies:
        buttons.append(Button(DeskCommand.COMPARE, "Compare"))
    if len(question.files) > 1:
        place = f"File {question.files.index(hand_in) + 1} of {len(question.files)} ›"
        buttons.append(Button(DeskCommand.NEXT_FILE, place, repeats=True))
    if view.result and view.result.student in hand_in.owners:
        buttons.append(Button(DeskCommand.SOMEONE_ELSE, "Move…"))
    pairs = [buttons[start : start + 2] for start in range(0, len(buttons), 2)]
    facts, rows = side.cut_bottom(44 * len(pairs))
    for number, pair in enumerate(pairs):
        row = Rect(rows.x, rows.y + 44 * number + 6, rows.w, 38)
        for button, slot in zip(pair, row.columns(len(pair), 8), strict=True):
            paper_button(page, button, slot, 15)
    sought = "Strategy" if view.frame.marking.work.contest else "Game"
    lines = facts_about(hand_in, view.result.student if view.result else None, sought)
    pitch = min(46, facts.h / 5)
    for number, (label, value) in enumerate(lines.items()):
        y = facts.y + pitch * number
        page.text(label, facts.x, y + 8, 14, PENCIL)
        page.text(value, facts.x, y + 27, 17, INK, bold=True, width=facts.w)
