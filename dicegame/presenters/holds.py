"""Chooses the dice that are already held when a person's move begins."""

from ..model.match import Match
from .lookup import presenter_for
from .selection import Picks, holdable_dice


def initial_holds(match: Match) -> Picks:
    """Returns the dice kept for the last throw, and any dice that are obviously worth holding."""
    state, presenter = match.state, presenter_for(match.listing)
    optional = holdable_dice(state).optional
    if not (optional and match.steps):
        return Picks()
    kept = presenter.picks_of(match.steps[-1].move)
    obvious = presenter.obvious_holds(state.turn) if match.waits_for_person(state) else Picks()
    # In Zilch, keeping all six dice brings six fresh dice, which must not start out held.
    return (kept & Picks(state.turn.held) | obvious) & optional
