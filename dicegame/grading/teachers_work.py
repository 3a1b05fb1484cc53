"""Grading again loses nothing that the teacher has typed in the sheets."""

import hashlib
import json
import time
from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from ..model.errors import Refused
from ..model.words import listed
from ..storage.csv_files import unguarded
from ..storage.files import claim_name, errors_naming
from ..storage.output import Change, all_or_none, asking_to_close, check_writable
from .marks import StudentRow
from .names import plain_id
from .rows import Row
from .spreadsheets import NO_WORKBOOKS, Rows, can_use_workbooks, read_table

GRADES, STUDENTS, WORKBOOK, IMPORT = "grades.csv", "students.csv", "grades.xlsx", "import.csv"
PAGE = "index.html"
OUTPUTS = (GRADES, STUDENTS, WORKBOOK, IMPORT, PAGE)
MEMORY = ".written.json"  # what was last written, to tell what has been changed since
TYPED = ("override", "comment")

Cells = dict[str, str]  # one row's, by heading


class Typed(NamedTuple):
    """The cells of a student's row that a teacher may type in."""

    override: str = ""
    comment: str = ""
    mark: str | None = None  # None if it is not known what was written there


def _changes(cells: Cells, written: Typed) -> Cells:
    """Only these are taken, since what is unchanged in one sheet may be newer in the other."""
    found = {column: cells[column].strip() for column in TYPED if column in cells}
    changes = {column: text for column, text in found.items() if text != getattr(written, column)}
    # A mark that is typed straight over ours is meant as an override.
    mark = cells.get("mark", "").strip()
    if mark and written.mark is not None and _plain_number(mark) != _plain_number(written.mark):
        changes["override"] = changes.get("override") or mark
    return changes


def _plain_number(text: str) -> float | str:
    """7.5, however a spreadsheet has saved it."""
    try:
        return float(text.replace(",", "."))
    except ValueError:
        return text


class Folder:
    """The folder that the sheets are written in, as it was found."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.messages: list[str] = []
        self._digests: dict[str, str] = {}
        self._written: dict[str, list[str]] = {}
        self._merged: list[str] = []  # the digests of sheets that a killed run was to replace
        with suppress(OSError, ValueError, KeyError, TypeError):  # then all count as changed
            memory = json.loads((path / MEMORY).read_bytes())
            self._digests, self._written = dict(memory["digests"]), dict(memory["typed"])
            self._merged = list(memory.get("merged", ()))

    @property
    def has_overrides(self) -> bool:
        return any(Typed(*cells).override for cells in self._written.values())

    def check(self) -> None:
        """Refuse a folder in which the sheets cannot be written, or not without losing marks."""
        check_writable(self.path, OUTPUTS)
        if (
            (self.path / WORKBOOK).exists()
            and self._is_changed(WORKBOOK)
            and not can_use_workbooks()
        ):
            with errors_naming(self.path / WORKBOOK):
                raise Refused(
                    f"it may hold marks of yours, but {NO_WORKBOOKS}. Copy what you typed into "
                    f"{STUDENTS}, move the workbook to another folder, and grade again"
                )

    def _rows(self, name: str, key: str, others: Collection[str]) -> list[Cells]:
        """An earlier sheet, headed by `key` and any of `others`. An unreadable one is refused."""

        def is_header(row: list[str]) -> bool:
            headings = {cell.strip().casefold() for cell in row}
            return key in headings and not headings.isdisjoint(others)

        if not (path := self.path / name).exists():
            return []
        with errors_naming(path):
            rows = read_table(path, is_header).rows
        top = next((n for n, row in enumerate(rows) if is_header(row)), None)
        if top is None:
            self.messages.append(f"{name} has lost its headings, so nothing was taken from it.")
            return []
        known = {*Row._fields, *StudentRow._fields}
        header = [c.strip().casefold() if c.strip().casefold() in known else c for c in rows[top]]
        body = ([*map(unguarded, row), *[""] * len(header)] for row in rows[top + 1 :])
        return [dict(zip(header, row, strict=False)) for row in body]

    @cached_property
    def _earlier_students(self) -> list[Cells]:
        return self._rows(STUDENTS, "student", TYPED)

    def _is_changed(self, name: str) -> bool:
        with errors_naming(path := self.path / name):
            return _digest(path.read_bytes()) not in (self._digests.get(name), *self._merged)

    def with_typed(self, rows: Sequence[StudentRow]) -> list[StudentRow]:
        """The rows with their overrides and comments, from whichever sheet they were typed in."""
        files = [name for name in (STUDENTS, WORKBOOK) if (self.path / name).exists()]
        files.sort(key=lambda name: (self.path / name).stat().st_mtime)
        written = self._written if files else {}
        before = [Typed(*written.get(key, ())) for key in _keys(rows)]
        typed, lost = list(before), {}
        for name in files:
            # A workbook is slow to read, and a merged sheet's marks would pass for overrides.
            if (name == WORKBOOK or self._merged) and not self._is_changed(name):
                continue
            earlier = (
                self._earlier_students if name == STUDENTS else self._rows(name, "student", TYPED)
            )
            for cells, index in _pair_up(earlier, rows):
                if index is not None:
                    typed[index] = typed[index]._replace(**_changes(cells, before[index]))
                elif any(cells.get(column, "").strip() for column in TYPED):
                    lost[cells.get("student", "")] = name
        for name in set(lost.values()):
            self._digests.pop(name, None)  # so that a copy is kept
        if lost:
            self.messages.append(
                f"There is no longer a row for {listed(lost)}, for whom you typed something."
            )
        return [row.with_typed(t.override, t.comment) for row, t in zip(rows, typed, strict=True)]

    def files_table(self, rows: Sequence[Row]) -> Rows:
        """With any columns that the teacher has added."""
        earlier = self._rows(GRADES, "file", ["status"])
        by_file = {cells.get("file"): cells for cells in earlier}
        return _with_added_columns(
            Row._fields, rows, [by_file.get(row.file, {}) for row in rows], earlier
        )

    def students_table(self, rows: Sequence[StudentRow]) -> Rows:
        earlier = self._earlier_students
        by_index = {index: cells for cells, index in _pair_up(earlier, rows)}
        old = [by_index.get(index, {}) for index in range(len(rows))]
        return _with_added_columns(StudentRow._fields, rows, old, earlier)

    @contextmanager
    def writing(
        self, sheets: Mapping[str, bytes | None], rows: Sequence[StudentRow]
    ) -> Iterator[None]:
        """Write the sheets, and put the old ones back if any of them fails, or the block does.

        None removes a sheet that would now be out of date.
        """
        memory = {
            "digests": {name: _digest(data) for name, data in sheets.items() if data is not None},
            "typed": {
                k: [r.override, r.comment, r.mark] for k, r in zip(_keys(rows), rows, strict=True)
            },
        }
        with all_or_none(self.path) as change:
            for name, data in sheets.items():
                self._keep_if_changed(self.path / name, data, change)
            if sheets[IMPORT] is None and (self.path / IMPORT).exists():
                self.messages.append(
                    f"{IMPORT} is removed: it needs the class list from your site."
                )
            # First, so that a run that is killed among the sheets leaves word of which are old.
            found = [path for name in sheets if (path := self.path / name).exists()]
            with errors_naming(self.path):
                merged = [_digest(path.read_bytes()) for path in found]
            change(self.path / MEMORY, json.dumps({**memory, "merged": merged}).encode())
            for name, data in sheets.items():
                change(self.path / name, data)
            change(self.path / MEMORY, json.dumps(memory).encode())
            yield

    def _keep_if_changed(self, path: Path, new: bytes | None, change: Change) -> None:
        with asking_to_close(path):
            if not path.exists():
                return
            found = path.read_bytes()
            if found == new or not self._is_changed(path.name):
                return
            stem = f"{path.stem} as you left it {time.strftime('%Y-%m-%d %H%M')}"
            copy = claim_name(self.path, stem, path.suffix)
            copy.unlink()  # only its name is wanted, so that undoing the change leaves nothing
        change(copy, found)
        self.messages.append(f'You had changed {path.name}, so a copy is kept as "{copy.name}".')


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _keys(rows: Sequence[StudentRow]) -> list[str]:
    """Two students with one name and no ids are told apart by their order."""
    seen: Counter[str] = Counter()
    keys = []
    for row in rows:
        seen[key := f"{row.id} {row.student}"] += 1
        keys.append(f"{key} {seen[key]}")
    return keys


def _pair_up(earlier: list[Cells], rows: Sequence[StudentRow]) -> list[tuple[Cells, int | None]]:
    """Each earlier row with its student's place now. A spreadsheet may spoil an id or a name."""
    places: dict[tuple[str, ...], list[int]] = {}

    def ways_to_know(student: str, id_: str, file: str) -> list[tuple[str, ...]]:
        name, id_ = " ".join(student.casefold().split()), plain_id(id_)
        ways = [
            ("all", name, id_, file),
            ("both", name, id_),
            ("id", id_),
            ("name", name),
            ("file", file),
        ]
        return [way for way in ways if any(way[1:])]

    for index, row in enumerate(rows):
        for way in ways_to_know(row.student, row.id, row.file):
            places.setdefault(way, []).append(index)
    found: dict[int, int] = {}
    taken: set[int] = set()
    for kind in ("all", "both", "id", "name", "file"):
        for number, cells in enumerate(earlier):
            ways = ways_to_know(*(cells.get(column, "") for column in ("student", "id", "file")))
            free = [i for w in ways if w[0] == kind for i in places.get(w, ()) if i not in taken]
            if number not in found and free and (len(free) == 1 or kind in ("all", "both")):
                found[number] = free[0]
                taken.add(free[0])
    return [(cells, found.get(number)) for number, cells in enumerate(earlier)]


def _with_added_columns(
    ours: Sequence[str], rows: Sequence[Sequence[str]], old: Sequence[Cells], earlier: list[Cells]
) -> Rows:
    added = list(
        dict.fromkeys(c for cells in earlier for c in cells if c.strip() and c not in ours)
    )
    body = [
        [*row, *(cells.get(c, "") for c in added)] for row, cells in zip(rows, old, strict=True)
    ]
    return [[*ours, *added], *body]
