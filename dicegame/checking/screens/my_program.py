"""The screen "Check my program": checks a student's file, and again at each save."""

import os
import time
from functools import partial
from pathlib import Path

from ...coach.budget import Cancelled
from ...controller.window.activity import Activity, Host
from ...controller.window.thinking import CHECK_EVERY, Job
from ...model.catalogue import Listing
from ...model.errors import Refused
from ...model.words import printable, sentence
from ...storage.files import errors_naming
from ...storage.folders import folder_beside
from ...storage.settings import load_last_program, save_last_program
from ...view.fitting import shortened
from ...view.screens.canvas import RIGHT
from ...view.screens.page import MAIN, MENU, QUIET, AppAction, Button, Page, unless
from ...view.screens.scrolling import Scroll, Scroller
from ..check import check
from ..page import write_page
from ..program import read_program
from ..report import Report, Trial
from ..saves import SaveWatcher
from ..scenarios import SHEET_PASSES, TWENTY_ONE
from ..wording import subject
from .checklist import MORE, Entry, entries, next_selection
from .choice_view import draw_choice
from .enlarged import Enlarged
from .handouts import Handouts
from .my_program_view import (
    Action,
    Command,
    Passes,
    Select,
    draw_card,
    draw_list,
    draw_message,
    regions,
    rows_that_fit,
)
from .report_view import Enlarge, ShowStep, first_step

TITLE = "Check my program"
WATCH_EVERY = 0.15
AT_EACH_SAVE = "It is checked again whenever you save the file."


def _check_file(
    path: Path, game: Listing, passes: int, job: Job[tuple[Report, list[Path]]]
) -> tuple[Report, list[Path]]:
    """Returns the report, and the files that the program uses."""

    def progress() -> None:
        if job.cancelled:
            raise Cancelled

    if not os.path.exists(path):
        raise Refused("it is no longer there, and may have been moved, renamed or deleted")
    with errors_naming(path):  # an editor may be changing the folder at this moment
        program = read_program(path)
    if not program.source.strip():
        raise Refused("the file is empty")
    report = check(program, None, passes, None if game == TWENTY_ONE else game, progress)
    return report, [path.parent / name for name in program.files]


class MyProgram(Activity[Action]):
    name = "check"
    backs_to_menu = True

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._path: Path | None = None
        self._game, self._passes = TWENTY_ONE, SHEET_PASSES
        self._watcher: SaveWatcher | None = None  # None while the file or the game is being chosen
        self._checking: Job[tuple[Report, list[Path]]] | None = None
        self._saving: Job[Path] | None = None
        self._report: Report | None = None
        self._trouble = self._checked_at = ""
        self._selected, self._step = "", 0
        self._scroller, self._is_unfolded = Scroller(), False
        self._needs_scrolling = False

    def shown(self) -> None:
        if not self._watcher:
            self._path = load_last_program() or self._path

    def closed(self) -> None:
        self._stop_checking()

    def act(self, action: Action) -> None:
        match action:
            case Listing():
                self._game = action
            case Passes(count):
                self._passes = count
            case Command.CHOOSE:
                self._choose_file()
            case Command.CHANGE:
                self._stop_checking()
                self._watcher = self._report = None
                self.app.focus_on(None)
            case Command.CHECK:
                self._check()
            case Command.SAVE:
                self._save()
            case Command.HANDOUTS:
                self.app.show(Handouts(self.app, chosen=self._game))
            case Command.UP | Command.DOWN:
                self._move(-1 if action is Command.UP else 1)
            case Select(key):
                self._select(key)
            case ShowStep(index):
                self._step = index
            case Enlarge(index):
                if self._report and (entry := self._entry()) and isinstance(entry.about, Trial):
                    self.app.show(Enlarged(self.app, self._report, entry.about, index))
            case Scroll():
                self._scroller.scroll(action, self.app.pointing.slid_to[1])

    def _choose_file(self) -> None:
        folder = self._path.parent if self._path else Path.home()
        if path := self.app.window.ask_path("Your program", "*.py *.PY *.pyw", str(folder)):
            self._path = Path(path)
            save_last_program(self._path)
            self._check()

    # Checking and saving, each on another thread

    def _check(self) -> None:
        if self._path:
            self._stop_checking()
            if not self._watcher:
                self.app.focus_on(None)
                self._trouble, self._selected, self._is_unfolded = "", "", False
            self._watcher = SaveWatcher(self._path)
            self._checking = Job(partial(_check_file, self._path, self._game, self._passes))
            self.app.redraw()

    def _stop_checking(self) -> None:
        if self._checking:
            self._checking.cancel()
        self._checking = None

    def _save(self) -> None:
        if self._path and (report := self._report):
            folder = folder_beside(self._path, "report")
            self._saving = Job(lambda _: write_page([report], folder))

    def tick(self, now: float) -> float | None:
        if (saving := self._saving) and saving.done:
            self._saving = None
            self.app.redraw()
            page = saving.result()
            self.app.notify(printable(f"Saved as {page.name}, in {page.parent.name}"), page.parent)
        if self._watcher and self._watcher.was_saved(now):
            self._check()
        if (checking := self._checking) and checking.done:
            self._checking = None
            self._take_result(checking)
            self.app.redraw()
        return CHECK_EVERY if self._checking or self._saving else WATCH_EVERY

    def _take_result(self, job: Job[tuple[Report, list[Path]]]) -> None:
        self._checked_at = time.strftime("%H:%M:%S")
        try:
            report, files = job.result()
        except Refused as refusal:
            # The last report is kept, so that the selection is too when the file comes back.
            self._trouble = sentence(str(refusal).replace(f"{self._path}: ", ""))
            return
        if self._watcher:
            self._watcher.also_watch(files)
        selected, old_entry = next_selection(report, self._report, self._selected), self._entry()
        self._report, self._trouble = report, ""
        if selected != self._selected or self._entry() != old_entry:
            self._select(selected)

    # The selection

    def _entry(self) -> Entry | None:
        rows = entries(self._report) if self._report else []
        return next((entry for entry in rows if entry.key == self._selected), None)

    def _select(self, key: str) -> None:
        self._needs_scrolling = True
        if key == MORE:
            self._is_unfolded = True
            return
        self._selected = key
        entry = self._entry()
        self._step = first_step(entry.about) if entry and isinstance(entry.about, Trial) else 0

    def _move(self, by: int) -> None:
        """The keys visit every row, whether it is folded away or not."""
        keys = [entry.key for entry in entries(self._report) if entry.about] if self._report else []
        if self._selected in keys:
            self._select(keys[max(0, min(keys.index(self._selected) + by, len(keys) - 1))])

    def draw(self, page: Page[Action]) -> None:
        file = shortened(printable(self._path.name), 200, 17, tail=8) if self._path else ""
        if not self._watcher:
            handouts = Button(Command.HANDOUTS, "What do I have to write?", ("h",), QUIET)
            page.frame(TITLE, "", [handouts, MENU], "Arrow keys and Enter work too")
            draw_choice(page, self._game, self._passes, file)
            return
        report, entry = None if self._trouble else self._report, self._entry()
        self._draw_frame(page, file, report)
        panel, button, card = regions(page)
        page.panel(panel, page.palette.panel)
        label = "Checking…" if self._checking else "Check again"
        page.button(Button(Command.CHECK, label, ("c",), MAIN), button, 21)
        page.default = Command.CHECK
        if report and entry:
            room = None if self._is_unfolded else rows_that_fit(panel)
            rows = entries(report, room, self._selected)
            if self._needs_scrolling:
                self._needs_scrolling = False
                self._scroller.bring_into_view(rows.index(entry))
            draw_list(page, report, rows, self._selected, self._scroller, panel)
            draw_card(page, report, entry, self._step, card)
        elif self._trouble:
            draw_message(page, f"{file} cannot be checked", f"{self._trouble} {AT_EACH_SAVE}")
        else:
            draw_message(page, f"Checking {file}…", "This takes a second or two.")

    def _draw_frame(self, page: Page[Action], file: str, report: Report | None) -> None:
        why_not = unless(report, "There is no report yet.") or unless(
            not self._saving, "It is being saved."
        )
        buttons: list[Button[Action | AppAction]] = [
            Button(Command.CHANGE, "Change file or game", ("o",), QUIET),
            Button(Command.SAVE, "Save the report", ("s",), QUIET, why_not),
            MENU,
        ]
        subtitle = f"{file}  ·  {subject(report) if report else self._game.title}"
        if self._game == TWENTY_ONE and self._passes != SHEET_PASSES:
            subtitle += f", {self._passes} passes"
        footer = f"Checked at {self._checked_at}. {AT_EACH_SAVE}" if report else AT_EACH_SAVE
        page.frame(TITLE, subtitle, buttons, footer)
        if report:
            foot, keys = page.sheet.footer, "Up and Down choose a check; Left and Right, a step"
            page.text(keys, foot.right, foot.cy, 15, page.palette.soft, align=RIGHT)
