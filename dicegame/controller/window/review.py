"""The review screen's behaviour."""

from ...coach.review import Review, review
from ...model.match import Match
from ...view.screens.page import Page
from ...view.screens.review import ReviewAction, ReviewCommand, Revisit, draw_review
from .activity import Activity, Host
from .places import ToLesson
from .thinking import CHECK_EVERY


class ReviewScreen(Activity[ReviewAction]):
    name = "review"

    def __init__(self, app: Host, match: Match, altered: bool) -> None:
        super().__init__(app)
        game = match.as_of()
        self._match, self._altered, self._shows_figures = game, altered, False
        self.review: Review | None = None
        self._job = app.thinker.ask(lambda coach: review(coach, game))

    def draw(self, page: Page[ReviewAction]) -> None:
        draw_review(page, self._match, self.review, self.app.thinker.progress, self._shows_figures)

    def act(self, action: ReviewAction) -> None:
        match action:
            case ReviewCommand.FIGURES:
                self._shows_figures = not self._shows_figures
            case Revisit(move):
                assert self.review is not None
                lesson = next(d for d in self.review.decisions if d.number == move)
                self.app.go(ToLesson(self._match, self._altered, lesson))

    def closed(self) -> None:
        self._job.cancel()

    def tick(self, now: float) -> float | None:
        if self.review is not None:
            return None
        self.app.redraw()
        if self._job.done:
            self.review = self._job.result()
        return CHECK_EVERY
