"""The middle of the programs desk: a student's files, one view at a time."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path, PurePosixPath
from typing import NamedTuple, TypeVar

from ...checking.report import Report
from ...checking.runner import files_for
from ...checking.screens.enlarged import Enlarged
from ...checking.screens.listing_view import ROW, code_rows, draw_code_row
from ...checking.screens.report_view import (
    Enlarge,
    ShowStep,
    draw_trial,
    draw_verdict,
    first_step,
    flat_button,
)
from ...controller.window.activity import Activity, Host
from ...controller.window.thinking import CHECK_EVERY, Job
from ...storage.desktop import reveal
from ...storage.files import errors_naming, safe_name, write_atomically
from ...storage.folders import cache_folder
from ...view.fitting import shortened, text_width, wrapped
from ...view.screens.canvas import CENTRE
from ...view.screens.page import BACK, SCREENSHOT, AppAction, Button, Page
from ...view.screens.scrolling import BAR_WIDTH, Scroll, Scroller, click_area
from ...view.shapes import Photo, Rect
from ...view.theme import GOLD, GOLD_PALE, INK, PAPER_LIT, PAPER_SHADE, PENCIL
from ..book import Book
from ..entries import HandIn
from ..portfolio import Entry
from ..programs.choosing import name_of
from ..programs.running import program_of
from .exhibits import View, views_of_document, views_of_program

A = TypeVar("A", bound=Hashable)
MIN_TAB = 120
# Only documents are handed to another program. To open a script would be to run it.
SAFE_TO_OPEN = (".pdf", ".doc", ".docx", ".odt", ".pptx", ".rtf", ".pages")


class ViewerCommand(Enum):
    NEXT_FILE = auto()
    EARLIER_VIEW = auto()
    LATER_VIEW = auto()
    CODE = auto()
    WHOLE_SCREEN = auto()
    OPEN = auto()
    FOLDER = auto()


@dataclass(frozen=True)
class ShowFile:
    number: int


@dataclass(frozen=True)
class ScrollWork:
    """The desk's list has the plain `Scroll`."""

    rows: int | None


ViewerAction = ViewerCommand | ShowFile | ScrollWork | ShowStep | Enlarge


class Tab(NamedTuple):
    file: HandIn
    entry: Entry | None = None


def _safe_path(name: str) -> Path:
    path = PurePosixPath(name)
    return Path(*map(safe_name, path.parent.parts), safe_name(path.stem) + path.suffix.lower())


def _copy(file: HandIn, contents: Mapping[str, bytes]) -> Path:
    """Writes files for another program to open, and returns their folder."""
    folder = cache_folder() / "opened" / file.file.digest[:8]
    for name, data in contents.items():
        with errors_naming(path := folder / _safe_path(name)):
            if not path.exists():
                write_atomically(path, data)
    return folder


class WorkViewer:
    def __init__(self, app: Host, book: Book, assignment: int) -> None:
        self._app, self._book, self._assignment = app, book, assignment
        self._tabs: Sequence[Tab] = ()
        self._loading: Job[list[View]] | None = None
        self.show_file(0)

    @property
    def tab(self) -> Tab | None:
        return self._tabs[self._at] if self._tabs else None

    def take(self, tabs: Sequence[Tab]) -> None:
        """Keeps its place if the files are the same as before."""

        def identity(each: Sequence[Tab]) -> list[object]:
            return [(tab.file.key, tab.entry and tab.entry[1:]) for tab in each]

        is_same, self._tabs = identity(tabs) == identity(self._tabs), tabs
        if not is_same:
            self.show_file(0)

    def show_file(self, number: int, prefers_trial: bool = False) -> None:
        self._at, self._loading = number, None
        self._views: list[View] = []
        self._report: Report | None = None
        if tab := self.tab:
            data = self._book.programs.data(tab.file.file.digest)
            if tab.entry:
                self._report = self._book.programs.report(self._assignment, tab.entry.run)
            if tab.file.held and tab.file.held.role in ("python", "library"):
                self._views = views_of_program(data, self._report)
            else:
                self._loading = Job(lambda _: views_of_document(tab.file, data))
        self._show_view(int(prefers_trial and any(view.trial for view in self._views)))
        self.tick()

    def show_remarks(self, number: int) -> None:
        self.show_file(number)
        self._show_view(len(self._views) - 1)

    def _show_view(self, number: int) -> None:
        self._view, self._scroller = number, Scroller()
        trial = self._views[number].trial if self._views else None
        self._step = first_step(trial) if trial else 0

    def tick(self) -> float | None:
        if self._loading and self._loading.done:
            self._views, self._loading = self._loading.result(), None
            self._app.redraw()
        return CHECK_EVERY if self._loading else None

    def act(self, action: ViewerAction) -> None:
        app, view = self._app, self._views[self._view] if self._views else None
        match action:
            case ShowFile(number):
                self.show_file(number, prefers_trial=bool(view and view.trial))
            case ViewerCommand.NEXT_FILE:
                self.act(ShowFile((self._at + 1) % max(1, len(self._tabs))))
            case ViewerCommand.EARLIER_VIEW | ViewerCommand.LATER_VIEW:
                step = 1 if action is ViewerCommand.LATER_VIEW else -1
                self._show_view((self._view + step) % max(1, len(self._views)))
            case ViewerCommand.CODE:
                self._show_view(0)
            case ScrollWork(rows):
                self._scroller.scroll(Scroll(rows), app.pointing.slid_to[1])
            case ShowStep(index):
                self._step = index
            case Enlarge(index):
                if self._report and view and view.trial:
                    app.show(Enlarged(app, self._report, view.trial, index))
            case ViewerCommand.WHOLE_SCREEN:
                app.show(WholeScreen(app, self))
            case ViewerCommand.OPEN:
                if tab := self.tab:
                    name, data = name_of(tab.file), self._book.programs.data(tab.file.file.digest)
                    reveal(_copy(tab.file, {name: data}) / _safe_path(name))
            case ViewerCommand.FOLDER:
                if (tab := self.tab) and tab.entry:
                    program = program_of(self._book, tab.entry.run)
                    reveal(_copy(tab.file, files_for(program) | program.beside))

    def draw(self, page: Page[A | ViewerAction], area: Rect, is_whole: bool = False) -> None:
        if not (tab := self.tab):
            page.fitted("Nothing was handed in", area, 20, PENCIL)
            return
        tabs, area = area.cut_top(32, gap=6)
        bar, area = area.cut_top(30, gap=8)
        self._draw_tabs(page, tabs)
        if not self._views:
            page.fitted("Opening it…", area, 20, PENCIL)
            return
        view = self._views[self._view]
        self._draw_bar(page, tab, view, bar, is_whole)
        if view.trial and self._report:
            draw_trial(page, self._report, view.trial, self._step, area)
            return
        page.box(area, PAPER_LIT, 8)
        if view.jpeg:
            page.shapes.append(Photo(area.grown(-4), view.jpeg))
        else:
            self._draw_rows(page, view, area.grown(-4))

    def _draw_tabs(self, page: Page[A | ViewerAction], row: Rect) -> None:
        count = len(self._tabs)
        if count * MIN_TAB <= row.w:
            page.shortcut(ViewerCommand.NEXT_FILE, "F2")
        else:
            row, end = row.cut_right(76, gap=4)
            label = f"{self._at + 1} of {count} ›"
            flat_button(
                page, Button(ViewerCommand.NEXT_FILE, label, ("F2",), repeats=True), end, 14
            )
        shown = min(count, int(row.w / MIN_TAB))
        first = self._at // shown * shown
        slots = row._replace(w=min(row.w, 200 * shown)).columns(shown, 4)
        for number, slot in zip(range(first, count), slots, strict=False):
            file, entry = self._tabs[number]
            is_lit = click_area(page, ShowFile(number), slot)
            page.box(slot, GOLD if number == self._at else GOLD_PALE if is_lit else PAPER_SHADE, 8)
            words = slot.narrowed(6)
            if entry and entry.summary and entry.run.part != "design":
                mark, words = words.cut_left(20, gap=4)
                draw_verdict(page, entry.summary.verdict, mark.square(18))
            name = shortened(name_of(file), words.w, 14, bold=True, tail=6)
            page.text(name, words.cx, words.cy, 14, INK, number == self._at, CENTRE)

    def _draw_bar(
        self, page: Page[A | ViewerAction], tab: Tab, view: View, bar: Rect, is_whole: bool
    ) -> None:
        left: list[Button[ViewerAction]] = []
        right: list[Button[ViewerAction]] = []
        if len(self._views) > 1:
            left.append(Button(ViewerCommand.EARLIER_VIEW, "‹", ("F3",), repeats=True))
            left.append(Button(ViewerCommand.LATER_VIEW, "›", ("F4",), repeats=True))
        if self._report and self._view:
            right.append(Button(ViewerCommand.CODE, "Code"))
        if name_of(tab.file).lower().endswith(SAFE_TO_OPEN) and not tab.file.finding.flaw:
            right.append(Button(ViewerCommand.OPEN, "Open"))
        if self._report and (self._report.verdict == "unsure" or self._report.game):
            right.append(Button(ViewerCommand.FOLDER, "Folder"))
        if not is_whole:
            right.append(Button(ViewerCommand.WHOLE_SCREEN, "Wide", ("F5",)))
        for button in left:
            place, bar = bar.cut_left(40, gap=4)
            flat_button(page, button, place)
        for button in reversed(right):
            bar, place = bar.cut_right(round(text_width(button.label, 15, True)) + 20, gap=4)
            flat_button(page, button, place)
        bar = bar.narrowed(4)
        if view.verdict:
            mark, bar = bar.cut_left(20, gap=6)
            draw_verdict(page, view.verdict, mark.square(18))
        place_words = f"{self._view + 1} of {len(self._views)}:  " * (len(self._views) > 1)
        page.text(place_words + view.title, bar.x, bar.cy, 15, INK, width=bar.w)

    def _draw_rows(self, page: Page[A | ViewerAction], view: View, area: Rect) -> None:
        bars: Page[Scroll] = Page()  # drawn apart, so that its actions can be renamed
        width = area.w - BAR_WIDTH
        if view.notes:
            lines = [line for note in view.notes for line in (*wrapped(note, width - 20, 16), "")]
            for _, line, rect in self._scroller.rows(bars, lines, area, ROW):
                page.text(line, rect.x + 10, rect.cy + 2, 16, INK)
        else:
            for _, row, rect in self._scroller.rows(bars, code_rows(view.source, width), area, ROW):
                draw_code_row(page, row, rect, view.highlights.get(row.line, ""))
        page.shapes += bars.shapes
        page.regions += [
            region._replace(action=ScrollWork(region.action.rows))
            for region in bars.regions
            if isinstance(region.action, Scroll)
        ]


class WholeScreen(Activity[ViewerAction]):
    name = "work"

    def __init__(self, app: Host, viewer: WorkViewer) -> None:
        super().__init__(app)
        self._viewer = viewer

    def act(self, action: ViewerAction) -> None:
        self._viewer.act(action)

    def tick(self, now: float) -> float | None:
        return self._viewer.tick()

    def draw(self, page: Page[ViewerAction]) -> None:
        file = self._viewer.tab.file if self._viewer.tab else None
        footer = "F2 shows the next file  ·  F3 and F4 turn the page  ·  Left and Right step"
        path = shortened(file.name if file else "", 600, 17, tail=30)
        page.frame("Their work", path, [SCREENSHOT, BACK], footer)
        page.default = AppAction.BACK
        page.panel(card := page.body.grown(10))
        self._viewer.draw(page, card.grown(-12), is_whole=True)
