"""A class book's SQLite file: opening it, transactions, damage and backups."""

import os
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from ..model.errors import Refused
from ..model.words import printable
from ..storage.files import (
    claim_name,
    errors_naming,
    safe_name,
    temp_path,
    write_atomically,
    write_new,
)
from ..storage.output import exclusive

FORMAT, APPLICATION_ID = 3, 0x44494345  # "DICE"
WAIT_SECONDS = 20  # for another window to finish writing
KEY = "key INTEGER PRIMARY KEY AUTOINCREMENT"
TABLES = {
    "settings": "name PRIMARY KEY, value",
    "students": f"{KEY}, name, id, logins, email, site, run_together, listed_as, enrolment, place",
    "assignments": f"""{KEY}, name, date, task_text, is_date_set, given_points, site_points,
        by_decisions, column, folder, exported, plan_text, contest_key""",
    "site_sheets": "assignment INTEGER PRIMARY KEY, sheet",  # assignment 0 is the latest roster
    "batches": f"{KEY}, students",
    "hand_ins": f"""{KEY}, assignment, batch, name, digest, modified, sender, is_site_download,
        found_owners""",
    "decisions": f"""{KEY}, step, label, assignment, kind, value, student, hand_in, seen, points,
        line""",
    "allocations": "assignment, student, game, PRIMARY KEY (assignment, student)",
    "exports": f"{KEY}, assignment, points, rows, line_points",
    "sheet_edits": "export, student, field, value, sheet, PRIMARY KEY (export, student, field)",
    # The rest is what was read from the files, by their digests.
    "findings": """digest, number, game_id, game, evidence, is_work, flaw, ratings, why_unrated,
        has_picture, is_final, entry, PRIMARY KEY (digest, number)""",
    "checks": "digest, number, task_text, problems, PRIMARY KEY (digest, number, task_text)",
    "records": "digest, number, record, PRIMARY KEY (digest, number)",
    "pictures": "digest, number, jpeg, PRIMARY KEY (digest, number)",
    "files": "digest PRIMARY KEY, held, data",
    "documents": "digest PRIMARY KEY, data",
    "reports": "assignment, run, summary, report, PRIMARY KEY (assignment, run)",
}
# Pictures and documents are 95% of a book.
BACKED_UP = [table for table in TABLES if table not in ("pictures", "documents")]
# By the format that added them: 2 for programs assignments, and 3 for tournaments.
NEW_TABLES = {2: ("allocations", "files", "documents", "reports"), 3: ()}
NEW_COLUMNS = {
    2: {"assignments": "plan_text", "decisions": "line", "exports": "line_points"},
    3: {"assignments": "contest_key", "findings": "entry"},
}
INDEXES = ("hand_ins (assignment)", "hand_ins (digest)", "findings (game_id)")


class Damaged(Refused):
    pass


class BookFile:
    """Use it on one thread only. Nothing is written to a file that is found to be damaged."""

    def __init__(self, path: Path) -> None:
        self.path, self._writes = path, 0
        if not path.is_file():  # or SQLite would make an empty one
            raise Refused(printable(f"{path}: there is no such class book"))
        with self._explaining_errors():
            self._db = sqlite3.connect(path, timeout=WAIT_SECONDS, isolation_level=None)
        try:
            self._check_format()
        except Refused:
            self.close()
            raise

    def _check_format(self) -> None:
        ((application,),), ((version,),) = map(
            self.query, ("PRAGMA application_id", "PRAGMA user_version")
        )
        if application != APPLICATION_ID:
            raise self._damaged()
        if version > FORMAT:
            raise Refused(printable(f"{self.path}: it was written by a newer Dice Games"))
        if version < FORMAT:
            self._upgrade()
        for table in BACKED_UP:
            self.check(table)

    def _upgrade(self) -> None:
        """Adds what later formats have. Nothing that the book held is changed."""
        self.check()
        with self.writing():
            ((version,),) = self.query("PRAGMA user_version")  # another window may have done it
            for later in (each for each in NEW_COLUMNS if each > version):
                for table in NEW_TABLES[later]:
                    self.query(f"CREATE TABLE {table} ({TABLES[table]})")
                for table, column in NEW_COLUMNS[later].items():
                    self.query(f"ALTER TABLE {table} ADD COLUMN {column} DEFAULT ''")
                self.query(f"PRAGMA user_version = {later}")

    def check(self, table: str = "1") -> None:
        """Raises `Damaged` unless the table, or by default the whole file, is sound."""
        if self.query(f"PRAGMA quick_check({table})") != [("ok",)]:
            raise self._damaged()

    def close(self) -> None:
        self._db.close()

    def _damaged(self) -> Damaged:
        return Damaged(printable(f"{self.path}: this class book is damaged, and is left as it is"))

    @contextmanager
    def _explaining_errors(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.OperationalError as error:
            if "no such" in str(error) or "decode" in str(error):
                raise self._damaged() from None
            cause = str(error).replace("database or disk", "the disk")
            cause = cause.replace("database is locked", "another program is using it")
            raise Refused(printable(f"{self.path}: {cause}; nothing was changed")) from None
        except (sqlite3.ProgrammingError, sqlite3.IntegrityError):
            raise  # a mistake of ours, and no fault of the file
        except sqlite3.DatabaseError:
            raise self._damaged() from None

    def query(self, sql: str, *values: object) -> list[Any]:
        with self._explaining_errors():
            return self._db.execute(sql, values).fetchall()

    def insert(self, table: str, **values: object) -> int:
        """Adds or replaces a row, and returns its key."""
        names, marks = ", ".join(values), ", ".join("?" * len(values))
        self.query(f"INSERT OR REPLACE INTO {table} ({names}) VALUES ({marks})", *values.values())
        return int(self.query("SELECT last_insert_rowid()")[0][0])

    def update(self, table: str, key: int, **values: object) -> None:
        changes = ", ".join(f"{name} = ?" for name in values)
        self.query(f"UPDATE {table} SET {changes} WHERE key = ?", *values.values(), key)

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[None]:
        if self._db.in_transaction:
            yield
            return
        self.query(begin)
        try:
            yield
            self.query("COMMIT")
        finally:
            if self._db.in_transaction:
                self.query("ROLLBACK")

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Everything inside is saved together, or not at all."""
        try:
            with self._transaction("BEGIN IMMEDIATE"):
                yield
        finally:
            self._writes += 1

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Everything inside sees one state of the book, whatever other windows do."""
        try:
            with self._transaction("BEGIN"):
                yield
        except (ValueError, TypeError, KeyError) as error:  # a cell that we never wrote
            raise self._damaged() from error

    @property
    def revision(self) -> tuple[int, int]:
        """Changes whenever this window or another one writes to the book."""
        return self._writes, self.query("PRAGMA data_version")[0][0]

    def back_up(self, reason: str) -> Path:
        """Copies the book, but for its pictures and documents, to its folder of backups."""
        folder = backups_folder(self.path)
        with errors_naming(folder):
            create(temp := temp_path(folder))
            try:
                with self._attached(temp), self._transaction("BEGIN"):
                    self._copy_tables("main", "other")
                stem = f"{time.strftime('%Y-%m-%d %H%M%S')} {safe_name(reason)}"
                os.replace(temp, backup := claim_name(folder, stem, ".sqlite3"))
            finally:
                temp.unlink(missing_ok=True)
        return backup

    def copy_from(self, backup: Path) -> None:
        with self._attached(backup), self.writing():
            self._copy_tables("other", "main")

    @contextmanager
    def _attached(self, path: Path) -> Iterator[None]:
        self.query("ATTACH ? AS other", str(path))
        try:
            yield
        finally:
            self.query("DETACH other")

    def _copy_tables(self, source: str, target: str) -> None:
        for table in BACKED_UP:
            self.query(f"DELETE FROM {target}.{table}")
            self.query(f"INSERT INTO {target}.{table} SELECT * FROM {source}.{table}")


def create(path: Path) -> None:
    """Makes an empty book, unless the file exists. The file appears whole or not at all."""
    if path.exists():
        return
    with errors_naming(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        temp = temp_path(path.parent)
        try:
            with closing(sqlite3.connect(temp)) as db:
                db.executescript(";".join(_schema()))
            _move_unless_taken(temp, path)
        except sqlite3.OperationalError as error:
            raise Refused(str(error).replace("database or disk", "the disk")) from None
        finally:
            temp.unlink(missing_ok=True)


def _schema() -> Sequence[str]:
    return [
        "BEGIN",
        *(f"CREATE TABLE {table} ({columns})" for table, columns in TABLES.items()),
        *(f"CREATE INDEX index_{number} ON {index}" for number, index in enumerate(INDEXES)),
        f"PRAGMA application_id = {APPLICATION_ID}",
        f"PRAGMA user_version = {FORMAT}",
        f"INSERT INTO settings VALUES ('token', 'b{os.urandom(4).hex()}')",
        "COMMIT",
    ]


def _move_unless_taken(temp: Path, path: Path) -> None:
    """Two programs may both be creating the book, and the second must not replace the first's."""
    with exclusive(path):
        if not path.exists():
            os.replace(temp, path)


def backups_folder(book: Path) -> Path:
    return book.with_name(f"{book.stem} backups")


def backups_of(book: Path) -> list[Path]:
    """Returns the newest first."""
    with suppress(OSError):
        found = [path for path in backups_folder(book).glob("*.sqlite3") if path.stat().st_size]
        return sorted(found, key=lambda path: (path.name[:17], path.stat().st_mtime), reverse=True)
    return []


def restore(path: Path, backup: Path) -> None:
    """Puts a backup in the book's place. The book as it was is kept, even if it is damaged."""
    BookFile(backup).close()  # which refuses a damaged backup
    try:
        with closing(BookFile(path)) as book:
            book.check()
            book.back_up("before restoring")
            book.copy_from(backup)
    except Damaged:
        with errors_naming(path):
            data = backup.read_bytes()
            write_new(backups_folder(path), path.stem, ".damaged", path.read_bytes())
            path.with_name(f"{path.name}-journal").unlink(missing_ok=True)
            write_atomically(path, data)
