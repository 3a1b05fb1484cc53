"""A folder of exported sheets: whose it is, and what the teacher has changed in it."""

import hashlib
import json
import re
import shutil
import time
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import Any

from ..model.errors import Refused
from ..storage.csv_files import unguarded
from ..storage.files import claim_name, errors_naming
from ..storage.output import Change, all_or_none, asking_to_close, check_writable
from .findings import NO_RECORD
from .marking_key import LINE_NAMES
from .programs.allocation import GAMES_LIST
from .rows import FileRow, StudentRow
from .site_sheets import number_in
from .spreadsheets import NO_WORKBOOKS, can_use_workbooks, read_table

GRADES, STUDENTS, WORKBOOK, IMPORT = "grades.csv", "students.csv", "grades.xlsx", "import.csv"
PAGE, FEEDBACK, TERM = "index.html", "feedback", "all weeks.xlsx"
TERM_CSV = "all weeks.csv"  # written if openpyxl is missing
STANDINGS = "standings.csv"
OUTPUTS = (GRADES, STUDENTS, WORKBOOK, IMPORT, PAGE, GAMES_LIST, STANDINGS)
MANIFEST, OWN_BOOK = ".written.json", ".book.sqlite3"
OLD_ANSWERS = ".answers.json"  # what version 1 of the folder kept of the window's form
EARLIER = "earlier marks"
TYPED = ("override", "comment")

Cells = dict[str, str]  # one row's, by heading


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


class MarksFolder:
    """The folder as it was found. Its manifest says what was last written there, and by whom."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.messages: list[str] = []
        self._manifest: dict[str, Any] = {}
        self._rows: dict[str, list[Cells]] = {}
        with suppress(OSError, ValueError, RecursionError):  # then every sheet counts as changed
            manifest = json.loads((path / MANIFEST).read_bytes())
            if isinstance(manifest, dict) and all(
                isinstance(manifest.get(k), dict) for k in ("digests", "typed")
            ):
                self._manifest = manifest

    @property
    def owner(self) -> str:
        """The token of the book that wrote the sheets, and the assignment's key; or ""."""
        return str(self._manifest.get("owner", ""))

    @property
    def written(self) -> dict[str, list[Any]]:
        """Each student's override, comment and mark, by a key such as `1001 Ann Ash 1`.

        For programs, the marking key's cells follow, and the names of those that were typed.
        """
        return dict(self._manifest.get("typed", {}))

    @property
    def has_sheets(self) -> bool:
        return any((self.path / name).exists() for name in (STUDENTS, WORKBOOK))

    @property
    def what_was_set(self) -> str:
        """An assignment's code, a game's title, or "" if neither is known."""
        if self.owner:
            return str(self._manifest.get("set", ""))
        found = re.search(r"<p>(?:Assignment ([\w-]+)|Set: (?!any )([^,<]+))", self._old_page)
        return found[1] or found[2] if found else ""

    @property
    def points(self) -> float | None:
        """What the sheets' marks were out of, if that is known."""
        found = re.search(r"average, of ([\d.]+)", self._old_page)
        return number_in(str(self._manifest.get("points") or (found[1] if found else "")))

    @property
    def line_points(self) -> dict[str, float]:
        """What each line of the sheets' marking key was out of."""
        with suppress(AttributeError, TypeError, ValueError):
            return {line: float(points) for line, points in self._manifest.get("key", {}).items()}
        return {}

    @cached_property
    def _old_page(self) -> str:
        """The top of index.html, the only place where version 1 of the folder has its settings."""
        with suppress(OSError), (self.path / PAGE).open("rb") as page:
            return page.read(20_000).decode(errors="replace")
        return ""

    @property
    def games(self) -> set[str]:
        """The `game_signature` of each game that the sheets were about."""
        if self.owner:
            return set(self._manifest.get("games", ()))
        return {
            game_signature(row)
            for row in self.file_rows
            if row.get("game") or row.get("status") == NO_RECORD
        }

    def check(self) -> None:
        """Refuses a folder in which the sheets cannot be written, or not without losing marks."""
        check_writable(self.path, OUTPUTS)
        if self.is_edited(WORKBOOK) and not can_use_workbooks():
            with errors_naming(self.path / WORKBOOK):
                raise Refused(
                    f"it may hold marks of yours, but {NO_WORKBOOKS}. Copy what you typed into "
                    f"{STUDENTS}, move the workbook to another folder, and grade again"
                )

    def is_edited(self, name: str) -> bool:
        # In version 1, "merged" lists the sheets whose edits a killed run had already taken in.
        unedited = (self._manifest.get("digests", {}).get(name), *self._manifest.get("merged", ()))
        with errors_naming(path := self.path / name):
            return path.exists() and digest(path.read_bytes()) not in unedited

    def student_rows(self, name: str = STUDENTS) -> list[Cells]:
        return self._read(name, "student", (*TYPED, "mark"))

    @property
    def file_rows(self) -> list[Cells]:
        return self._read(GRADES, "file", ["status"])

    def _read(self, name: str, key: str, others: Collection[str]) -> list[Cells]:
        """Returns a sheet that is headed by `key` and any of `others`. Refuses a broken one."""

        def is_header(row: list[str]) -> bool:
            headings = {cell.strip().casefold() for cell in row}
            return key in headings and not headings.isdisjoint(others)

        if name in self._rows or not (path := self.path / name).exists():
            return self._rows.get(name, [])
        with errors_naming(path):
            rows = read_table(path, is_header).rows
        top = next((number for number, row in enumerate(rows) if is_header(row)), None)
        self._rows[name] = []
        if top is None:
            self.messages.append(f"{name} has lost its headings, so nothing was taken from it.")
            return []
        known = {*FileRow._fields, *StudentRow._fields, *LINE_NAMES}
        header = [c.strip().casefold() if c.strip().casefold() in known else c for c in rows[top]]
        body = ([*map(unguarded, row), *[""] * len(header)] for row in rows[top + 1 :])
        self._rows[name] = [dict(zip(header, row, strict=False)) for row in body]
        return self._rows[name]

    def keep_a_copy_of(self, name: str) -> None:
        """Makes the next export keep the sheet, even if it looks unedited."""
        self._manifest.get("digests", {}).pop(name, None)

    def set_aside(self, why: str) -> "MarksFolder":
        """Moves another assignment's sheets into a folder of their own. Returns what is left."""
        stem = f"{EARLIER} {time.strftime('%Y-%m-%d %H%M')}"
        names = (stem if number == 1 else f"{stem} ({number})" for number in count(1))
        aside = next(self.path / name for name in names if not (self.path / name).exists())
        with errors_naming(aside):
            aside.mkdir()
            if (self.path / OWN_BOOK).exists():
                shutil.copy(self.path / OWN_BOOK, aside)
        copies = [path.name for path in self.path.glob("* as you left it *")]
        for name in (*OUTPUTS, FEEDBACK, *copies, OLD_ANSWERS, MANIFEST):  # the manifest last
            with asking_to_close(self.path / name), suppress(FileNotFoundError):
                (self.path / name).rename(aside / name)
        left = MarksFolder(self.path)
        left.messages = [
            *self.messages,
            f'The folder held another assignment ({why}). It is set aside in "{aside.name}".',
        ]
        return left

    @contextmanager
    def writing(
        self, files: Mapping[str, bytes | None], manifest: Mapping[str, object]
    ) -> Iterator[None]:
        """Writes the files, or deletes those given as None. Undoes all that if the block fails."""
        sheets = {name: data for name, data in files.items() if name in OUTPUTS}
        digests = {name: digest(data) for name, data in sheets.items() if data is not None}
        with all_or_none(self.path) as change:
            for name, data in sheets.items():
                self._keep_if_edited(self.path / name, data, change)
            # The manifest goes first, so that after a kill the old sheets are not adopted again.
            change(self.path / MANIFEST, json.dumps({**manifest, "digests": digests}).encode())
            for name, data in files.items():
                change(self.path / name, data)
            yield

    def _keep_if_edited(self, path: Path, new: bytes | None, change: Change) -> None:
        with asking_to_close(path):
            if not self.is_edited(path.name) or (found := path.read_bytes()) == new:
                return
            stem = f"{path.stem} as you left it {time.strftime('%Y-%m-%d %H%M')}"
            copy = claim_name(self.path, stem, path.suffix)
            copy.unlink()  # only its name is wanted, so that undoing the change leaves nothing
        change(copy, found)
        self.messages.append(f'You had changed {path.name}, so a copy is kept as "{copy.name}".')


def game_signature(row: Mapping[str, str]) -> str:
    """Tells one game from another by the cells of grades.csv that a spreadsheet does not spoil."""
    columns = ("game", "players", "scores", "played_at") if row.get("game") else ("file",)
    return " ".join(row.get(column, "") for column in columns)


def why_another_assignment(
    was_set: str, old_games: set[str], now_set: Collection[str], games: set[str]
) -> str:
    """Returns "" if the sheets are this assignment's. `now_set` has its code and game's title."""
    is_code = bool(re.fullmatch(r"[0-9A-Z]{4,5}(-[0-9A-Z]+)+", was_set))
    if was_set and len(now_set) > is_code and was_set not in now_set:
        return f"it was {was_set}"
    if len(old_games & games) < min(len(old_games), len(games)) / 2:
        return "its games were not these"
    return ""
