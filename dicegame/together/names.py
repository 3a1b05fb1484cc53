"""Where a class's names come from, and their short forms for the board."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from ..grading.classes import open_class
from ..grading.names import Words, first_name_first, words_of
from ..grading.roster import read_roster
from ..model.players import tidy_name


def names_in_class(class_name: str) -> tuple[str, ...]:
    with closing(open_class(class_name)) as book:
        return tuple(student.name for student in book.students() if student.is_enrolled)


def names_in_file(path: Path) -> tuple[str, ...]:
    return tuple(student.name for student in read_roster(path).students.values())


def names_typed(text: str) -> tuple[str, ...]:
    """Commas separate names, except in a pasted column, whose lines may be `Ash, Ann`."""
    lines = text.strip().splitlines()
    return tuple(filter(None, map(tidy_name, lines if len(lines) > 1 else re.split("[,;]", text))))


def spoken_names(names: Sequence[str]) -> list[str]:
    """Puts first names first. The number that tells twins apart, as in `(2)`, stays at the end."""
    numbered = (f"{name} (1)" if f"{name} (2)" in names else name for name in names)
    parts = (re.split(r"( \(\d+\))$", name) for name in numbered)
    return [(first_name_first(name) or name) + "".join(number) for name, *number in parts]


def short_names(names: Sequence[str]) -> list[str]:
    """Returns first names, with as much of the last word as tells namesakes apart."""
    spoken = spoken_names(names)
    if sum(" " in name for name in spoken) <= len(spoken) / 2:
        return spoken  # these are first names already, and Mary Jane is one
    forms = [_forms(name) for name in spoken]
    users = Counter(form for own in forms for form in {form.casefold() for form in own})
    return [next((f for f in own if users[f.casefold()] == 1), own[-1]) for own in forms]


def alphabetical(labels: Sequence[str]) -> list[int]:
    """Returns the labels' indexes from A to Z, with Team 9 before Team 10."""

    def key(index: int) -> tuple[Words, list[int]]:
        return words_of(labels[index]), list(map(int, re.findall("[0-9]+", labels[index])))

    return sorted(range(len(labels)), key=key)


def _forms(name: str) -> list[str]:
    """Returns ways to show the name, shortest first."""
    first, *others = name.split()
    last = others[-1] if others else ""
    sizes = range(1, len(last) + 1) if last[:1].isalpha() else [len(last)]
    return [first, *(f"{first} {last[:size]}" for size in sizes if size), name]
