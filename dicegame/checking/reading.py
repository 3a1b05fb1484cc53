"""Reads meaning from a program's words, whatever its spacing and wording."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

SEAT_MARKS = "①②"  # stand for the players in a plain line
TOTAL, PASSES, ROLLED = "total", "passes", "rolled"
LABELS = {
    TOTAL: r"\b(totals?|scores?|points?|pts|sum|(is|now) at)\b",
    PASSES: r"\b(passes|skips|pass ?count|pass(?= (left|remaining)))\b",
}

ANY_LABEL = f" ?({'|'.join(LABELS.values())})"
BEFORE_A_ROLL = r"(?<!total )\b(rolled|threw|(rolls|throws|gets|got|shows|on) an?)\W*(an?\W*)?$"
# A program is blamed only for lines in these forms, since any other may have been misread.
PLAIN_WORDS = re.compile(
    "|".join(LABELS.values())
    + r"|a|an|the|and|with|of|for|s|is|are|has|have|now|you|your|player|current|new|so|far"
    + r"|rolls?|rolled|threw|gets|got|passed|pass|count|left|remaining|round|no"
)
PLAIN_ROUND = (
    r"(^|[^a-z\s])\s*((now|start\w*|begin\w*|this|it|is) )*round\D{0,9}\d+ ?($|[^a-z\s]|beg)"
)
ADDRESSES = (
    r"(^|[^a-z\s]|\b(player|is|it's|now|turn|move|for|hey|ok|okay|roll|does|will|would)) ?[①②] ?"
    r"($|[^a-z\s']|'?s (turn|move|go|choice)|(pass|roll|p|r|do|would|will|what|choose|enter|type"
    r"|press|click|please|pick|it|your?|want|like|to)\b)"
)


class Line(NamedTuple):
    text: str  # as `plain` gives it
    source_line: int
    moment: int  # the index of the moment that showed it
    owner: int | None = None  # the seat that an earlier line of the same text named


class Number(NamedTuple):
    value: int
    seat: int | None
    labels: frozenset[str]
    line: Line


@lru_cache(2048)
def plain(text: str, names: tuple[str, str]) -> str:
    """Returns the text in small letters, with one mark wherever a player is named."""
    text = re.sub(r"\x1b\[[\d;]*[A-Za-z]", "", text).lower()
    text = re.sub(r"[(\[]([a-z]{1,2})[)\]](?=[a-z])|(?<=[a-z])\((e?s)\)", r"\1\2", text)
    for mark, name, number in zip(SEAT_MARKS, names, ("1|one", "2|two"), strict=True):
        text = re.sub(rf"\b(player[ _#]*({number})|p{number[0]})\b", mark, text)
        # A beginner may forget the space beside a name, but "tim" is also in "time".
        before, after = (
            r"(?:(?<![a-z])|(?<=player)|(?<=is))",
            r"(?=[^a-z]|$|s\b|roll|pass|tot|w[oi]n|ha[sd]|lo[so])",
        )
        text = re.sub(f"{before}{name.lower()}{after}", f" {mark} ", text)
        text = re.sub(rf"{mark}[\s:(\-]*{mark}", mark, text)
    return " ".join(text.split())


def lines_in(text: str, names: tuple[str, str], source_line: int, moment: int) -> Iterator[Line]:
    owner = None
    for line in filter(None, (plain(line, names) for line in text.splitlines())):
        yield Line(line, source_line, moment, owner)
        if seats := seats_in(line):
            owner = seats[0] if len(set(seats)) == 1 else None


def seats_in(text: str) -> list[int]:
    return [SEAT_MARKS.index(character) for character in text if character in SEAT_MARKS]


def numbers_in(line: Line) -> list[Number]:
    """Returns each number, with whose it seems to be, and what the words beside it call it."""
    return [Number(*number, line) for number in _numbers(line.text, line.owner)]


@lru_cache(2048)
def _numbers(text: str, seat: int | None) -> list[tuple[int, int | None, frozenset[str]]]:
    text, numbers = re.sub(r"\bround\W*\d+", " ", text), []
    had_label_before = True
    # In "Totals: Ann 3, Bob 5" one label serves both players.
    shared = _labels_in(re.split(f"[0-9{SEAT_MARKS}]", text)[0])
    pieces = re.split(
        r"((?:(?<![\w-])(?<![\d①②] )-)?[0-9]{1,9}|\b(?:no|zero)\b(?= pass| more))", text
    )
    for before, number, after in zip(pieces[::2], pieces[1::2], pieces[2::2], strict=False):
        if seats := seats_in(before):
            is_joint = re.search(r"①\W*(and|vs|v|to)?\W*②", before)
            seat = None if is_joint else seats[-1]
        words = re.split(f"[{SEAT_MARKS}]", before)[-1]
        # In "5 points and 2 passes" each label belongs to the number before it.
        if not had_label_before and not seats and re.match(ANY_LABEL, after):
            words = re.sub(f"^{ANY_LABEL}", "", words)
        labels = _labels_in(words)
        had_label_before = bool(labels)
        # In "5 passes 2" the label belongs to the second number.
        if not re.match(r" ?[a-z ]+[:= ]*$", after) or after is pieces[-1] or not labels:
            labels |= {k for k, p in LABELS.items() if re.match(rf" ?(more )?{p}", after)}
        if seats and len(shared) == 1 and not labels and not re.search("[a-z]", words):
            labels = set(shared)
        if re.search(BEFORE_A_ROLL, words):
            labels = {ROLLED}
        if re.match(r" ?(points? )?(to go|away|until|from|left until|or )", after):
            labels -= {TOTAL}
        value = int(number) if number[-1].isdigit() else 0
        numbers.append((value, seat, frozenset(labels)))
    return numbers


def _labels_in(words: str) -> set[str]:
    return {label for label, pattern in LABELS.items() if re.search(pattern, words)}


def is_plainly_worded(line: Line) -> bool:
    """Returns True for a line such as "Ann has 5 points", whose numbers cannot be misread."""
    is_name_late = re.match(r"[^①②]*[0-9].*[①②]\W*$", re.sub(r"round\W*\d+", "", line.text))
    words = re.findall("[a-z]+", line.text.replace("is at", "is").replace("now at", "now"))
    return not is_name_late and all(map(PLAIN_WORDS.fullmatch, words))


def round_numbers(lines: Iterable[Line]) -> list[tuple[int, Line]]:
    pattern = r"\bround(?: number| no)?[ :#.=]*([0-9]{1,9})\b"
    return [(int(number), line) for line in lines for number in re.findall(pattern, line.text)]


def offers_pass_or_roll(text: str) -> bool:
    words = re.search(r"\bpass\b", text) and re.search(r"\broll\b", text)
    return bool(words or (re.search(r"\bp\b", text) and re.search(r"\br\b", text)))


def is_pause(text: str) -> bool:
    asks = r"\b(press|hit|push|tap)\W+(the )?(enter|return|any)|\benter\W+to (cont|st|beg|roll|ex)"
    return bool(re.search(asks, text)) and not offers_pass_or_roll(text) and "name" not in text


def asked_seat(text: str) -> int | None:
    """Returns the player to whom a question is put, if it names just one."""
    seats = set(seats_in(text))
    return seats.pop() if len(seats) == 1 and re.search(ADDRESSES, text) else None


def turn_announced(lines: Iterable[Line]) -> int | None:
    """Returns the one player who is told that it is their turn."""
    seats = {
        asked_seat(line.text)
        for line in lines
        if (
            re.search(r"\bturn\b|^\W*[①②] to (play|move)\W*$", line.text)
            or offers_pass_or_roll(line.text)
        )
        and not re.search(r"ed\b|\b(last|over|done|ends?|next|no|chose|took|was)\b", line.text)
    } - {None}
    return seats.pop() if len(seats) == 1 else None
