"""What each export wrote, which the book remembers so that edits to a sheet can be told apart."""

import json
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from .book import Book
from .marking import Marking
from .rows import key_cells, typed_lines


class Written(NamedTuple):
    """One student's cells in an export, and the files that they had then."""

    override: str = ""
    comment: str = ""
    mark: str = ""
    seen: Sequence[str] = ()
    student: str = ""
    id: str = ""
    key_cells: Mapping[str, str] = {}  # of a programs assignment, by column
    typed_lines: Sequence[str] = ()  # the columns among them that the teacher typed

    def cell(self, column: str) -> str:
        return self.key_cells[column] if column in self.key_cells else str(getattr(self, column))


class Export(NamedTuple):
    points: float
    rows: dict[int, Written]  # by the student's key
    line_points: Mapping[str, float] = {}


def owner_of(book: Book, assignment: int) -> str:
    return f"{book.setting('token')}-{assignment}"


def line_points(marking: Marking) -> dict[str, float]:
    return {line.name: line.points for line in marking.plan.lines} if marking.plan else {}


def record_export(book: Book, marking: Marking) -> dict[int, str]:
    """Remembers what is about to be written. Returns each student's ref, by their key."""
    rows = {
        r.student.key: Written(
            *(r.typed, r.comment, r.earned, r.files.fingerprint, r.student.name, r.student.id),
            *(key_cells(r), typed_lines(r)),
        )
        for r in marking.results
    }
    number, owner = (
        save_export(book, marking, Export(marking.work.points, rows, line_points(marking))),
        owner_of(book, marking.work.key),
    )
    return {key: f"{owner}-{number}-{key}" for key in rows}


def save_export(book: Book, marking: Marking, export: Export) -> int:
    cells = {"rows": json.dumps(export.rows), "line_points": json.dumps(export.line_points)}
    with book.writing():
        return book.insert("exports", assignment=marking.work.key, points=export.points, **cells)


def exports_of(book: Book, assignment: int) -> dict[int, Export]:
    with book.reading():
        sql = "SELECT key, points, rows, line_points FROM exports WHERE assignment = ? ORDER BY key"
        return {
            key: Export(
                points,
                {int(student): Written(*row) for student, row in json.loads(rows).items()},
                json.loads(lines or "{}"),
            )
            for key, points, rows, lines in book.query(sql, assignment)
        }
