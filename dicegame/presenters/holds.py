"""The dice that are held for a person as their move comes round."""

from ..model.match import Match
from .lookup import presenter_for
from .selection import Picks, holdable_dice


def holds_made_for(match: Match) -> Picks:
    """Those that they kept for the last throw, and any that the game calls plain."""
    state, presenter = match.state, presenter_for(match.listing)
    optional = holdable_dice(state).optional
    if not (optional and match.steps):
        return Picks()
    kept = presenter.picks_of(match.steps[-1].move)
    plain = presenter.plain_holds(state.turn) if match.waits_for_person(state) else Picks()
    # In Zilch, keeping all six brings six fresh dice, and none of those was held.
    return (kept & Picks(state.turn.held) | plain) & optional
