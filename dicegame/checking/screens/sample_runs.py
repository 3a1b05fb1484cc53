"""The sheet's sample runs, a turn at a time, for the projector."""

from ...controller.window.activity import Activity, Host
from ...view.screens.page import Page
from ..scenarios import sample_runs
from .sample_runs_view import Run, RunsAction, RunsCommand, draw_sample_run


class SampleRuns(Activity[RunsAction]):
    name = "sample-run"

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._runs, self._index, self._played = sample_runs(), 0, 0

    def draw(self, page: Page[RunsAction]) -> None:
        draw_sample_run(page, self._runs, self._index, self._played)

    def act(self, action: RunsAction) -> None:
        last = len(self._runs[self._index].turns())
        match action:
            case Run(index):
                self._index, self._played = index, 0
                self.app.focus_on(None)  # so that Space means Next again
            case RunsCommand.NEXT:
                self._played = min(self._played + 1, last)
            case RunsCommand.PREVIOUS:
                self._played = max(self._played - 1, 0)
            case RunsCommand.FIRST:
                self._played = 0
            case RunsCommand.LAST:
                self._played = last
