"""How well a name, as somebody typed it, fits a student."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property, lru_cache
from typing import NamedTuple

PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ð": "d", "æ": "ae", "\u0131": "i"})
SHORTEST_NICKNAME = 3

Words = tuple[str, ...]


@lru_cache(maxsize=4096)
def words_of(text: str) -> Words:
    """In lower case, without accents, apostrophes or digits."""
    letters = unicodedata.normalize("NFKD", text.casefold().translate(PLAIN_LETTERS))
    plain = "".join(c for c in letters if not unicodedata.combining(c) and c not in "'\u2019")
    return tuple(re.findall(r"[^\W\d_]+", plain))


@dataclass(frozen=True, eq=False)  # two students may have everything in common
class Student:
    name: str
    id: str = ""
    logins: tuple[str, ...] = ()  # other things that they go by, such as a user name
    row: int = -1  # on the roster
    run_together: bool = False  # all that is known of the name is Canvas's `ashann`

    @cached_property
    def words(self) -> Words:
        return words_of(self.name)

    @cached_property
    def spellings(self) -> set[str]:
        """The name run together, family name first or last. Some sites drop accented letters."""
        ascii_only = words_of(self.name.encode("ascii", "ignore").decode())
        orders = [w[n:] + w[:n] for w in (self.words, ascii_only) for n in range(len(w))]
        return set(map("".join, orders))


class Fit(IntEnum):
    NONE = 0
    NEAR = 1  # a nickname, or one name in common: never enough by itself
    PART = 2  # a first name, perhaps with an initial
    WHOLE = 3


class Candidates(NamedTuple):
    fit: Fit = Fit.NONE
    students: Sequence[Student] = ()

    @property
    def sure(self) -> Student | None:
        return self.students[0] if len(self.students) == 1 and self.fit >= Fit.PART else None


def fit(words: Words, student: Student) -> Fit:
    own = student.words
    if not words or not own:
        return Fit.NONE
    if not student.spellings.isdisjoint(["".join(words), *words]):
        return Fit.WHOLE
    if student.run_together:
        is_end = own[0].startswith(words[0]) or own[0].endswith(words[0])
        return Fit.PART if is_end and len(words[0]) > 1 else Fit.NONE
    if set(own) <= set(words):
        return Fit.WHOLE
    shared = [word for word in words if word in own and len(word) > 1]
    others = [word for word in words if word not in shared]
    if len(shared) > 1 and not others:  # a middle name is left out
        return Fit.WHOLE
    if shared and all(len(w) == 1 and any(name.startswith(w) for name in own) for w in others):
        return Fit.PART
    if shared or any(_begin_alike(word, name) for word in words for name in own):
        return Fit.NEAR
    initial_and_name = {one[0] + other for one in own for other in own if one != other}
    return Fit.NEAR if initial_and_name.intersection(words) else Fit.NONE


def _begin_alike(word: str, name: str) -> bool:
    """As Annie and Ann do, or Chris and Christine."""
    shorter = min(len(word), len(name))
    return shorter >= SHORTEST_NICKNAME and word[:shorter] == name[:shorter]


class ClassList:
    """Students, found by name without comparing it with every one of them."""

    def __init__(self, students: Sequence[Student]) -> None:
        self.students = students
        self._by_key: dict[str, list[Student]] = {}
        self._by_login: dict[str, list[Student]] = {}
        self._found: dict[Words, Candidates] = {}
        for student in students:
            keys = {key for word in (*student.words, *student.spellings) for key in _keys(word)}
            for key in keys:
                self._by_key.setdefault(key, []).append(student)
            for login in {plain_id(login) for login in (student.id, *student.logins) if login}:
                self._by_login.setdefault(login, []).append(student)

    def with_id(self, text: str) -> Sequence[Student]:
        return self._by_login.get(plain_id(text), [])

    def named(self, words: Words) -> Candidates:
        """Those whom the words fit best."""
        if words not in self._found:
            keys = [key for word in (*words, "".join(words)) for key in _keys(word)]
            near = dict.fromkeys(s for key in keys for s in self._by_key.get(key, ()))
            fits = {student: fit(words, student) for student in near}
            best = max(fits.values(), default=Fit.NONE)
            students = [student for student in near if best and fits[student] == best]
            self._found[words] = Candidates(best, sorted(students, key=lambda s: s.row))
        return self._found[words]


def _keys(word: str) -> tuple[str, str]:
    """Names that fit at all begin or end alike."""
    return f"{word[:2]}-", f"-{word[-2:]}"


def plain_id(text: str) -> str:
    """As it still is after a spreadsheet has taken 00123 for a number."""
    return text.strip().casefold().lstrip("0") or text.strip()
