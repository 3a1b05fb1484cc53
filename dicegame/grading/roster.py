"""Reads a class from a Canvas gradebook, a Moodle worksheet or a plain list."""

import re
from pathlib import Path
from typing import NamedTuple

from ..hand_ins.course_sites import Site
from ..model.errors import Refused
from ..model.words import folded, printable, quoted
from ..storage.csv_files import unguarded
from ..storage.files import errors_naming
from .names import Student, words_of
from .site_sheets import MoodleColumns, heading, is_canvas_header, moodle_columns
from .spreadsheets import Rows, Table, read_table

# Headings, as `heading` spells them.
WHOLE_NAME = {
    *("student", "students", "studentname", "name", "names", "fullname", "pupil", "learner"),
    *("lastfirst", "namelastfirst", "nombrecompleto", "nomcomplet", "vollstandigername"),
    *("alumno", "estudiante", "eleve", "schuler", "naam", "nome"),
}
FIRST_NAME = {
    "first",
    "firstname",
    "givenname",
    "forename",
    "vorname",
    "prenom",
    "nombre",
    "voornaam",
    "fornamn",
    "fornavn",
    "etunimi",
    "imie",
}
LAST_NAME = {
    "last",
    "lastname",
    "surname",
    "familyname",
    "nachname",
    "nom",
    "apellido",
    "apellidos",
    *("cognome", "sobrenome", "achternaam", "efternamn", "etternavn", "sukunimi", "nazwisko"),
}
IDS = ("id", "identifier", "studentid", "studentnumber", "idnumber", "orgdefinedid", "userid")
LOGINS = {"username", "login", "sisloginid", "sisuserid", "email", "emailaddress", *IDS}
TITLE_WORDS = {"class", "roster", "list", "period", "section", "exported", "total", "students"}
MAX_TITLE_ROWS = 20


class Roster(NamedTuple):
    site: Site
    table: Table  # from its header down, if it has one
    students: dict[int, Student]  # by row


def is_header(row: list[str]) -> bool:
    """A heading has no digits, unlike "Student 1". The student "Jo,Last" is no header either."""
    headings = {heading(cell) for cell in row if cell.strip() and not re.search(r"\d", cell)}
    if headings & {"first", "last"}:
        return len(headings) == 1 or len(headings & (FIRST_NAME | LAST_NAME | LOGINS)) > 1
    return not headings.isdisjoint(WHOLE_NAME | FIRST_NAME | LAST_NAME)


def read_roster(path: Path) -> Roster:
    with errors_naming(path):
        roster = _roster_in(read_table(path, is_header))
        if not roster.students:
            raise Refused("no students' names were found in it")
    return roster


def _roster_in(table: Table) -> Roster:
    top = _header_row(table.rows)
    table = table._replace(rows=table.rows[top or 0 :])
    padded = table._replace(rows=_padded(table.rows))
    if columns := moodle_columns(padded.rows):
        return Roster(Site.MOODLE, padded, _on_worksheet(padded.rows, columns))
    if top is not None:
        return _with_header(padded, table.rows[0])
    if table.rows and len(LOGINS.intersection(map(heading, table.rows[0]))) > 1:
        raise Refused("it has no column of names, headed Student, Full name or the like")
    return Roster(Site.NONE, table, _without_header(table))


def _header_row(rows: Rows) -> int | None:
    """Returns the widest header that has only titles above it. A title may be "Students"."""

    def width(number: int) -> int:
        return sum(bool(cell.strip()) for cell in rows[number])

    headers = [
        number
        for number, row in enumerate(rows[:MAX_TITLE_ROWS])
        if is_header(row)
        and (
            (number < 2 and width(number) == 1)
            or sum(heading(c) in WHOLE_NAME | FIRST_NAME | LAST_NAME | LOGINS for c in row) > 1
            or all(width(n) < width(number) or _is_title(" ".join(rows[n])) for n in range(number))
        )
    ]
    return max(headers, key=width, default=None)


def _padded(rows: Rows) -> Rows:
    width = max(map(len, rows), default=0)
    return [row + [""] * (width - len(row)) for row in rows]


def _tidy(text: str) -> str:
    return " ".join(printable(unguarded(text)).replace("\ufeff", "").split())


def _refuse_merged_lines(name: str, table: Table) -> None:
    """Two stray quotes make one cell of all the lines between them."""
    if "\n" in name.strip() and not table.is_workbook:
        raise Refused(f"a quote mark before {quoted(name.split(chr(10))[0])} is not closed")


def _email_in(row: list[str]) -> str:
    return next((c.strip().casefold() for c in row if re.fullmatch(r"\S+@\S+", c.strip())), "")


def _on_worksheet(rows: Rows, columns: MoodleColumns) -> dict[int, Student]:
    return {
        number: Student(
            _tidy(row[columns.name or 0]) or _tidy(row[0]),
            re.sub(r"\D", "", row[0]),
            email=_email_in(row[: columns.grade]),
            site=Site.MOODLE,
        )
        for number, row in enumerate(rows[1:], start=1)
    }


def _with_header(table: Table, header: list[str]) -> Roster:
    headings, students = list(map(heading, table.rows[0])), {}
    site = Site.CANVAS if is_canvas_header(header) else Site.NONE
    for number, row in enumerate(table.rows[1:], start=1):
        cells = dict(reversed(list(zip(headings, row, strict=True))))
        name = _name_in(cells)
        if len(header) == 1:  # then a comma, as in Ash, Ann, is part of the name
            name = table.separator.join(row).strip(table.separator)
        _refuse_merged_lines(name, table)
        name, cells = _tidy(name), {key: _tidy(cell) for key, cell in cells.items()}
        id_ = next((cells[key] for key in IDS if cells.get(key)), "").removesuffix(".0")
        is_header_again = list(map(heading, row)) == headings
        if folded(name) and not is_header_again and not _is_no_student(name, id_, site):
            logins = tuple(cells[key].partition("@")[0] for key in sorted(LOGINS) if cells.get(key))
            email = _email_in([cells[key] for key in cells if key in LOGINS or "mail" in key])
            students[number] = Student(name, id_, logins, email, site)
    return Roster(site, table, students)


def _name_in(cells: dict[str, str]) -> str:
    def first_of(headings: set[str]) -> str:
        return next(filter(None, (cells[key].strip() for key in cells if key in headings)), "")

    first, last, whole = first_of(FIRST_NAME), first_of(LAST_NAME), first_of(WHOLE_NAME)
    if whole and (first in whole and last in whole):
        return whole
    return " ".join(filter(None, [first or whole, last or (whole if first else "")]))


def _is_no_student(name: str, id_: str, site: Site) -> bool:
    if site is Site.CANVAS:  # Points Possible has no id; and every course has a Test Student
        return not id_ or sorted(words_of(name)) == ["student", "test"]
    return not id_ and (heading(name) == "total" or name.startswith("#"))


def _is_title(text: str) -> bool:
    """True of "Class list" and "Period 3", but not of Franz List."""
    titles = sum(word in TITLE_WORDS for word in words_of(text))
    is_all_title = titles > 1 or titles == len(words_of(text))
    return text.startswith("#") or bool(titles and (is_all_title or re.search(r"\d|:", text)))


def _without_header(table: Table) -> dict[int, Student]:
    """Reads a name on each line, in one column or two, perhaps beside an id or an email."""
    students: dict[int, Student] = {}
    for number, row in enumerate(table.rows):
        _refuse_merged_lines(" ".join(row), table)
        cells = [cell for cell in map(_tidy, row) if cell]
        logins = [cell for cell in cells if re.fullmatch(r"\S*[\d@]\S*", cell)]
        parts = [cell for cell in cells if cell not in logins and words_of(cell)][:2]
        is_last_first = table.separator == "," and len(parts) == 2 and row[1].startswith(" ")
        name = ", ".join(parts) if is_last_first else " ".join(parts)
        if name and not _is_title(name) and (students or not re.search(r"\d|:", name)):
            ids = [login for login in logins if "@" not in login]
            students[number] = Student(name, next(iter(ids), ""), tuple(ids), _email_in(logins))
    return students
