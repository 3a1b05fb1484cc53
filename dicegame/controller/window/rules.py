"""The rules screen's behaviour."""

from ...model.match import Match
from ...view.screens.page import Page
from ...view.screens.rules import RulesAction, draw_rules
from .activity import Activity, Host


class Rules(Activity[RulesAction]):
    name = "rules"

    def __init__(self, app: Host, match: Match) -> None:
        super().__init__(app)
        self._match = match

    def draw(self, page: Page[RulesAction]) -> None:
        draw_rules(page, self._match)

    def act(self, action: RulesAction) -> None:
        self.app.back()
