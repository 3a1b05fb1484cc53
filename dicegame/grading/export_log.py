"""What each export wrote, which the book remembers so that edits to a sheet can be told apart."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from .book import Book
from .marking import Marking


class Written(NamedTuple):
    """One student's cells in an export, and the files that they had then."""

    override: str = ""
    comment: str = ""
    mark: str = ""
    seen: Sequence[str] = ()
    student: str = ""
    id: str = ""


class Export(NamedTuple):
    points: float
    rows: dict[int, Written]  # by the student's key


def owner_of(book: Book, assignment: int) -> str:
    return f"{book.setting('token')}-{assignment}"


def record_export(book: Book, marking: Marking) -> dict[int, str]:
    """Remembers what is about to be written. Returns each student's ref, by their key."""
    rows = {
        r.student.key: Written(
            r.typed, r.comment, r.earned, r.files.fingerprint, r.student.name, r.student.id
        )
        for r in marking.results
    }
    number, owner = (
        save_export(book, marking, Export(marking.work.points, rows)),
        owner_of(book, marking.work.key),
    )
    return {key: f"{owner}-{number}-{key}" for key in rows}


def save_export(book: Book, marking: Marking, export: Export) -> int:
    rows = json.dumps(export.rows)
    with book.writing():
        return book.insert("exports", assignment=marking.work.key, points=export.points, rows=rows)


def exports_of(book: Book, assignment: int) -> dict[int, Export]:
    with book.reading():
        sql = "SELECT key, points, rows FROM exports WHERE assignment = ? ORDER BY key"
        return {
            key: Export(points, {int(s): Written(*row) for s, row in json.loads(rows).items()})
            for key, points, rows in book.query(sql, assignment)
        }
