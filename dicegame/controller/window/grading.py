"""Grade a folder, for teachers who never open a terminal."""

import os
from pathlib import Path

from ...coach.budget import Cancelled
from ...coach.coach import Coach
from ...grading.batch import grade
from ...grading.checks import Task
from ...model.catalogue import CATALOGUE
from ...model.dice_source import read_seed
from ...storage.cache import DiskCache
from ...storage.desktop import reveal
from ...storage.folders import data_folder
from ...view.screens.grading import GradingAction, GradingView, draw_grading
from ...view.screens.page import Page
from .activity import Activity, Host
from .thinking import Job

GAMES = (None, *CATALOGUE)


def sheet_folder(source: Path) -> Path:
    """Beside what is graded, unless nothing can be written there."""
    parent = source.parent if os.access(source.parent, os.W_OK) else data_folder()
    return parent / f"{source.name if source.is_dir() else source.stem} - grades"


class Grading(Activity[GradingAction]):
    name = "grading"

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._game, self._seed, self._rate = 0, "", True
        self._job: Job[str] | None = None
        self._done, self._out, self.outcome = 0.0, Path(), ""
        self._left = False

    def draw(self, page: Page[GradingAction]) -> None:
        listing, done = GAMES[self._game], self._done if self._job else None
        game = listing.title if listing else "Any game"
        draw_grading(page, GradingView(game, self._seed, self._rate, done, self.outcome))

    def typed(self, field: GradingAction, text: str) -> None:
        self._seed = text

    def act(self, action: GradingAction) -> None:
        match action:
            case GradingAction.PREVIOUS_GAME:
                self._game = (self._game - 1) % len(GAMES)
            case GradingAction.NEXT_GAME:
                self._game = (self._game + 1) % len(GAMES)
            case GradingAction.RATE | GradingAction.DO_NOT_RATE:
                self._rate = action is GradingAction.RATE
            case GradingAction.CHOOSE_FOLDER:
                self._choose("The class's folder", "")
            case GradingAction.CHOOSE_ZIP:
                self._choose("The class's zip", "*.zip")
            case GradingAction.SHOW_PAGE:
                reveal(self._out / "index.html")
            case GradingAction.SHOW_FOLDER:
                reveal(self._out)
            case GradingAction.SEED:
                pass  # it is typed in, not pressed

    def _choose(self, title: str, patterns: str) -> None:
        task = Task(GAMES[self._game], read_seed(self._seed))
        if chosen := self.app.window.ask_path(title, patterns):
            coach = Coach(DiskCache(), is_cancelled=lambda: self._left) if self._rate else None
            source = Path(chosen)
            self._out, self._done, self.outcome = sheet_folder(source), 0.0, ""
            self._job = Job(lambda job: grade(source, self._out, task, coach, self._progress))

    def _progress(self, done: float) -> None:
        if self._left:
            raise Cancelled
        self._done = done

    def tick(self, now: float) -> float | None:
        if (job := self._job) is None:
            return None
        self.app.stale = True
        if job.done:
            self._job = None
            self.outcome = f"{job.result()} The sheets are in {self._out}"
        return 0.1

    def closed(self) -> None:
        self._left = True
