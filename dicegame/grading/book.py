"""The class book: students, assignments, hand-ins and the teacher's decisions.

It stores no computed marks. `marks.py` works them out from these entries each time.
"""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

from ..hand_ins.course_sites import Sender, Site
from ..presenters.hand_in import Problem
from .book_file import BookFile
from .entries import UNDECIDED, Arrival, Coursework, Decision, HandIn, Kind
from .finding_store import FindingStore
from .findings import UNREADABLE, Finding
from .names import Enrolment, Student, with_namesakes_tagged
from .program_store import NOT_WORK, Held, ProgramStore
from .site_sheets import SiteSheet

LATEST_ROSTER = 0  # in place of an assignment's key


class Book(BookFile):
    @property
    def findings(self) -> FindingStore:
        return FindingStore(self)

    @property
    def programs(self) -> ProgramStore:
        return ProgramStore(self)

    def setting(self, name: str) -> str:
        rows = self.query("SELECT value FROM settings WHERE name = ?", name)
        return str(rows[0][0]) if rows else ""

    def save_setting(self, name: str, value: str) -> None:
        with self.writing():
            self.insert("settings", name=name, value=value)

    # Students

    def students(self) -> list[Student]:
        """Returns everyone in the roster's order, including those who are no longer enrolled."""
        with self.reading():
            students = [
                Student(
                    *(name, id_, tuple(json.loads(logins)), email, Site(site), bool(together)),
                    *(key, listed_as, Enrolment(enrolment)),
                )
                for key, name, id_, logins, email, site, together, listed_as, enrolment, _ in (
                    self.query("SELECT * FROM students ORDER BY place, key")
                )
            ]
        return with_namesakes_tagged(students)

    def save_student(self, student: Student, place: int) -> Student:
        """Returns the student with a key."""
        with self.writing():
            key = self.insert(
                "students",
                key=student.key or None,
                name=student.name,
                id=student.id,
                logins=json.dumps(student.logins),
                email=student.email,
                site=student.site.value,
                run_together=student.run_together,
                listed_as=student.listed_as,
                enrolment=student.enrolment.value,
                place=place,
            )
        return replace(student, key=key)

    def change_student(self, key: int, **changes: str) -> None:
        with self.writing():
            self.update("students", key, **changes)

    def site_sheet(self, assignment: int = LATEST_ROSTER) -> SiteSheet | None:
        with self.reading():
            for (text,) in self.query(
                "SELECT sheet FROM site_sheets WHERE assignment = ?", assignment
            ):
                site, rows, separator, row_of = json.loads(text)
                return SiteSheet(Site(site), rows, separator, {int(k): row_of[k] for k in row_of})
        return None

    def save_site_sheet(self, sheet: SiteSheet | None, assignment: int = LATEST_ROSTER) -> None:
        with self.writing():
            self.query("DELETE FROM site_sheets WHERE assignment = ?", assignment)
            if sheet:
                self.insert("site_sheets", assignment=assignment, sheet=json.dumps(sheet))

    # Assignments

    def assignments(self) -> list[Coursework]:
        columns = ", ".join(Coursework._fields)
        rows = self.query(f"SELECT {columns} FROM assignments ORDER BY date, key")
        return [Coursework(*row) for row in rows]

    def assignment(self, key: int) -> Coursework | None:
        return next((work for work in self.assignments() if work.key == key), None)

    def assignment_named(self, name: str) -> Coursework | None:
        words = name.casefold().split()
        return next((w for w in self.assignments() if w.name.casefold().split() == words), None)

    def add_assignment(self, work: Coursework) -> Coursework:
        with self.writing():
            return work._replace(key=self.insert("assignments", **work._asdict() | {"key": None}))

    def change_assignment(self, key: int, **changes: object) -> None:
        """Only the named fields are written, so another window's changes to the rest survive."""
        with self.writing():
            self.update("assignments", key, **changes)

    def delete_assignment(self, key: int) -> None:
        with self.writing():
            self.query("DELETE FROM assignments WHERE key = ?", key)
            tables = ("hand_ins", "decisions", "exports", "site_sheets", "allocations", "reports")
            for table in tables:
                self.query(f"DELETE FROM {table} WHERE assignment = ?", key)

    # Hand-ins

    def arrivals(self, assignment: int) -> dict[int, Arrival]:
        """Returns the assignment's files by their keys, in the order in which they were added."""
        with self.reading():
            return {
                key: Arrival(name, digest, modified, _sender(sender), bool(is_site_download))
                for key, name, digest, modified, sender, is_site_download in self.query(
                    """SELECT key, name, digest, modified, sender, is_site_download FROM hand_ins
                    WHERE assignment = ? ORDER BY key""",
                    assignment,
                )
            }

    def digests(self, assignment: int) -> list[str]:
        rows = self.query("SELECT digest FROM hand_ins WHERE assignment = ?", assignment)
        return [digest for (digest,) in rows]

    def hand_ins(self, work: Coursework) -> list[HandIn]:
        with self.reading():
            files = self.arrivals(work.key)
            held = self.programs.of_assignment(work.key) if work.plan else {}
            findings = {digest: [_finding_for(each)] for digest, each in held.items()}
            findings = findings or self.findings.of_assignment(work)
            return [
                HandIn(
                    key, batch, files[key], findings[digest], json.loads(owners), held.get(digest)
                )
                for key, batch, digest, owners in self.query(
                    """SELECT key, batch, digest, found_owners FROM hand_ins WHERE assignment = ?
                    ORDER BY key""",
                    work.key,
                )
            ]

    def unfiled(self, kind: str, file: Arrival) -> HandIn:
        """Returns a file that has been read for this kind of assignment, but is in none yet."""
        held = self.programs.held(file.digest) if kind == "programs" else None
        findings = [_finding_for(held)] if held else self.findings.of_file(file.digest)
        return HandIn(0, 0, file, findings, [], held)

    def add_hand_ins(self, assignment: int, files: Iterable[Arrival]) -> int:
        """Returns the batch's key. The batch remembers who was in the class at the time."""
        with self.writing():
            enrolled = [student.key for student in self.students() if student.is_enrolled]
            batch = self.insert("batches", students=json.dumps(enrolled))
            for file in files:
                cells = file._asdict() | {"sender": json.dumps(file.sender), "found_owners": "[]"}
                self.insert("hand_ins", assignment=assignment, batch=batch, **cells)
        return batch

    def save_found_owners(self, hand_in: int, students: Sequence[int]) -> None:
        with self.writing():
            self.update("hand_ins", hand_in, found_owners=json.dumps(students))

    def remove_hand_ins(self, assignment: int, batch: int | None = None) -> None:
        """Removes one batch, or by default all."""
        with self.writing():
            sql = "DELETE FROM hand_ins WHERE assignment = ? AND batch = coalesce(?, batch)"
            self.query(sql, assignment, batch)

    def enrolled_at(self, batch: int) -> tuple[int, ...]:
        with self.reading():
            ((students,),) = self.query("SELECT students FROM batches WHERE key = ?", batch)
            return tuple(json.loads(students))

    # Decisions

    def decisions(self, assignment: int) -> dict[tuple[Kind, int], Decision]:
        """Returns the latest of each kind for each student or, if it is `WHOSE`, each hand-in."""
        latest = {(d.kind, d.hand_in or d.student): d for d in self._decisions(assignment)}
        return {key: d for key, d in latest.items() if (d.kind, d.value) != (Kind.WHOSE, UNDECIDED)}

    def line_marks(self, assignment: int) -> dict[tuple[int, str], Decision]:
        """Returns the latest on each line of the marking key, by student and line."""
        return {(d.student, d.line): d for d in self._decisions(assignment) if d.kind is Kind.LINE}

    def _decisions(self, assignment: int) -> list[Decision]:
        columns = ", ".join(Decision._fields)
        sql = f"SELECT {columns} FROM decisions WHERE assignment = ? ORDER BY key"
        with self.reading():
            return [
                Decision(Kind(kind), value, student, hand_in, tuple(json.loads(seen)), *rest)
                for kind, value, student, hand_in, seen, *rest in self.query(sql, assignment)
            ]

    def nicknames(self) -> dict[int, list[str]]:
        found = defaultdict(list)
        sql = "SELECT DISTINCT student, value FROM decisions WHERE kind = ?"
        for student, nickname in self.query(sql, Kind.NICKNAME.value):
            found[student].append(nickname)
        return found

    def forget_nicknames(self, student: int) -> None:
        with self.writing():
            sql = "DELETE FROM decisions WHERE kind = ? AND student = ?"
            self.query(sql, Kind.NICKNAME.value, student)

    def decide(
        self, assignment: int, label: str, decisions: Sequence[Decision], step: int = 0
    ) -> int:
        """Adds decisions to `step`, or to a new step, and returns its key for `undo`."""
        with self.writing():
            for decision in decisions:
                cells = decision._asdict() | {"seen": json.dumps(decision.seen)}
                cells["kind"] = decision.kind.value
                key = self.insert("decisions", assignment=assignment, label=label, **cells)
                self.update("decisions", key, step=(step := step or key))
        return step

    def steps(self, assignment: int) -> dict[int, str]:
        """Returns each step's label by its key, the oldest first."""
        sql = "SELECT DISTINCT step, label FROM decisions WHERE assignment = ? ORDER BY step"
        return dict(self.query(sql, assignment))

    def marked_since(self, step: int, assignment: int) -> str:
        """Returns the name of another assignment that shares this step and has later ones."""
        sql = """SELECT a.name FROM decisions shared JOIN assignments a ON a.key = shared.assignment
            JOIN decisions later ON later.assignment = a.key AND later.step > shared.step
            WHERE shared.step = ? AND a.key != ? LIMIT 1"""
        rows = self.query(sql, step, assignment)
        return str(rows[0][0]) if rows else ""

    def undo(self, step: int) -> tuple[int, int]:
        """Returns the keys of the student and of the hand-in that the step was about, or 0."""
        with self.writing():
            about = self.query("SELECT student, hand_in FROM decisions WHERE key = ?", step)
            moved = "SELECT CAST(value AS INTEGER) FROM decisions WHERE step = ? AND kind = ?"
            self.query(f"DELETE FROM hand_ins WHERE batch IN ({moved})", step, Kind.MOVED.value)
            self.query("DELETE FROM decisions WHERE step = ?", step)
        return about[0] if about else (0, 0)


def _finding_for(held: Held) -> Finding:
    flaw = Problem(UNREADABLE, held.problem) if held.problem else None
    return Finding(0, is_work=held.role not in NOT_WORK, flaw=flaw)


def _sender(text: str) -> Sender | None:
    fields = json.loads(text)
    return Sender(Site(fields[0]), *fields[1:]) if fields else None
