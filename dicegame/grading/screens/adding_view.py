"""Adding hand-ins: what to choose, how far the reading has got, and the outcome."""

from collections.abc import Sequence
from datetime import date, timedelta
from enum import Enum, auto
from typing import NamedTuple

from ...model.words import counted, listed
from ...view.layout import above_buttons
from ...view.screens.canvas import CENTRE
from ...view.screens.page import BACK, MAIN, OTHER, SCREENSHOT, Button, Page
from ...view.shapes import Rect
from ...view.theme import AMBER, DARK_GREEN, DARK_RED, GOLD, INK, PANEL, PENCIL
from ..contests import CONTESTS, Contest
from ..exports import commonest_code, warnings_about
from ..marking import Marking
from ..page import what_was_set
from ..programs.words import counted_runs, verdicts_among
from .dates import shown_date
from .parts import STRIPE, paper_button

ADVICE = (
    "Choose the zip from your course site, just as it is, or a folder, or one late {}. "
    "You can add as often as you like: only what is new is read, and your decisions stay."
)


class AddingAction(Enum):
    CHOOSE_ZIP = auto()
    CHOOSE_FOLDER = auto()
    SAME_FOLDER = auto()
    MORE = auto()
    STOP = auto()
    TAKE_OUT = auto()
    USE_THEIR_CODE = auto()
    USE_THEIR_GAME = auto()
    MOVE_DATE = auto()
    WORKSHEET = auto()
    RUN = auto()
    DESK = auto()
    EXPORT = auto()


class AddingView(NamedTuple):
    class_name: str
    marking: Marking
    done: float | None  # how far the reading has got, while it lasts
    news: str
    is_added: bool
    elsewhere: Sequence[str]
    shared_folder: str  # its name, if the class hands in to one folder all term
    can_take_out: bool
    wants_worksheet: bool


def first_day(marking: Marking) -> str:
    """Returns the day on which the games began, if most came before the assignment's date."""
    games = [hand_in for hand_in in marking.hand_ins if hand_in.game]
    days = sorted(h.game.played_at[:10] for h in games if h.game and marking.is_early(h))
    if len(days) <= len(games) / 2:
        return ""
    week_before = date.fromisoformat(days[len(days) // 2]) - timedelta(days=6)
    return next(day for day in days if day >= week_before.isoformat())  # not a stray older game's


def commonest_contest(marking: Marking) -> Contest | None:
    """Returns the game that most entries are for, if it is not the tournament's."""
    keys = [h.finding.entry.contest for h in marking.hand_ins if h.finding.entry]
    most = (key for key in set(keys) if keys.count(key) > len(keys) / 2)
    return next((CONTESTS[key] for key in most if key and key != marking.work.contest_key), None)


def draw_adding(page: Page[AddingAction], view: AddingView) -> None:
    work = view.marking.work
    page.frame(f"Add to {work.name}", view.class_name, [SCREENSHOT, BACK], what_was_set(work))
    card, row = above_buttons(page.body.centred(min(page.body.w, 900)))
    if view.done is not None:
        page.panel(card, PANEL)
        page.text(f"Reading… {view.done:.0%}", card.cx, card.cy - 30, 28, GOLD, align=CENTRE)
        page.progress_bar(Rect(card.x + 60, card.cy + 10, card.w - 120, 18), view.done)
        page.button(Button(AddingAction.STOP, "Stop"), row.centred(300), 24)
        return
    page.panel(card)
    if view.is_added:
        _outcome(page, view, card.grown(-28), row)
        return
    title, rest = card.grown(-48).cut_top(90, gap=10)
    page.fitted(f"What was handed in for {work.name}?", title, 32, INK, bold=True)
    advice, news = rest.cut_top(110, gap=10)
    one = "file" if work.plan or work.contest else "picture"
    page.fitted(ADVICE.format(one), advice, 21, PENCIL)
    page.fitted(view.news, news, 19, DARK_RED)
    labels = {
        AddingAction.SAME_FOLDER: view.shared_folder and f'Look in "{view.shared_folder[:16]}"',
        AddingAction.CHOOSE_ZIP: "Choose a zip or a file…",
        AddingAction.CHOOSE_FOLDER: "Choose a folder…",
    }
    page.default = next(action for action, label in labels.items() if label)
    buttons = [
        Button(action, label, (), MAIN if action is page.default else OTHER)
        for action, label in labels.items()
        if label
    ]
    page.button_row(buttons, row, 23)


def _outcome(page: Page[AddingAction], view: AddingView, area: Rect, row: Rect) -> None:
    marking, looks = view.marking, view.marking.looks_needed
    settled = [result for result in marking.results if not result.look]
    counts = {
        "marked": (sum(bool(result.mark) for result in settled), DARK_GREEN),
        "to look at": (looks, AMBER),
        "with nothing in": (sum(not result.mark for result in settled), PENCIL),
    }
    remarks = _remarks(view)
    news, rest = (area if remarks else area.band(220)).cut_top(58, gap=8)
    page.fitted(f"{view.news} {verdicts_among(marking.results)}".strip(), news, 21, INK, bold=True)
    tiles, rest = rest.cut_top(124, gap=14)
    for (label, (count, colour)), tile in zip(counts.items(), tiles.columns(3, 16), strict=True):
        page.box(tile, STRIPE, 12)
        page.text(f"{count:,}", tile.cx, tile.cy - 14, 54, colour, True, CENTRE)
        page.text(label, tile.cx, tile.bottom - 24, 19, INK, align=CENTRE)
    for (text, button), line in zip(remarks, rest.rows(3, 6), strict=False):
        if button:
            line, place = line.cut_right(230, gap=14)
            paper_button(page, button, place.band(42), 16)
        page.fitted(text, line, 17, DARK_RED, align=0)
    has_marks = marking.has_marks
    onward = Button(AddingAction.EXPORT, "Export the marks", (), MAIN)
    if looks or not has_marks:
        onward = Button(
            AddingAction.DESK, f"Look at the {looks}" if looks > 1 else "Take a look", (), MAIN
        )
    take_out = [Button(AddingAction.TAKE_OUT, "Take them out again")] * view.can_take_out
    page.button_row([*take_out, Button(AddingAction.MORE, "Add more…"), onward], row, 22)
    page.default = onward.action


def _remarks(view: AddingView) -> list[tuple[str, Button[AddingAction] | None]]:
    marking = view.marking
    remarks: list[tuple[str, Button[AddingAction] | None]] = [
        (w, None)
        for w in warnings_about(marking)
        if not marking.plan  # the desk comes next
    ]
    if marking.waiting:
        text = f"{counted_runs(marking.waiting, 'has', 'have')} not been run."
        remarks.append((text, Button(AddingAction.RUN, "Run them…")))
    if code := commonest_code(marking):
        at = next(number for number, (text, _) in enumerate(remarks) if code in text)
        remarks[at] = remarks[at][0], Button(AddingAction.USE_THEIR_CODE, f"Use {code}")
    if contest := commonest_contest(marking):
        text = f"Most entries are for {contest.title}. Did you mean to set that game?"
        remarks.append((text, Button(AddingAction.USE_THEIR_GAME, f"Use {contest.title}")))
    if day := first_day(marking):
        early = counted(sum(map(marking.is_early, marking.hand_ins)), "game was", "games were")
        text = f"{early} played before {shown_date(marking.work.date)}, when this was set."
        remarks.insert(
            0, (text, Button(AddingAction.MOVE_DATE, f"It was set on {shown_date(day)[:-5]}"))
        )
    if view.elsewhere:
        remarks.insert(0, (f"Other files were added: {listed(view.elsewhere)}.", None))
    if view.wants_worksheet:
        text = "Moodle has a grading worksheet for each assignment. Groups and the export need it."
        remarks.append((text, Button(AddingAction.WORKSHEET, "Choose the worksheet…")))
    return remarks
