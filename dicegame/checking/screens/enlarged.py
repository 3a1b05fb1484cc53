"""A trial on the whole screen: one screenshot at a time, or all of the transcript."""

from ...controller.window.activity import Activity, Host
from ...view.fitting import shortened
from ...view.screens.page import BACK, SCREENSHOT, AppAction, Page
from ...view.screens.scrolling import Scroll, Scroller
from ...view.shapes import Rect
from ...view.theme import PAPER_LIT, PENCIL
from ..report import Report, Trial
from ..wording import caption, transcript_lines
from .listing_view import ROW, draw_transcript_row, transcript_rows
from .report_view import (
    STEP_BAR,
    ShowStep,
    draw_screenshot,
    draw_step_bar,
    picture_place,
    step_highlight,
)

EnlargedAction = ShowStep | Scroll


class Enlarged(Activity[EnlargedAction]):
    name = "program"

    def __init__(self, app: Host, report: Report, trial: Trial, step: int) -> None:
        super().__init__(app)
        self._report, self._trial, self._step = report, trial, step
        self._said, self._scroller, self._has_moved = transcript_lines(trial), Scroller(), True

    def act(self, action: EnlargedAction) -> None:
        match action:
            case ShowStep(index):
                self._step, self._has_moved = index, True
            case Scroll():
                self._scroller.scroll(action, self.app.pointing.slid_to[1])

    def draw(self, page: Page[EnlargedAction]) -> None:
        trial, step = self._trial, self._trial.steps[self._step]
        title = shortened(caption(trial, self._step), 560, 25, bold=True)
        footer = "The Left and Right keys step through it"
        page.frame(title, trial.title, [SCREENSHOT, BACK], footer)
        page.default = AppAction.BACK
        page.panel(card := page.body.grown(10))
        area, bar = card.grown(-12).cut_bottom(STEP_BAR, gap=10)
        if step.frame:
            draw_screenshot(page, self._report, step, picture_place(step, area))
        else:
            self._draw_transcript(page, area)
        draw_step_bar(page, trial, self._step, bar.centred(760))

    def _draw_transcript(self, page: Page[EnlargedAction], area: Rect) -> None:
        page.box(area, PAPER_LIT, 8)
        rows = transcript_rows(self._said, area.w - 50)
        if not rows:
            page.fitted("No window was open, and nothing was printed", area, 18, PENCIL)
        if self._has_moved:
            self._has_moved = False
            self._scroller.bring_into_view(sum(row.step <= self._step for row in rows) - 1)
        highlight = step_highlight(self._trial, self._step)
        for _, row, rect in self._scroller.rows(page, rows, area.grown(-6), ROW):
            draw_transcript_row(page, row, rect, highlight * (row.step == self._step))
