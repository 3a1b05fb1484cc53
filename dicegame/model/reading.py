"""From what a person types to the one spelling of a move."""

import re
from collections import Counter

from .dice import faces_at
from .errors import Refused
from .game import State
from .moves import KEEP, LETTERS, SCORE, SHUT, STAY, VERBS, Move, keep, kept_places, shut, verb
from .words import folded, listed, quoted

HOLD = "hold"
LONGEST_MOVE = 200
NUMBER_WORDS = {"1": "one", "2": "two", "3": "three", "4": "four", "5": "five", "6": "six"}


def read_written_move(text: str) -> Move:
    """A move from a record, whatever its letter case and spacing."""
    word, rest = _split(text)
    if word == KEEP:
        return _keep_by_letter(rest)
    if word == SHUT:
        return _shut(rest)
    return f"{word} {rest.replace(' ', '-')}" if word == SCORE else f"{word} {rest}".strip()


def read_typed_move(text: str, state: State, verbs: tuple[str, ...]) -> Move:
    """A move from the console, with every shorthand. It may still turn out to be illegal."""
    word, rest = _split(text)
    legal = state.moves()
    if not word:
        if len(legal) > 1:
            raise Refused("there is a choice to make; ? lists the moves")
        return legal[0]
    if word == HOLD or (word == HOLD[0] and rest):
        word = KEEP if rest else STAY
    elif word == HOLD[0] and STAY in verbs:
        raise Refused("h could be hold or hint; type the whole word")
    elif len(starting := [known for known in verbs if known[0] == word]) == 1:
        word = starting[0]
    elif SHUT in verbs and word.isdecimal():
        word, rest = SHUT, f"{word} {rest}"
    elif SCORE in verbs and word not in VERBS and (move := _box(text, state)):
        return move
    if word == KEEP and rest.replace(" ", "").isdecimal():
        return _keep_by_face(rest, state)
    if word == SCORE and (move := _box(rest, state)):
        return move
    return read_written_move(f"{word} {rest}")


def _split(text: str) -> tuple[str, str]:
    if len(text) > LONGEST_MOVE:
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


def _keep_by_face(text: str, state: State) -> Move:
    """Dice that show the same face are alike, unless the game cares about their places."""
    faces = sorted(int(digit) for digit in text.replace(" ", ""))
    keeps = [move for move in state.moves() if verb(move) == KEEP]
    if not keeps:
        return keep([0])  # refused, with the game's own reason
    matches = [move for move in keeps if sorted(faces_at(state.dice, kept_places(move))) == faces]
    if len(matches) > 1 and state.order_matters:
        raise Refused(f"that could be {listed(matches, 'or')}; name the dice by letter")
    if matches:
        return matches[0]
    if Counter(faces) - Counter(state.dice):
        raise Refused(f"the dice do not show {listed(faces)}")
    raise Refused(state.why_not(KEEP) or f"{listed(faces)} cannot be kept")


def _shut(text: str) -> Move:
    digits = text.replace(" ", "")
    if not digits.isdecimal():
        raise Refused("say which tiles to shut by their numbers, as in: shut 3 5")
    # Tiles may be run together, as in 35. Nothing with a 0 in it can be meant that way.
    return shut(map(int, text.split() if "0" in digits else digits))


def _box(text: str, state: State) -> Move | None:
    """The box that the words name or begin to name: `3 of a kind`, `6s`, `full`."""
    wanted = folded(text)
    wanted = NUMBER_WORDS.get(wanted[:1], wanted[:1]) + wanted[1:]
    boxes = {folded(box): f"{SCORE} {box}" for box in state.boxes_on_card}
    for exact in (wanted, f"{wanted}s", f"{wanted}es", f"{wanted.removesuffix('s')}es"):
        if exact in boxes:
            return boxes[exact]
    begun = [move for name, move in boxes.items() if len(wanted) > 2 and name.startswith(wanted)]
    return begun[0] if len(begun) == 1 else None
