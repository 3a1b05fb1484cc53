"""Small pieces of English, and making a user's text safe to show."""

import re
import unicodedata
from collections.abc import Iterable

from .limits import MAX_DIGITS

# These reorder the text around them, so a name could rewrite the sentence it stands in.
_DIRECTION_MARKS = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"  # Korean and Braille, with no ink


def listed(items: Iterable[object], joint: str = "and") -> str:
    """`Ann, Bob and Cy`."""
    *others, last = [str(item) for item in items] or [""]
    return f"{', '.join(others)} {joint} {last}" if others else last


def counted(count: int, one: str, many: str = "") -> str:
    """`1 die`, `2 dice`."""
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def added_up(terms: Iterable[int]) -> str:
    """`4 + 2 = 6`, or a lone number as it is."""
    numbers = list(terms)
    total = str(sum(numbers))
    return f"{' + '.join(map(str, numbers))} = {total}" if len(numbers) > 1 else total


def sentence(text: str) -> str:
    """A clause, such as a refusal, made to stand on its own."""
    text = text[:1].upper() + text[1:]
    return text if text.endswith((".", "?", "!")) else f"{text}."


def printable(text: str) -> str:
    """The text on one line, with nothing in it that a terminal would obey."""
    return "".join(
        " " if unicodedata.category(c) in ("Cc", "Cs", "Zl", "Zp") or c in _DIRECTION_MARKS else c
        for c in text
    )


def visible(text: str) -> str:
    """The text without the characters that leave no mark, such as a zero-width space."""
    return "".join(c for c in text if unicodedata.category(c) != "Cf" and c not in _BLANK_LETTERS)


def abridged(seed_or_code: int | str) -> str:
    """`12345678…12345678`, if it is too long to share a line."""
    text = str(seed_or_code)
    return text if len(text) <= 20 else f"{text[:8]}…{text[-8:]}"


def quoted(value: object) -> str:
    """A user's input, short and safe enough to stand in a message."""
    text = str(value)
    return f'"{printable(text[:40])}{"..." if len(text) > 40 else ""}"'


def folded(text: str) -> str:
    """Only the letters and digits, in lower case: `Full house` and `full-house` come out alike."""
    return "".join(c for c in text.casefold() if c.isalnum())


def whole_number(text: str) -> int | None:
    """The number that the text spells, if it spells one of a sane length."""
    text = text.strip()
    digits = text[1:] if text.startswith(("-", "+")) else text
    return int(text) if digits.isdecimal() and len(digits) <= MAX_DIGITS else None


def ordinal(number: int) -> str:
    """`1st`, `2nd`, `11th`."""
    endings = {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{'th' if number % 100 in (11, 12, 13) else endings.get(number % 10, 'th')}"


def as_label(key: str) -> str:
    """`Full house` from `full-house`, for a game that gives no label of its own."""
    return re.sub(r"(?<=\w)[-_]", " ", key).capitalize()


def running_sum(total: int, latest: int) -> str:
    """`7 + 4 = 11`, or the first number as it is."""
    return added_up([total - latest, latest] if total > latest else [latest])


def is_right_to_left(character: str) -> bool:
    return unicodedata.bidirectional(character) in ("R", "AL", "AN")
