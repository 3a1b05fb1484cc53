"""Converts what a person types into the standard spelling of a move."""

import re
from collections import Counter

from ..model.dice import faces_at
from ..model.errors import Refused
from ..model.match import Match
from ..model.moves import KEEP, LETTERS, STAY, Move, keep, kept_places, verb
from ..model.words import listed, quoted
from .lookup import presenter_for

HOLD = "hold"
MAX_MOVE_LENGTH = 200


def read_written_move(text: str, match: Match) -> Move:
    """Parses a move from a record, ignoring letter case and spacing."""
    word, rest = _split(text)
    if word == KEEP:
        return _keep_by_letter(rest)
    return presenter_for(match.listing).spell(word, rest)


def read_typed_move(text: str, match: Match) -> Move:
    """Parses a move typed at the console, allowing shorthand. The move may still be illegal."""
    word, rest = _split(text)
    legal, verbs = match.state.moves(), presenter_for(match.listing).verbs(match.state)
    if not word:
        if len(legal) > 1:
            raise Refused("there is a choice to make; ? lists the moves")
        return legal[0]
    if HOLD not in verbs and (word == HOLD or (word == HOLD[0] and rest)):
        word = KEEP if rest else STAY
    elif word == HOLD[0] and STAY in verbs:
        raise Refused("h could be hold or hint; type the whole word")
    elif len(starting := [known for known in verbs if known[0] == word]) == 1:
        word = starting[0]
    if word == KEEP and rest.replace(" ", "").isdecimal():
        return _keep_by_face(rest, match)
    if shorthand := presenter_for(match.listing).read_shorthand(word, rest):
        return shorthand
    if KEEP in verbs and (named := f"{word}{rest}".replace(" ", "")).isdecimal():
        return _keep_by_face(named, match)
    if KEEP in verbs and set(named) <= set(LETTERS[: len(match.state.dice)]):
        return _keep_by_letter(named)
    return read_written_move(f"{word} {rest}", match)


def _split(text: str) -> tuple[str, str]:
    if len(text) > MAX_MOVE_LENGTH:
        raise Refused(f"{quoted(text)} is too long to be a move")
    word, _, rest = " ".join(re.split(r"[\s,+]+", text.casefold())).strip().partition(" ")
    return word, rest


def _keep_by_letter(text: str) -> Move:
    letters = text.replace(" ", "")
    if not letters or not set(letters) <= set(LETTERS):
        raise Refused("say which dice to keep by their letters, as in: keep a c")
    if len(set(letters)) < len(letters):
        raise Refused("a die is named twice")
    return keep(map(LETTERS.index, letters))


def _keep_by_face(text: str, match: Match) -> Move:
    state, presenter = match.state, presenter_for(match.listing)
    faces = sorted(int(digit) for digit in text.replace(" ", ""))
    keeps = [move for move in state.moves() if verb(move) == KEEP]
    if not keeps:
        return keep([0])  # an illegal move, so that the game gives its own reason for refusing
    matching = [move for move in keeps if sorted(faces_at(state.dice, kept_places(move))) == faces]
    if len(matching) > 1 and presenter.places_matter:
        raise Refused(f"that could be {listed(matching, 'or')}; name the dice by letter")
    if matching:
        return matching[0]
    if Counter(faces) - Counter(state.dice):
        raise Refused(f"the dice do not show {listed(faces)}")
    raise Refused(presenter.why_not(state.turn, KEEP) or f"{listed(faces)} cannot be kept")
