"""Explains why a move cannot be made."""

from ..model.errors import Refused
from ..model.match import IllegalMove, Match, Step
from ..model.moves import LETTERS, ROLL, Move, kept_places, verb
from ..model.words import listed, quoted
from .lookup import presenter_for


def refusal(match: Match, move: Move, by_button_names: bool = False) -> str:
    """Returns why the move cannot be made, or "" if the move is legal."""
    state, legal = match.state, match.state.moves()
    if move in legal:
        return ""
    if not legal:
        return "the game is over"
    presenter = presenter_for(match.listing)
    verbs = dict.fromkeys([*presenter.verbs(state), *map(verb, legal)])
    if verb(move) not in verbs:
        return f"{match.listing.title} has no move {quoted(verb(move))}, only {listed(verbs)}"
    if (places := kept_places(move)) and places[-1] >= len(state.dice) > 0:
        return f"there is no die {LETTERS[places[-1]]}"
    if reason := presenter.why_not(state.turn, move):
        return reason
    if legal == (ROLL,):
        return "the only move now is to roll"
    if same_verb := [other for other in legal if verb(other) == verb(move)][:6]:
        if by_button_names:
            same_verb = [presenter.move_name(state, other).lower() for other in same_verb[:3]]
        return f"that is not allowed; try {listed(same_verb, 'or')}"
    return f"the moves now are {listed(dict.fromkeys(map(verb, legal)))}"


def play_or_explain(match: Match, move: Move) -> Step:
    """Plays a move from a person or a file. Raises `Refused`, with the reason, if it is illegal."""
    try:
        return match.play(move)
    except IllegalMove:
        raise Refused(refusal(match, move)) from None
