"""Helpers that build English phrases and make a user's text safe to show."""

import re
import unicodedata
from collections.abc import Iterable

from .limits import MAX_DIGITS

# These characters reorder nearby text, so a name could scramble the sentence around it.
_DIRECTION_MARKS = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"  # invisible Korean and Braille characters


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    """Returns the items as a phrase, such as `Ann, Bob and Cy`."""
    *others, last = [str(item) for item in items] or [""]
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def first_few(names: Iterable[str], most: int = 6) -> str:
    """Returns a list such as `Ann, Bob and 3 more`."""
    names = list(names)
    return listed([*names[:most], *[f"{len(names) - most} more"] * (len(names) > most)])


def counted(count: int, singular: str, plural: str = "") -> str:
    """Returns a count with its noun, such as `1 die` or `2 dice`."""
    return f"{count:,} {singular if count == 1 else plural or singular + 's'}"


def added_up(terms: Iterable[int]) -> str:
    """Returns a sum such as `4 + 2 = 6`, or just the number if there is only one."""
    numbers = list(terms)
    total = str(sum(numbers))
    return f"{' + '.join(map(str, numbers))} = {total}" if len(numbers) > 1 else total


def sentence(text: str) -> str:
    """Returns the text with a capital letter, and a full stop if it needs one."""
    text = text[:1].upper() + text[1:]
    return text if text.endswith((".", "?", "!")) else f"{text}."


def printable(text: str) -> str:
    """Returns the text on one line, with control characters replaced by spaces."""
    return "".join(
        " " if unicodedata.category(c) in ("Cc", "Cs", "Zl", "Zp") or c in _DIRECTION_MARKS else c
        for c in text
    )


def visible(text: str) -> str:
    """Returns the text without invisible characters, such as a zero-width space."""
    return "".join(c for c in text if unicodedata.category(c) != "Cf" and c not in _BLANK_LETTERS)


def abridged(seed_or_code: int | str) -> str:
    """Returns the seed or code, shortened to `12345678…12345678` if it is long."""
    text = str(seed_or_code)
    return text if len(text) <= 20 else f"{text[:8]}…{text[-8:]}"


def quoted(value: object) -> str:
    """Returns a user's input in quotes, shortened and made safe for a message."""
    text = str(value)
    return f'"{printable(text[:40])}{"..." if len(text) > 40 else ""}"'


def folded(text: str) -> str:
    """Returns only the letters and digits, in lower case, so `Full house` matches `full-house`."""
    return "".join(c for c in text.casefold() if c.isalnum())


def whole_number(text: str) -> int | None:
    """Returns the text as an int, or None if it is not a whole number or has too many digits."""
    text = text.strip()
    digits = text[1:] if text.startswith(("-", "+")) else text
    return int(text) if digits.isdecimal() and len(digits) <= MAX_DIGITS else None


def ordinal(number: int) -> str:
    """Returns an ordinal such as `1st`, `2nd` or `11th`."""
    endings = {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{'th' if number % 100 in (11, 12, 13) else endings.get(number % 10, 'th')}"


def as_label(key: str) -> str:
    """Returns a default label for a key, such as `Full house` for `full-house`."""
    return re.sub(r"(?<=\w)[-_]", " ", key).capitalize()


def running_sum(total: int, latest: int) -> str:
    """Returns a sum such as `7 + 4 = 11`, or just `latest` if nothing came before it."""
    return added_up([total - latest, latest] if total > latest else [latest])


def is_right_to_left(character: str) -> bool:
    return unicodedata.bidirectional(character) in ("R", "AL", "AN")
