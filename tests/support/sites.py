"""Small models of Canvas's and Moodle's importers, from the facts in docs/course-sites.md."""

import csv
import io
import re
from dataclasses import dataclass, field

from .school import IDS, as_text, gradebook


@dataclass
class Canvas:
    names: list
    columns: dict  # each heading's points
    cells: dict = field(default_factory=dict)  # by (name, heading)

    def export(self):
        return gradebook(self.names, self.columns, self.cells)

    def upload(self, data):
        """Every cell that differs is posted, and a blank one deletes a grade."""
        text = data.decode()
        assert not text.startswith("\ufeffLastName"), "the header is not recognised"
        separator = ";" if ";" in text.splitlines()[0] else ","
        header, *rows = csv.reader(io.StringIO(text.removeprefix("\ufeff")), delimiter=separator)
        assert len(header) >= 4 and "Section" in header
        assert header[:2] == ["Student", "ID"] or header[:3] == ["LastName", "FirstName", "ID"]
        points = rows.pop(0) if "Points Possible" in rows[0][0] else None
        name_of = {str(IDS[name]): name for name in self.names}
        for at in range(header.index("Section") + 1, len(header)):
            same = [c for c in self.columns if header[at] in (c, c.rpartition(" (")[0])]
            column = same[0] if same else f"{header[at]} ({900 + len(self.columns)})"
            self.columns.setdefault(column, points[at])
            for row in rows:
                if name := name_of.get(row[header.index("ID")]):
                    self.cells[name, column] = row[at].replace(",", ".")
        self.cells = {place: mark for place, mark in self.cells.items() if mark}


ENGLISH = (
    *("Identifier", "Full name", "Email address", "Status", "Group", "Grade", "Maximum grade"),
    *("Grade can be changed", "Last modified (grade)", "Feedback comments"),
)
GERMAN = (
    *("ID", "Vollständiger Name", "E-Mail-Adresse", "Status", "Gruppe", "Bewertung", "Bestwertung"),
    *("Bewertung kann geändert werden", "Zuletzt geändert (Bewertung)", "Feedback als Kommentar"),
)
JAPANESE = (
    *("ID", "フルネーム", "メールアドレス", "ステータス", "グループ", "評点", "最大評点"),
    *("評点の変更可能", "最終更新日時 (評定)", "フィードバックコメント"),
)
PARTICIPANT = {ENGLISH: "Participant ", GERMAN: "Teilnehmer/in", JAPANESE: "参加者"}


@dataclass
class Moodle:
    """One assignment. Moodle numbers its participants afresh, from `first_id`."""

    names: list
    header: tuple = ENGLISH
    maximum: str = "10.00"  # or a scale's labels, one to a line
    first_id: int = 2001
    groups: dict = field(default_factory=dict)
    grades: dict = field(default_factory=dict)
    feedback: dict = field(default_factory=dict)
    changed: dict = field(default_factory=dict)  # the minute at which each grade was last changed

    def id_of(self, name):
        return self.first_id + self.names.index(name)

    def file(self, name):
        return f"{name}_{self.id_of(name)}_assignsubmission_file/game.png"

    def grade(self, name, grade, feedback=""):
        self.grades[name], self.feedback[name] = grade, feedback
        self.changed[name] = max(self.changed.values(), default=0) + 1

    def _changed(self, name):
        return f"5 October 2026, 9:{self.changed[name]:02}" if name in self.changed else "-"

    def export(self):
        header = [
            h.replace("Maximum grade", "Scale") if "\n" in self.maximum else h for h in self.header
        ]
        rows = [
            [
                f"{PARTICIPANT[self.header]}{self.id_of(name)}",
                *(name, f"s{IDS[name]}@school.example", "Submitted", self.groups.get(name, "")),
                *(self.grades.get(name, ""), self.maximum, "Yes", self._changed(name)),
                self.feedback.get(name, ""),
            ]
            for name in self.names
        ]
        return as_text([header, *rows])

    def upload(self, data):
        header, *rows = csv.reader(io.StringIO(data.decode("utf-8-sig")))
        assert header == next(csv.reader(io.StringIO(self.export())))
        name_of = {f"{PARTICIPANT[self.header]}{self.id_of(name)}": name for name in self.names}
        for identifier, *_, grade, _, _, changed, feedback in rows:
            name = name_of.get(identifier)
            if name is None or changed != self._changed(name):  # the site's grade is newer
                continue
            self.grade(name, self._read(grade) or self.grades.get(name, ""), feedback)

    def _read(self, grade):
        """Returns "" for a grade that is skipped. `EX` reads as 0, and `80%` as 80."""
        if "\n" in self.maximum or not grade:
            return grade if grade in self.maximum.splitlines() else ""
        number = float(re.match(r"\d*(\.\d+)?", grade)[0] or 0)
        return f"{number:g}" if number <= float(self.maximum.replace(",", ".")) else ""
