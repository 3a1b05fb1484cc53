"""What can be opened from a table, live or replayed: its rules and its review."""

from ...model.match import Match
from ...view.screens.page import Page
from ...view.screens.rules import draw_rules
from .activity import Activity
from .app import App


class Rules(Activity):
    name = "rules"

    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        self._match = match

    def draw(self, page: Page) -> None:
        draw_rules(page, self._match.listing, self._match.options)


class AtTable(Activity):
    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        self.match = match

    def on_rules(self, _: str) -> None:
        self.app.go(Rules(self.app, self.match))

    def on_review(self, _: str) -> None:
        from .review import ReviewScreen

        self.app.go(ReviewScreen(self.app, self.match))
