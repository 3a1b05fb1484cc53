import json

import pytest

from dicegame.checking.report import Fault, Report, Trial
from dicegame.grading.programs import running

from ..support.school import OVER_12, put, sheet


class Teacher:
    """Runs `grade` and `book`, and reads what they write."""

    def __init__(self, dicegame, folder):
        self._dicegame, self.folder, self.out = dicegame, folder, folder / "marks"

    def grade(self, files, roster=None, *flags, code=OVER_12, name="submissions.zip", status=0):
        """Returns the rows of students.csv, by name."""
        flags = ["--assignment", code, *flags] if code else list(flags)
        if roster:
            flags += ["--roster", put(self.folder / "roster.csv", roster)]
        self.run = self._dicegame("grade", put(self.folder / name, files), "-o", self.out, *flags)
        assert self.run.status == status, self.run.err
        return self.students if status == 0 else None

    def enter(self, week, files, roster=None, *flags, **options):
        return self.grade(files, roster, "--class", "CS 115", "--name", week, *flags, **options)

    @property
    def students(self):
        return sheet(self.out / "students.csv")

    @property
    def marks(self):
        return {name: row["override"] or row["mark"] for name, row in self.students.items()}

    @property
    def book(self):
        lines = self._dicegame("book", "cs 115", "--json").out.splitlines()
        return {row["student"]: row["marks"] for row in map(json.loads, lines)}

    @property
    def imported(self):
        return (self.out / "import.csv").read_bytes()


@pytest.fixture
def teacher(dicegame, tmp_path):
    return Teacher(dicegame, tmp_path)


@pytest.fixture
def checked(monkeypatch):
    """Stands in for the check, where only the marking is tested. A program prints its verdict."""
    programs = []

    def check(program, part, passes, game, progress):
        programs.append((program, game))
        if "explode" in program.source:
            raise ZeroDivisionError
        verdict = next((v for v in ("wrong", "unsure") if f"'{v}'" in program.source), "right")
        fault = None if verdict == "right" else Fault("winner", "It named <b>Bob</b>.")
        trials = (*[Trial("A game", "right")] * 3, Trial("The last", verdict, fault))
        return Report(program.name, part, program.source, trials)

    monkeypatch.setattr(running, "check", check)
    return programs
