"""Labels for the coach's numbers, used by both hints and reviews."""

from ..coach.solver import WIN, Method
from ..model.match import Match
from .lookup import presenter_for

NO_ODDS = "No odds for this game"


def meaning(match: Match, method: Method) -> str:
    if method.no_odds:
        return NO_ODDS
    if method.measure != WIN:
        return "Expected final score"
    return (match.solo and presenter_for(match.listing).solo_goal) or "Chance to win"


def why_no_odds(method: Method) -> str:
    return f"The coach has no odds for this game: {method.no_odds}."
