"""Grade a folder, for teachers who never open a terminal."""

import os
from pathlib import Path

from ...coach.coach import Coach
from ...grading.batch import grade
from ...grading.checks import Task
from ...model.catalogue import CATALOGUE
from ...model.stream import read_seed
from ...storage.cache import Cache
from ...storage.desktop import reveal
from ...storage.folders import data_folder
from ...view.screens.grading import GradingView, draw_grading
from ...view.screens.page import Page
from .activity import Activity
from .app import App
from .thinking import Job

GAMES = (None, *CATALOGUE)


class Abandoned(Exception):
    """The teacher has left the screen."""


def sheet_folder(source: Path) -> Path:
    """Beside what is graded, unless nothing can be written there."""
    parent = source.parent if os.access(source.parent, os.W_OK) else data_folder()
    return parent / f"{source.name if source.is_dir() else source.stem} - grades"


class Grading(Activity):
    name = "grading"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._game, self._seed, self._rate = 0, "", True
        self._job: Job[str] | None = None
        self._done, self._out, self.outcome = 0.0, Path(), ""
        self._left = False

    def draw(self, page: Page) -> None:
        listing, done = GAMES[self._game], self._done if self._job else None
        game = listing.title if listing else "Any game"
        draw_grading(page, GradingView(game, self._seed, self._rate, done, self.outcome))

    def typed(self, field: str, text: str) -> None:
        self._seed = text

    def on_game(self, step: str) -> None:
        self._game = (self._game + int(step)) % len(GAMES)

    def on_rate(self, index: str) -> None:
        self._rate = not int(index)

    def on_choose(self, kind: str) -> None:
        task = Task(GAMES[self._game], read_seed(self._seed))
        chosen = self.app.window.ask_path(f"The class's {kind}", "*.zip" * (kind == "zip"))
        if chosen:
            source, coach = Path(chosen), Coach(Cache()) if self._rate else None
            self._out, self._done, self.outcome = sheet_folder(source), 0.0, ""
            self._job = Job(lambda: grade(source, self._out, task, coach, self._progress))

    def _progress(self, done: float) -> None:
        if self._left:
            raise Abandoned
        self._done = done

    def tick(self, now: float) -> float | None:
        if (job := self._job) is None:
            return None
        self.app.stale = True
        if job.done:
            self._job = None
            self.outcome = f"{job.result()} The sheets are in {self._out}"
        return 0.1

    def on_show(self, what: str) -> None:
        reveal(self._out / "index.html" if what == "page" else self._out)

    def on_back(self, _: str) -> None:
        self._left = True
        self.app.back()
