"""Asking before a class's programs are run, and running them."""

from collections.abc import Sequence
from contextlib import closing
from enum import Enum, auto
from functools import partial

from ...coach.budget import Cancelled
from ...controller.window.activity import Activity, Host
from ...controller.window.thinking import Job
from ...view.layout import above_buttons
from ...view.screens.canvas import CENTRE, LEFT
from ...view.screens.page import BACK, MAIN, Button, Page
from ...view.shapes import Rect
from ...view.theme import GOLD, INK, MINT, PANEL, PENCIL
from ..book import Book
from ..program_store import Run
from ..programs.running import run_programs
from ..programs.words import counted_runs
from ..reading import Watcher
from .open_class import OpenClass

WARNING = (
    "To check a program we must run it on this computer. Each runs on a copy, in a temporary "
    "folder, with limits on its time and memory, and is refused the network and your files.",
    "That guards against accidents. It does not stop a student who means harm, so run only "
    "work that you would run by hand.",
    "You can read the code at the desk first, and run it from there.",
)


class RunningAction(Enum):
    RUN = auto()
    NOT_NOW = auto()
    STOP = auto()


class Running(Activity[RunningAction]):
    name = "running"

    def __init__(self, app: Host, opened: OpenClass, key: int, runs: Sequence[Run]) -> None:
        super().__init__(app)
        self._opened, self._key, self._runs = opened, key, runs
        self._job: Job[None] | None = None
        self._done = 0.0

    def draw(self, page: Page[RunningAction]) -> None:
        names = [work.name for work in self._opened.assignments if work.key == self._key]
        page.frame("Run the programs", "  ·  ".join([*names, self._opened.name]), [BACK], "")
        card, row = above_buttons(page.body.centred(min(page.body.w, 900)))
        count = counted_runs(self._runs)
        if self._job:
            page.panel(card, PANEL)
            title = f"Checked {round(self._done * len(self._runs)):,} of {len(self._runs):,}"
            page.text(title, card.cx, card.cy - 40, 28, GOLD, align=CENTRE)
            page.progress_bar(Rect(card.x + 60, card.cy, card.w - 120, 18), self._done)
            kept = "If you stop, those that are checked stay checked."
            page.text(kept, card.cx, card.cy + 56, 18, MINT, align=CENTRE)
            page.button(Button(RunningAction.STOP, "Stop"), row.centred(300), 24)
            return
        page.panel(card)
        heading, rest = card.grown(-48).cut_top(50, gap=14)
        page.fitted(f"Run {count} that your students wrote?", heading, 32, INK, True, LEFT)
        for paragraph in WARNING:
            rest = rest._replace(y=page.paragraph(paragraph, rest, 20, PENCIL) + 14)
        buttons = [
            Button(RunningAction.RUN, f"Run {count}"),
            Button(RunningAction.NOT_NOW, "Not now", (), MAIN),
        ]
        page.button_row(buttons, row, 23)
        page.default = RunningAction.NOT_NOW  # so that a habit of pressing Enter runs nothing

    def act(self, action: RunningAction) -> None:
        if action is RunningAction.RUN:
            self._job = self._job or Job(self._run)
        elif self._job:
            self._job.cancel()
        else:
            self.app.back()

    def _run(self, job: Job[None]) -> None:
        watcher = Watcher(partial(setattr, self, "_done"), lambda: job.cancelled)
        with closing(Book(self._opened.book.path)) as book:  # a connection for this thread
            run_programs(book, self._key, self._runs, watcher)

    def tick(self, now: float) -> float | None:
        if (job := self._job) is None:
            return None
        self.app.redraw()
        if job.done:
            self.app.back()
            try:
                job.result()
            except Cancelled:
                self.app.notify("Stopped. Those that were checked stay checked.")
        return 0.2

    def closed(self) -> None:
        if self._job:
            self._job.cancel()
