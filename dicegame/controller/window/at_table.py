"""What can be done at any table, live or replayed."""

from ...model.match import Match
from ...view.screens.table_view import Look
from .activity import Host
from .places import ToReview, ToRules


def look(app: Host, match: Match, action: Look) -> None:
    match action:
        case Look.RULES:
            app.go(ToRules(match))
        case Look.REVIEW:
            app.go(ToReview(match))
        case Look.SAVE_SCREENSHOT:
            app.take_screenshot()
        case Look.LEAVE:
            app.to_menu()
