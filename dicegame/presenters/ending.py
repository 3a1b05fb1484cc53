"""Explains a game's result, and finds the dice that decided it."""

from typing import NamedTuple

from ..model.match import Match
from ..model.players import Names
from .contenders import Contender
from .lookup import presenter_for
from .scene import Hand, Layout


class Ending(NamedTuple):
    why: str
    hands: list[Hand]


def ending_of(match: Match, names: Names) -> Ending:
    presenter, state, winners = presenter_for(match.listing), match.state, match.state.winners()
    players = [
        Contender(seat, names[seat], turn, [s for s in match.steps if s.before.seat == seat])
        for seat, turn in enumerate(state.turns)
    ]
    if match.solo:
        why, shown = presenter.explain(players[0].turn), players
    elif not winners:
        why, shown = "Nobody scored, and it takes a score to win.", players
    elif len(winners) > 1:
        why, shown = presenter.why_tied(state.turns[winners[0]]), [players[s] for s in winners]
    else:
        shown = [players[winners[0]], players[presenter.runner_up(state)]]
        why = presenter.why_won(*shown)
    hands = presenter.deciding_hands(shown)
    if presenter.layout is not Layout.SCORE_CARD:  # a score card's dice may be from any round
        for number, hand in enumerate(hands):
            moment = presenter.moment(state.turns[hand.seat])
            # Show only good stamps for a winner, and only bad stamps for a loser.
            if moment and (match.solo or moment.is_good == (hand.seat in winners)):
                hands[number] = hand._replace(moment=moment)
    return Ending(why, hands)
