"""The layout of a Canvas gradebook and of a Moodle grading worksheet."""

import re
from typing import NamedTuple

from ..hand_ins.course_sites import Site
from ..model.words import folded
from .names import words_of
from .spreadsheets import Rows

CANVAS_ASSIGNMENT = re.compile(r"(.*?) *\(\d+\)")  # "Week 3 (501)"
MOODLE_ID = re.compile(r"\D+(\d+)")  # "Participant 2001", "Teilnehmer/in2001"
MOODLE_DATE = re.compile(r"-|.*\d{4}.*\d[:.]\d\d.*")


class SiteSheet(NamedTuple):
    """A site's own table, which an import must agree with. Every row is as wide as the header."""

    site: Site
    rows: Rows
    separator: str
    row_of: dict[int, int]  # each student's row, by their key

    @property
    def title(self) -> str:
        return sheet_title(self.site)


def sheet_title(site: Site) -> str:
    return {Site.CANVAS: "Canvas gradebook", Site.MOODLE: "Moodle worksheet"}.get(site, "list")


def heading(text: str) -> str:
    return "".join(words_of(text))


def number_in(cell: str) -> float | None:
    """Returns a number that has a decimal point or a decimal comma, or None."""
    is_number = re.fullmatch(r"-?(\d{1,9}([.,]\d*)?|[.,]\d+)", cell.strip(), re.ASCII)
    return float(cell.replace(",", ".")) if is_number else None


def is_canvas_header(row: list[str]) -> bool:
    headings = set(map(heading, row))
    has_names = "student" in headings or {"lastname", "firstname"} <= headings
    return has_names and {"id", "section"} <= headings


def canvas_columns(sheet: SiteSheet) -> list[str]:
    """Returns the headings of the gradebook's assignments."""
    return [cell for cell in sheet.rows[0] if CANVAS_ASSIGNMENT.fullmatch(cell.strip())]


def canvas_title(column: str) -> str:
    found = CANVAS_ASSIGNMENT.fullmatch(column.strip())
    return found[1] if found else column


def canvas_points(sheet: SiteSheet, column: str) -> float | None:
    row = next((row for row in sheet.rows if heading(row[0]) == "pointspossible"), None)
    return number_in(row[sheet.rows[0].index(column)]) if row and column in sheet.rows[0] else None


class MoodleColumns(NamedTuple):
    """The places of a worksheet's columns."""

    name: int | None  # None in blind marking
    grade: int
    maximum: int | None
    feedback: int | None


def moodle_columns(rows: Rows) -> MoodleColumns | None:
    """Finds the columns by their fixed order, since the headings may be in any language."""
    if len(rows) < 2 or not all(MOODLE_ID.fullmatch(row[0].strip()) for row in rows[1:]):
        return None
    headings, columns = list(map(heading, rows[0])), list(zip(*rows[1:], strict=True))
    is_english = {"identifier", "grade"} <= set(headings)
    dates = [n for n, cells in enumerate(columns) if all(map(MOODLE_DATE.fullmatch, cells))]
    if is_english:
        grade = headings.index("grade")
        maximum = next((n for n, h in enumerate(headings) if h in ("maximumgrade", "scale")), None)
        name = headings.index("fullname") if "fullname" in headings else None
    else:
        maximums = [n for n in range(3, max(dates, default=0)) if _is_maximum(columns[n])]
        if not maximums:
            return None
        maximum = maximums[-1]  # a department or the grades, which come first, may be all alike
        is_blind = maximum == 3 or len(set(columns[1])) <= len(rows[1:]) / 2
        grade, name = maximum - 1, None if is_blind else 1
    last = len(columns) - 1
    has_feedback = "feedback" in headings[last] or (not is_english and last not in dates)
    return MoodleColumns(name, grade, maximum, last if has_feedback else None)


def _is_maximum(cells: tuple[str, ...]) -> bool:
    return len(set(cells)) == 1 and (number_in(cells[0]) is not None or "\n" in cells[0].strip())


class Worksheet:
    """A Moodle worksheet. Moodle numbers the students afresh for each assignment."""

    def __init__(self, sheet: SiteSheet) -> None:
        columns = moodle_columns(sheet.rows)
        assert columns is not None
        self.sheet, self.columns = sheet, columns
        self.rows = {key: sheet.rows[number] for key, number in sheet.row_of.items()}
        self.key_of = {re.sub(r"\D", "", row[0]): key for key, row in self.rows.items()}
        maximum = "" if columns.maximum is None else sheet.rows[1][columns.maximum]
        self.points = number_in(maximum)
        self.scale = maximum.strip().splitlines() if self.points is None else []
        self._keys_by_cell: dict[str, list[int]] = {}
        for key, row in self.rows.items():
            for cell in set(map(folded, row[2 : columns.grade])):
                self._keys_by_cell.setdefault(cell, []).append(key)

    def group_members(self, group: str) -> list[int]:
        return self._keys_by_cell.get(folded(group), [])

    def is_late(self, key: int) -> bool:
        """Only an English worksheet's status is understood."""
        cells = self.rows.get(key, [])[2 : self.columns.grade]
        return any(cell.strip().endswith(" late") for cell in cells)
