"""The part of a class book that remembers what is in each file, by the file's digest."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any

from ..model.match import Match
from ..presenters.hand_in import Problem
from ..storage.record_format import from_json
from .book_file import BookFile
from .contests import EntryFacts
from .entries import Coursework, task_from_text
from .findings import Finding, GameFacts, NewFinding, SeatRating, problems_for

TABLES = ("findings", "checks", "records", "pictures")
SELECT = """SELECT digest, number, game, evidence, is_work, flaw, problems, ratings, why_unrated,
    has_picture, entry FROM findings LEFT JOIN (SELECT * FROM checks WHERE task_text = ?)
    USING (digest, number)"""

IS_SOMEONES = """coalesce((SELECT value != '' FROM decisions WHERE assignment = a.key
    AND kind = 'whose' AND hand_in = other.key ORDER BY key DESC LIMIT 1), 1)"""


class FindingStore:
    def __init__(self, book: BookFile) -> None:
        self._book = book

    def knows(self, digest: str) -> bool:
        """False if the file must be read again: it failed, or a restored book lost its picture."""
        rows = self._book.query(
            """SELECT is_final AND has_picture <= EXISTS (SELECT 1 FROM pictures p
            WHERE p.digest = f.digest AND p.number = f.number) FROM findings f WHERE digest = ?""",
            digest,
        )
        return bool(rows) and all(is_known for (is_known,) in rows)

    def add(self, digest: str, found: Sequence[NewFinding], task_text: str) -> None:
        book = self._book
        with book.writing():
            for finding, picture, record in found:
                place: dict[str, object] = {"digest": digest, "number": finding.number}
                sql = "SELECT 1 FROM records WHERE digest = ? AND number = ?"
                if not book.query(sql, *place.values()):  # a game that was read once stays read
                    book.insert("findings", **place, **_cells(finding))
                if record:
                    book.insert("records", **place, record=record)
                    problems = json.dumps(finding.problems)
                    book.insert("checks", **place, task_text=task_text, problems=problems)
                if picture:
                    book.insert("pictures", **place, jpeg=picture)

    def check_against(self, task_text: str, digests: Iterable[str]) -> None:
        """Holds each game to the task, unless that has been done already."""
        task, checked = task_from_text(task_text), []
        for digest in digests:
            for number, evidence in self._book.query(
                """SELECT number, evidence FROM findings f WHERE digest = ? AND game_id IS NOT NULL
                AND NOT EXISTS (SELECT 1 FROM checks c
                WHERE c.digest = f.digest AND c.number = f.number AND task_text = ?)""",
                digest,
                task_text,
            ):
                problems = problems_for(self.match(digest, number), evidence, task)
                checked.append((digest, number, task_text, json.dumps(problems)))
        if checked:
            with self._book.writing():
                for row in checked:
                    self._book.query("INSERT OR REPLACE INTO checks VALUES (?, ?, ?, ?)", *row)

    def save_ratings(
        self, digest: str, number: int, ratings: Sequence[SeatRating], why_unrated: str
    ) -> None:
        sql = "UPDATE findings SET ratings = ?, why_unrated = ? WHERE digest = ? AND number = ?"
        with self._book.writing():
            self._book.query(sql, json.dumps(ratings), why_unrated, digest, number)

    def of_file(self, digest: str) -> list[Finding]:
        return self._select("digest = ?", "", digest).get(digest, [])

    def of_assignment(self, work: Coursework) -> dict[str, list[Finding]]:
        in_assignment = "digest IN (SELECT digest FROM hand_ins WHERE assignment = ?)"
        found = self._select(in_assignment, work.task_text, work.key)
        if contest := work.contest:
            for findings in found.values():
                findings[:] = [
                    f._replace(problems=contest.problems_with(f.entry)) for f in findings
                ]
        return found

    def _select(self, where: str, task_text: str, value: object) -> dict[str, list[Finding]]:
        found = defaultdict(list)
        with self._book.reading():
            sql = f"{SELECT} WHERE {where} ORDER BY digest, number"
            for digest, *cells in self._book.query(sql, task_text, value):
                found[digest].append(_finding(*cells))
        return dict(found)

    def counted_earlier(self, assignment: int) -> dict[str, str]:
        """Returns, by game id, the name of another assignment that accepted the game first."""
        return dict(
            self._book.query(
                f"""SELECT mine.game_id, a.name FROM hand_ins h
                CROSS JOIN findings mine ON mine.digest = h.digest
                CROSS JOIN findings f ON f.game_id = mine.game_id
                CROSS JOIN hand_ins other ON other.digest = f.digest AND other.key < h.key
                CROSS JOIN assignments a ON a.key = other.assignment AND a.key != h.assignment
                LEFT JOIN checks c
                    ON c.digest = f.digest AND c.number = f.number AND c.task_text = a.task_text
                WHERE h.assignment = ? AND {IS_SOMEONES} AND (c.problems = '[]' OR EXISTS (
                    SELECT 1 FROM decisions d WHERE d.assignment = a.key AND d.kind = 'mark'
                    AND d.value NOT IN ('', '0', 'EX') AND instr(d.seen, '"' || other.digest)))""",
                assignment,
            )
        )

    def entered_earlier(self, assignment: int) -> dict[str, str]:
        """Returns, by digest, the name of another tournament of this game that had a file first."""
        return dict(
            self._book.query(
                f"""SELECT h.digest, a.name FROM hand_ins h
                JOIN assignments mine ON mine.key = h.assignment AND mine.contest_key != ''
                JOIN hand_ins other ON other.digest = h.digest AND other.key < h.key
                JOIN assignments a ON a.key = other.assignment AND a.key != mine.key
                WHERE h.assignment = ? AND a.contest_key = mine.contest_key AND {IS_SOMEONES}""",
                assignment,
            )
        )

    def match(self, digest: str, number: int) -> Match:
        return from_json(self.record(digest, number))

    def record(self, digest: str, number: int) -> bytes:
        """Returns a game's record, or a strategy's file."""
        sql = "SELECT record FROM records WHERE digest = ? AND number = ?"
        with self._book.reading():
            ((record,),) = self._book.query(sql, digest, number)
        return bytes(record, "utf-8")

    def picture(self, digest: str, number: int) -> bytes:
        sql = "SELECT jpeg FROM pictures WHERE digest = ? AND number = ?"
        return b"".join(jpeg for (jpeg,) in self._book.query(sql, digest, number))

    def forget_unused(self) -> None:
        with self._book.writing():
            for table in TABLES:
                sql = f"DELETE FROM {table} WHERE digest NOT IN (SELECT digest FROM hand_ins)"
                self._book.query(sql)


def _cells(finding: Finding) -> dict[str, object]:
    return {
        "game_id": finding.game.id if finding.game else None,
        "game": json.dumps(finding.game),
        "evidence": finding.evidence,
        "is_work": finding.is_work,
        "flaw": json.dumps(finding.flaw),
        "ratings": "[]",
        "why_unrated": "",
        "has_picture": finding.has_picture,
        "is_final": finding.is_final,
        "entry": json.dumps(finding.entry) if finding.entry else "",
    }


def _finding(number: int, game: str, evidence: str, is_work: int, *rest: Any) -> Finding:
    flaw, problems, ratings, why_unrated, has_picture, entry = rest
    facts, flaw = json.loads(game), json.loads(flaw)
    return Finding(
        number,
        facts and GameFacts(*facts),
        evidence,
        bool(is_work),
        flaw and Problem(*flaw),
        tuple(Problem(*problem) for problem in json.loads(problems or "[]")),
        tuple(SeatRating(*rating) for rating in json.loads(ratings)),
        why_unrated,
        bool(has_picture),
        EntryFacts(*json.loads(entry)) if entry else None,
    )
