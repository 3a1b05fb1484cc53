"""The class: a Canvas gradebook, a Moodle worksheet or a plain list."""

import re
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from ..model.errors import Refused
from ..model.words import folded, printable
from ..storage.csv_files import unguarded
from ..storage.files import errors_naming
from .names import Student, words_of
from .spreadsheets import Table, read_table

# Headings, as `heading` spells them.
WHOLE_NAME = {
    *("student", "students", "studentname", "name", "names", "fullname", "pupil", "learner"),
    *("lastfirst", "namelastfirst", "nombrecompleto", "nomcomplet", "vollstandigername"),
    *("alumno", "estudiante", "eleve", "schuler", "naam", "nome"),
}
FIRST_NAME = {"first", "firstname", "givenname", "forename", "vorname", "prenom", "nombre"}
LAST_NAME = {
    "last",
    "lastname",
    "surname",
    "familyname",
    "nachname",
    "nom",
    "apellido",
    "apellidos",
}
IDS = ("id", "identifier", "studentid", "studentnumber", "idnumber", "orgdefinedid", "userid")
LOGINS = {"username", "login", "sisloginid", "sisuserid", "email", "emailaddress", *IDS}
TITLE_WORDS = {"class", "roster", "list", "period", "section", "exported", "total", "students"}


class Site(Enum):
    CANVAS = "Canvas gradebook"
    MOODLE = "Moodle worksheet"
    PLAIN = "plain list"


class Roster(NamedTuple):
    site: Site
    table: Table  # from its header down, if it has one
    students: list[Student]
    late: frozenset[Student] = frozenset()


def heading(text: str) -> str:
    return "".join(words_of(text))


def is_header(row: list[str]) -> bool:
    """A heading has no digits, unlike "Student 1"."""
    headings = {heading(cell) for cell in row if not re.search(r"\d", cell)}
    return not headings.isdisjoint(WHOLE_NAME | FIRST_NAME | LAST_NAME)


def read_roster(path: Path) -> Roster:
    with errors_naming(path):
        table = read_table(path, is_header)
        headers = [number for number, row in enumerate(table.rows[:20]) if is_header(row)]
        if headers:  # the widest, as a title may be "Students"
            top = max(headers, key=lambda number: sum(map(bool, table.rows[number])))
            roster = _with_header(table._replace(rows=table.rows[top:]))
        elif table.rows and len(LOGINS.intersection(map(heading, table.rows[0]))) > 1:
            raise Refused("it has no column of names, headed Student, Full name or the like")
        else:
            roster = Roster(Site.PLAIN, table, _without_header(table))
        if not roster.students:
            raise Refused("no students' names were found in it")
    return roster


def _tidy(text: str) -> str:
    return " ".join(printable(unguarded(text)).replace("\ufeff", "").split())


def _with_header(table: Table) -> Roster:
    headings = list(map(heading, table.rows[0]))
    site = Site.PLAIN
    if {"student", "id", "section"} <= set(headings):
        site = Site.CANVAS
    elif {"identifier", "grade"} <= set(headings):
        site = Site.MOODLE
    students, late = [], set()
    for number, row in enumerate(table.rows[1:], start=1):
        cells = dict(reversed(list(zip(headings, map(_tidy, row), strict=False))))
        name = _name_in(cells)
        if len(headings) == 1:  # then a comma, as in Ash, Ann, is part of the name
            name = _tidy(table.separator.join(row).strip(table.separator))
        id_ = next((cells[key] for key in IDS if cells.get(key)), "").removesuffix(".0")
        if site is Site.MOODLE:
            id_ = re.sub(r"\D", "", id_)  # "Participant 2001"
            name = name or cells.get("identifier", "")  # which is all there is in blind marking
        if (
            not folded(name)
            or list(map(heading, row)) == headings
            or _is_no_student(name, id_, site)
        ):
            continue
        logins = tuple(cells[key].partition("@")[0] for key in sorted(LOGINS) if cells.get(key))
        students.append(Student(name, id_, logins, number))
        if site is Site.MOODLE and "late" in words_of(cells.get("status", "")):
            late.add(students[-1])
    return Roster(site, table, students, frozenset(late))


def _name_in(cells: dict[str, str]) -> str:
    def first_of(headings: set[str]) -> str:
        return next((cells[key] for key in cells if key in headings and cells[key]), "")

    first, last, whole = first_of(FIRST_NAME), first_of(LAST_NAME), first_of(WHOLE_NAME)
    if whole and (first in whole and last in whole):
        return whole
    return " ".join(filter(None, [first or whole, last or (whole if first else "")]))


def _is_no_student(name: str, id_: str, site: Site) -> bool:
    if site is Site.CANVAS:  # Points Possible has no id; and every course has a Test Student
        return not id_ or sorted(words_of(name)) == ["student", "test"]
    return not id_ and (heading(name) == "total" or name.startswith("#"))


def _without_header(table: Table) -> list[Student]:
    """A name a line or in two columns, with perhaps an id or an email address beside it."""
    students: list[Student] = []
    for number, row in enumerate(table.rows):
        cells = [cell for cell in map(_tidy, row) if cell]
        logins = [cell for cell in cells if re.fullmatch(r"\S*[\d@]\S*", cell)]
        parts = [cell for cell in cells if cell not in logins and words_of(cell)][:2]
        is_last_first = table.separator == "," and len(parts) == 2 and row[1].startswith(" ")
        name = ", ".join(parts) if is_last_first else " ".join(parts)
        is_title = not TITLE_WORDS.isdisjoint(words_of(name)) or name.startswith("#")
        if name and not is_title and (students or not re.search(r"\d|:", name)):
            id_ = next((login for login in logins if "@" not in login), "")
            students.append(Student(name, id_, tuple(x.partition("@")[0] for x in logins), number))
    return students
