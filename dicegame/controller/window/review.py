"""The review screen's behaviour: it waits for the coach."""

from ...coach.review import Review, review
from ...model.match import Match
from ...view.screens.page import AppAction, Page
from ...view.screens.review import draw_review
from .activity import Activity, Host
from .thinking import CHECK_EVERY


class ReviewScreen(Activity[AppAction]):
    name = "review"

    def __init__(self, app: Host, match: Match) -> None:
        super().__init__(app)
        game = match.as_of()
        self._title = match.listing.title
        self.review: Review | None = None
        self._job = app.thinker.ask(lambda coach: review(coach, game))

    def draw(self, page: Page[AppAction]) -> None:
        draw_review(page, self._title, self.review, self.app.thinker.progress)

    def closed(self) -> None:
        self._job.cancel()

    def tick(self, now: float) -> float | None:
        if self.review is not None:
            return None
        self.app.stale = True
        if self._job.done:
            self.review = self._job.result()
        return CHECK_EVERY
