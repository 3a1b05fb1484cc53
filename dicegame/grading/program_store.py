"""The part of a class book that keeps a programs assignment's files, and what checking found."""

import hashlib
import json
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from ..checking.report import Part, Report, Verdict, pack, unpack
from .book_file import BookFile

# "library" is Zelle's graphics.py, and "gif" a picture that a program shows.
Role = Literal["python", "library", "gif", "document", "other", "unreadable"]
NOT_WORK, BACKED_UP = ("library", "gif"), ("python", "library", "gif")


class Held(NamedTuple):
    """What one file is."""

    role: Role
    part: Part | None = None  # None for a module that a program imports
    needs: Sequence[str] = ()  # the files that it may import or open, in small letters
    shape: str = ""  # see `checking.likeness`
    problem: str = ""


class Run(NamedTuple):
    """All that a check depends on. An equal run is never made twice."""

    name: str
    files: tuple[tuple[str, str], ...]  # each file's path and digest
    part: Part
    passes: int
    game: str  # the key of the second sheet's game

    @property
    def fingerprint(self) -> str:
        return _fingerprint(self)


@lru_cache(maxsize=4096)
def _fingerprint(run: Run) -> str:
    return hashlib.sha256(json.dumps(run).encode()).hexdigest()[:32]


class Summary(NamedTuple):
    """As much of a report as marking needs."""

    verdict: Verdict
    right: int
    wrong: int
    unsure: int
    faults: Sequence[str]
    remarks: Sequence[str]


def summary_of(report: Report) -> Summary:
    right, wrong, unsure = (
        sum(trial.verdict == verdict for trial in report.trials)
        for verdict in ("right", "wrong", "unsure")
    )
    remarks = [remark.message for remark in report.remarks]
    return Summary(report.verdict, right, wrong, unsure, report.faults, remarks)


class ProgramStore:
    def __init__(self, book: BookFile) -> None:
        self._book = book

    def knows(self, digest: str) -> bool:
        """False also if the file's contents were lost with a damaged book."""
        sql = """SELECT 1 FROM files WHERE digest = ?1
            AND (data IS NOT NULL OR EXISTS (SELECT 1 FROM documents WHERE digest = ?1))"""
        return bool(self._book.query(sql, digest))

    def add(self, digest: str, held: Held, data: bytes) -> None:
        is_small = held.role in BACKED_UP or not data
        with self._book.writing():
            cells = {"held": json.dumps(held), "data": data if is_small else None}
            self._book.insert("files", digest=digest, **cells)
            if not is_small:
                self._book.insert("documents", digest=digest, data=data)

    def of_assignment(self, assignment: int) -> dict[str, Held]:
        sql = """SELECT digest, held FROM files
            WHERE digest IN (SELECT digest FROM hand_ins WHERE assignment = ?)"""
        with self._book.reading():
            return {key: Held(*json.loads(held)) for key, held in self._book.query(sql, assignment)}

    def held(self, digest: str) -> Held:
        with self._book.reading():
            ((held,),) = self._book.query("SELECT held FROM files WHERE digest = ?", digest)
            return Held(*json.loads(held))

    def data(self, digest: str) -> bytes:
        """Returns b"" for a document that a restored book has lost."""
        sql = """SELECT coalesce(f.data, d.data) FROM files f LEFT JOIN documents d USING (digest)
            WHERE digest = ?"""
        return b"".join(data for (data,) in self._book.query(sql, digest) if data)

    def save_report(self, assignment: int, run: Run, report: Report) -> None:
        cells = {"summary": json.dumps(summary_of(report)), "report": pack(report)}
        with self._book.writing():
            self._book.insert("reports", assignment=assignment, run=run.fingerprint, **cells)

    def summaries(self, assignment: int) -> dict[str, Summary]:
        """By the run's fingerprint."""
        sql = "SELECT run, summary FROM reports WHERE assignment = ?"
        with self._book.reading():
            rows = self._book.query(sql, assignment)
            return {run: Summary(*json.loads(text)) for run, text in rows}

    def report(self, assignment: int, run: Run) -> Report | None:
        sql = "SELECT report FROM reports WHERE assignment = ? AND run = ?"
        with self._book.reading():
            rows = self._book.query(sql, assignment, run.fingerprint)
            return unpack(rows[0][0]) if rows else None

    def forget_unused(self) -> None:
        with self._book.writing():
            for table in ("files", "documents"):
                sql = f"DELETE FROM {table} WHERE digest NOT IN (SELECT digest FROM hand_ins)"
                self._book.query(sql)
