"""Students, and how well a name that somebody typed fits each of them."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, IntEnum
from functools import cached_property, lru_cache
from typing import NamedTuple

from ..hand_ins.course_sites import Site

PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ð": "d", "æ": "ae", "\u0131": "i"})
SHORTEST_NICKNAME, MAX_WORDS_IN_NAME = 3, 6
JOINERS = {"and", "v", "vs", "with"}  # "Ann and Lee" is not Ann Lee

Words = tuple[str, ...]


@lru_cache(maxsize=4096)
def words_of(text: str) -> Words:
    """Returns the words in lower case, without accents, apostrophes or digits."""
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", text.casefold().translate(PLAIN_LETTERS))
        text = "".join(c for c in letters if not unicodedata.combining(c))
    return exact_words(text)


def exact_words(text: str) -> Words:
    """Returns the words in lower case, with their accents."""
    text = re.sub("['\u2019]", "", unicodedata.normalize("NFC", text.casefold()))
    return tuple(re.findall(r"[^\W\d_]+", text))


def first_name_first(name: str) -> str:
    """Turns `Ash, Ann` into `Ann Ash`."""
    last, comma, first = name.partition(",")
    return f"{first.strip()} {last}".strip() if comma else name


def plain_id(text: str) -> str:
    """Returns an id without the leading zeros that a spreadsheet drops."""
    return text.strip().casefold().lstrip("0") or text.strip()


class Enrolment(str, Enum):
    ENROLLED = "enrolled"
    DROPPED = "dropped"  # a newer roster does not have them
    LEFT_OUT = "left out"  # by the teacher, whatever a roster says


@dataclass(frozen=True, eq=False)  # two students may have everything in common
class Student:
    name: str
    id: str = ""
    logins: tuple[str, ...] = ()  # user names and other ids
    email: str = ""
    site: Site = Site.NONE  # the site that issued `id`
    run_together: bool = False  # the name is only known as `ashann`
    key: int = 0  # in the class book
    listed_as: str = ""  # the name on the roster, which the teacher may have corrected
    enrolment: Enrolment = Enrolment.ENROLLED
    tag: str = ""  # such as " (2011)", if a classmate has the same name

    @property
    def is_enrolled(self) -> bool:
        return self.enrolment is Enrolment.ENROLLED

    @property
    def spoken_name(self) -> str:
        return first_name_first(self.name) + self.tag

    @property
    def tagged_name(self) -> str:
        return self.name + self.tag

    @cached_property
    def words(self) -> Words:
        return words_of(first_name_first(self.name))

    @cached_property
    def exact_words(self) -> Words:
        return exact_words(first_name_first(self.name))

    @cached_property
    def spellings(self) -> set[str]:
        """The name run together, family name first or last. Some sites drop accented letters."""
        ascii_only = words_of(first_name_first(self.name).encode("ascii", "ignore").decode())
        forms = [self.words, ascii_only] if len(ascii_only) > 1 else [self.words]
        return {"".join(words[n:] + words[:n]) for words in forms for n in range(len(words))}


def with_namesakes_tagged(students: Sequence[Student]) -> list[Student]:
    """Without an id, namesakes are numbered in the order in which they joined the class."""
    by_name = defaultdict(list)
    for student in sorted(students, key=lambda student: student.key):
        if student.is_enrolled:
            by_name[student.spoken_name.casefold()].append(student)
    tags = {
        student: f" ({student.id or number})"
        for namesakes in by_name.values()
        if len(namesakes) > 1
        for number, student in enumerate(namesakes, 1)
    }
    return [replace(s, tag=tags[s]) if s in tags else s for s in students]


class Name(NamedTuple):
    """A name to look up, from a game or from a part of a file's path."""

    words: Words  # without those that are never names, such as "screenshot"
    exact: str  # every word as typed, with a space on each side
    runs: frozenset[str]  # each run of neighbouring words, joined
    is_path: bool  # a path has other words besides the name


@lru_cache(maxsize=4096)
def name_in(text: str, noise: frozenset[str] = frozenset()) -> Name:
    every = words_of(re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z])", " ", text)) if noise else words_of(text)
    runs = {
        "".join(every[start : start + length])
        for start in range(len(every))
        for length in range(1, MAX_WORDS_IN_NAME + 1)
    }
    words = tuple(word for word in every if word not in noise)
    return Name(
        words, f" {' '.join(exact_words(first_name_first(text)))} ", frozenset(runs), bool(noise)
    )


class Fit(IntEnum):
    NONE = 0
    NEAR = 1  # it looks like a nickname, or has one word in common
    PART = 2  # a family name, or the start of a first name
    FIRST_NAME = 3  # perhaps with an initial
    SHORTENED = 4  # a middle name or a second family name is left out
    WHOLE = 5  # but reordered, run together or without its accents
    EXACT = 6


def fit(name: Name, student: Student) -> Fit:
    words, own = name.words, student.words
    if not own:
        return Fit.NONE
    if not name.is_path and len(own) > 1 and set(own) < set(words) and words[0] not in own:
        return Fit.NEAR  # Mary Ann Lee is not Ann Lee
    if f" {' '.join(student.exact_words)} " in name.exact:
        return Fit.EXACT
    if not student.spellings.isdisjoint(name.runs):
        return Fit.WHOLE
    if not words:
        return Fit.NONE
    if student.run_together:
        is_end = own[0].startswith(words[0]) or own[0].endswith(words[0])
        return Fit.PART if is_end and len(words[0]) > 1 else Fit.NONE
    if set(own) <= set(words) and len(words) <= len(own) + 1 and JOINERS.isdisjoint(name.runs):
        return Fit.WHOLE
    names = [word for word in words if len(word) > 1]
    initials = {word for word in words if len(word) == 1}
    if names and initials <= {word[0] for word in own if word not in names}:
        if names == [own[0]]:
            return Fit.FIRST_NAME
        if set(names) <= set(own):
            return Fit.SHORTENED if own[0] in names and len(set(names)) > 1 else Fit.PART
    if len(names) == 1 and own[0].startswith(names[0]) and initials <= {w[0] for w in own[1:]}:
        return Fit.PART
    is_alike = any(_begin_alike(word, other) for word in names for other in own)
    return Fit.NEAR if is_alike or _user_name(own) in words else Fit.NONE


def _begin_alike(word: str, other: str) -> bool:
    """As Annie and Ann do, or Chris and Christine."""
    shorter = min(len(word), len(other))
    return word == other or (shorter >= SHORTEST_NICKNAME and word[:shorter] == other[:shorter])


def _user_name(words: Words) -> str:
    return words[0][0] + words[-1]


class Candidates(NamedTuple):
    """The students whom a name fits best."""

    fit: Fit = Fit.NONE
    students: Sequence[Student] = ()
    namesakes: Sequence[Student] = ()  # the same words, reordered or with other accents
    rivals: Sequence[Student] = ()  # others who might well sign this way

    def only(self, at_least: Fit) -> Student | None:
        """Returns the student, if there is exactly one and the name fits well enough."""
        return self.students[0] if len(self.students) == 1 and self.fit >= at_least else None


class ClassList:
    """Finds students by name or id, without comparing the name with every student."""

    def __init__(self, students: Iterable[Student]) -> None:
        self._place = {student: place for place, student in enumerate(students)}
        self._by_spelling: dict[str, set[Student]] = defaultdict(set)
        self._by_word: dict[str, set[Student]] = defaultdict(set)
        self._by_start: dict[str, set[Student]] = defaultdict(set)
        self._by_login: dict[str, list[Student]] = defaultdict(list)
        self._found: dict[Name, Candidates] = {}
        for student in self._place:
            for spelling in student.spellings:
                self._by_spelling[spelling].add(student)
            for word in student.words:
                self._by_word[word].add(student)
                self._by_start[word[:2]].add(student)
            if student.words:
                self._by_start[_user_name(student.words)].add(student)
            logins = (student.id, student.email.partition("@")[0], *student.logins)
            for login in {plain_id(login) for login in logins if login}:
                self._by_login[login].append(student)

    def __contains__(self, student: object) -> bool:
        return student in self._place

    def with_id(self, text: str) -> Sequence[Student]:
        return self._by_login.get(plain_id(text), [])

    def named(self, name: Name) -> Candidates:
        if name not in self._found:
            pool = sorted(self._worth_comparing(name), key=self._place.__getitem__)
            self._found[name] = _best(name, {student: fit(name, student) for student in pool})
        return self._found[name]

    def _worth_comparing(self, name: Name) -> set[Student]:
        pool = {student for run in name.runs for student in self._by_spelling.get(run, ())}
        if len(name.words) > 1 and "".join(name.words) in self._by_spelling:
            return pool | set.intersection(*(self._by_word[word] for word in name.words))
        starts = {start for word in name.words for start in (word[:2], word)}
        return pool.union(*(self._by_start.get(start, ()) for start in starts))


def _best(name: Name, fits: dict[Student, Fit]) -> Candidates:
    whole = [student for student in fits if fits[student] >= Fit.WHOLE]
    for student in whole:  # "Mary Ann Lee" contains "Ann Lee", but does not name her
        if any(set(student.words) < set(other.words) for other in whole):
            del fits[student]
    best = max(fits.values(), default=Fit.NONE)
    if best is Fit.NONE:
        return Candidates()
    if best < Fit.SHORTENED:  # a first name is shared with anyone whose name begins with it
        students = [student for student in fits if fits[student] >= min(best, Fit.PART)]
        return Candidates(best, sorted(students, key=lambda student: -fits[student]))
    students = [student for student in fits if fits[student] == best]
    own, others = students[0].words, [student for student in fits if fits[student] < best]
    left_over = set(name.words) - set(own)

    def is_rival(other: Student) -> bool:
        shares_both = left_over & set(other.words) and set(own) & set(other.words)
        return fits[other] >= Fit.PART or bool(fits[other] and (shares_both or len(own) == 1))

    return Candidates(
        best,
        students,
        [other for other in others if fits[other] >= Fit.WHOLE],
        [other for other in others if fits[other] < Fit.WHOLE and is_rival(other)],
    )
