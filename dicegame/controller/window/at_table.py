"""Commands shared by the live table and the replay."""

from ...coach.advice import Advice
from ...model.match import Match
from ...model.moves import Move
from ...presenters.hints import hint_from
from ...view.screens.position import Position
from ...view.screens.table_view import Coaching, HistoryCommand, SharedCommand
from .activity import Host
from .places import ToReview, ToRules


def run_shared_command(
    app: Host, match: Match, action: SharedCommand, altered: bool = False
) -> None:
    match action:
        case SharedCommand.RULES:
            app.go(ToRules(match))
        case SharedCommand.REVIEW:
            app.go(ToReview(match, altered))
        case SharedCommand.SAVE_SCREENSHOT:
            app.take_screenshot()


def next_history_page(page: int | None, command: HistoryCommand) -> int | None:
    """Returns the new history page (0 is the latest), or None to hide the history."""
    match command:
        case HistoryCommand.TOGGLE:
            return 0 if page is None else None
        case HistoryCommand.EARLIER:
            return (page or 0) + 1
        case HistoryCommand.LATER:
            return max(0, (page or 0) - 1)


def coaching(match: Match, advice: Advice, played: Move | None = None) -> Coaching:
    return Coaching(advice, hint_from(match, advice, Position(match).names, played))
