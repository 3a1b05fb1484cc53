"""Reads who a program says has won."""

import re
from typing import NamedTuple

from .reading import SEAT_MARKS, Line, seats_in

WINS = r"won|wins?|winner|victor\w*|champion|congrat\w*|beats?"
LOSES = r"lost|loses?|loser|looses?|bust|busts|busted"
TITLES = r"winner|loser|champion|victory?|win"
NAMED_BEFORE = rf"([{SEAT_MARKS}])(\W*you\b|[\s:=>\-]*)(\s|'ve|'re|has|have|is|are|the|our|just)*$"
NAMED_AFTER = rf"[\W_]*?(is|was|to|for|goes to|of .* is)?[\W_]*?(player )?([{SEAT_MARKS}])"


class Claim(NamedTuple):
    winner: int
    is_direct: bool  # it names the winner, not the loser
    is_clear: bool  # it has a form as plain as "Ann won", so it is safe to call it false
    line: Line


def winners_claimed(lines: list[Line]) -> list[Claim]:
    claims = []
    for line, following in zip(lines, [*lines[1:], None], strict=False):
        text = line.text
        if following and not seats_in(text) and re.fullmatch(r"\W*[①②]\W*", following.text):
            text += f" {following.text}"  # "The winner is", and then the name alone
        found, pieces = [], re.split(rf"\b({WINS}|{LOSES})\b", text)
        for before, word, after in zip(pieces[::2], pieces[1::2], pieces[2::2], strict=False):
            subject, is_clear = _subject(before, word, after)
            subject = line.owner if subject is None and not seats_in(text) else subject
            if subject is not None and not re.search(r"(\bnot|n't|\bif\b.*) ?$", before):
                wins = bool(re.fullmatch(WINS, word))
                found.append(Claim(subject if wins else 1 - subject, wins, is_clear, line))
        # A line that seems to contradict itself has probably been misread.
        agree = len({claim.winner for claim in found}) == 1
        claims += [claim._replace(is_clear=claim.is_clear and agree) for claim in found]
    return claims


def _subject(before: str, word: str, after: str) -> tuple[int | None, bool]:
    """Returns whom a word of winning or losing is about, and whether that is beyond doubt."""
    named_after = re.match(NAMED_AFTER, after)
    following = SEAT_MARKS.index(named_after[3]) if named_after else None
    if following is not None and word.startswith("beat"):
        return 1 - following, not re.search(r"(\bnot|n't|never|to|almost|nearly) $", before)
    is_negated = bool(re.search(r"\b(no|not|never)\b|n't", before))
    looks_ahead = (
        word.startswith("congrat")
        or (re.fullmatch(TITLES, word) and re.match(r" ?(is|was|of|goes|[:=])", after))
        or (before.endswith("you ") and after.lstrip(", ")[:1] in tuple(SEAT_MARKS))
    )
    if following is not None and looks_ahead:
        return following, not is_negated
    if named_before := re.search(NAMED_BEFORE, before):
        return SEAT_MARKS.index(named_before[1]), not re.match(r" (nothing|no)\b|[ :=]*\d", after)
    if following is not None and (re.fullmatch(TITLES, word) or not seats_in(before)):
        return following, not is_negated and bool(re.fullmatch(TITLES, word))
    if (earlier := seats_in(re.split(r"[.!;] ", before)[-1])) and not looks_ahead:
        return earlier[-1], False
    is_addressed = before.endswith("you ") or word.startswith("congrat")
    is_near = is_addressed and not seats_in(after) and len(before) < 25
    seats = set(seats_in(before))
    return seats.pop() if is_near and len(seats) == 1 else None, False
