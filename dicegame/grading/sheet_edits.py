"""Bringing in what the teacher typed in an exported sheet.

Each row's `ref` names the export that wrote it, and the book remembers that export. An edit is what
differs from it, so an old sheet that was left open invents nothing.
"""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from contextlib import suppress

from ..model.catalogue import find_game
from ..model.errors import Refused
from ..model.words import listed, printable, quoted
from .book import Book
from .entries import Decision, Kind
from .export_log import Export, Written, exports_of, line_points, owner_of, save_export
from .marking import Marking
from .marking_key import LINE_NAMES
from .marks import Result, StudentsFiles
from .marks_folder import STUDENTS, TYPED, WORKBOOK, Cells, MarksFolder, game_signature
from .names import plain_id
from .programs.allocation import allocate, is_allocated
from .rows import GAME, file_row, key_cells
from .site_sheets import number_in

LABEL = "what was typed in the sheets"


def _is_same(saved: str, written: str) -> bool:
    """True if a cell differs from what was written only as a spreadsheet's saving makes it."""
    saved, written = (" ".join(printable(text).split()) for text in (saved, written))
    if (number := number_in(saved)) is not None:
        return number == number_in(written)
    # A letter that the spreadsheet's code page lacks is saved as "?".
    return len(saved) == len(written) and all(
        new == old or (new == "?" and not old.isascii())
        for new, old in zip(saved, written, strict=True)
    )


def _is_about(cells: Cells, written: Written) -> bool:
    """True unless the row's name or id shows that it is another student's."""

    def ascii_letters(name: str) -> str:
        return re.sub("[^a-z]", "", name.lower())

    name, id_ = cells.get("student", written.student), cells.get("id", "").strip()
    has_other_id = id_.isalnum() and plain_id(id_) != plain_id(written.id)
    is_spoilt = ascii_letters(name) == ascii_letters(written.student) != "" or "?" in name
    return (_is_same(name, written.student) or is_spoilt) and not has_other_id


def _edits(cells: Cells, written: Written) -> Cells:
    typed = {c: cells[c].strip() for c in (*TYPED, *written.key_cells) if c in cells}
    edits = {c: text for c, text in typed.items() if not _is_same(text, written.cell(c))}
    if (mark := cells.get("mark", "").strip()) and not _is_same(mark, written.mark):
        edits["override"] = edits.get("override") or mark  # it was typed straight over ours
    return edits


def _standing(result: Result, column: str) -> str:
    """Returns what the book has now for a column that the teacher can type in."""
    return {"override": result.typed, "comment": result.comment, **key_cells(result)}.get(
        column, ""
    )


def bring_in_edits(book: Book, marking: Marking, folder: MarksFolder) -> None:
    """The folder must hold this assignment's sheets, though any book may have written them."""
    sheets = sorted(
        filter(folder.is_edited, (STUDENTS, WORKBOOK)),
        key=lambda name: (folder.path / name).stat().st_mtime,
    )
    rows = {name: folder.student_rows(name) for name in sheets}  # read before the book is locked
    owner = owner_of(book, marking.work.key)
    with book.writing():
        reader = _EditReader(book, marking, folder)
        if folder.owner != owner and folder.has_sheets:
            reader.adopt()
        for name in sheets:
            reader.read(name, rows[name], owner)
        reader.save()


class _EditReader:
    def __init__(self, book: Book, marking: Marking, folder: MarksFolder) -> None:
        self._book, self._marking, self._folder = book, marking, folder
        self._exports = exports_of(book, marking.work.key)
        self._adopted: int | None = None  # the export that stands for another book's sheets
        self._found: dict[tuple[int, str], Decision] = {}
        self._lost: dict[str, None] = {}

    def adopt(self) -> None:
        """Takes over the marks in sheets that an earlier version, or another book, wrote."""
        rows, written = [], []
        for label, stored in self._folder.written.items():
            with suppress(TypeError, ValueError):  # the manifest has been spoilt
                cells, typed = stored[3:] or ({}, ())
                cells = {str(column): str(text) for column, text in dict(cells).items()}
                override, comment, mark = map(str, stored[:3])
                written.append(Written(override, comment, mark, (), "", "", cells, list(typed)))
                id_, _, name = label.rpartition(" ")[0].partition(" ")
                rows.append({"student": name, "id": id_})
        old_files = {(row.get("file"), game_signature(row)) for row in self._folder.file_rows}
        now = ((h, game_signature(file_row(h)._asdict())) for h in self._marking.hand_ins)
        judged = {hand_in for hand_in, game in now if (hand_in.name, game) in old_files}
        points = self._folder.points or self._marking.work.points
        export = Export(points, {}, self._folder.line_points)
        paired = pair_rows(rows, self._marking.results)
        for cells, before, found in zip(rows, written, paired, strict=True):
            if found is None:
                typed_cells = {c: before.cell(c) for c in (*TYPED, *before.key_cells)}
                self._note_lost(cells | typed_cells, STUDENTS)
                continue
            own, maybe, named_in = ([h for h in each if h in judged] for each in found.files[:3])
            runs = found.files.runs if own == found.files.own else ()
            files = StudentsFiles(own, maybe, named_in, runs)
            export.rows[found.student.key] = before._replace(seen=files.fingerprint)
        earlier = list(self._exports.values())
        self._adopted = save_export(self._book, self._marking, export)
        self._exports[self._adopted] = export
        for key, before in export.rows.items():
            result = self._marking.result_of[key]
            for column in (
                *TYPED,
                *(c for c in before.key_cells if c in (*before.typed_lines, GAME)),
            ):
                # What this book once exported is no news, and must not undo a later decision.
                rows_then = (e.rows[key] for e in earlier if key in e.rows)
                known = {r.cell(column) for r in rows_then if column in (*TYPED, *r.key_cells)}
                if before.cell(column) not in {"", _standing(result, column), *known}:
                    self._take(key, column, before.cell(column), self._adopted, "")

    def read(self, sheet: str, rows: list[Cells], owner: str) -> None:
        if self._is_anothers(rows, owner):
            self._folder.messages.append(
                f"{sheet} was saved from another assignment's sheet, so nothing was taken from it."
            )
            return
        for cells, result in zip(rows, pair_rows(rows, self._marking.results), strict=True):
            number, key = self._reference(cells, owner)
            if number and not _is_about(cells, self._exports[number].rows[key]):
                key = result.student.key if result else 0  # the row was sorted without its ref
            if number and key in self._exports[number].rows:
                edits = _edits(cells, self._exports[number].rows[key])
                self._note_reverts(cells, edits, (number, key, sheet))
                if key not in self._marking.result_of:
                    self._note_lost(cells, sheet)
            elif result:
                number, key = max(self._exports, default=0), result.student.key
                edits = self._edits_without_ref(cells, key, number)
            else:
                self._note_lost(cells, sheet)
                continue
            for column, text in edits.items():
                self._take(key, column, text, number, sheet)

    def _is_anothers(self, rows: list[Cells], owner: str) -> bool:
        """True of last week's sheet, if it was left open and then saved over this week's."""
        if owners := {cells["ref"].rsplit("-", 2)[0] for cells in rows if cells.get("ref")}:
            return owners.isdisjoint([owner, self._folder.owner])
        files = [cells["file"] for cells in rows if cells.get("file")]
        ours = {hand_in.name for hand_in in self._marking.hand_ins}
        return self._adopted is None and sum(file in ours for file in files) < len(files) / 2

    def _reference(self, cells: Cells, owner: str) -> tuple[int, int]:
        """Returns the keys of the export and the student in a row's ref, or zeros."""
        with suppress(ValueError, KeyError):
            book, number, key = cells.get("ref", "").strip().rsplit("-", 2)
            if book == owner and int(key) in self._exports[int(number)].rows:
                return int(number), int(key)
        return 0, 0

    def _edits_without_ref(self, cells: Cells, key: int, latest: int) -> Cells:
        """The row's age is unknown, so only what no export has written is surely an edit."""
        history = [export.rows[key] for export in self._exports.values() if key in export.rows]
        mark = cells.get("mark", "").strip()
        if not history or any(_is_same(mark, written.mark) for written in history):
            cells = cells | {"mark": ""}
        blank = Written(key_cells=dict.fromkeys(line_points(self._marking), ""))
        edits = _edits(cells, history[-1] if history else blank)
        for column in set(edits).difference(TYPED):  # it may be a mark that we measured then
            if any(_is_same(edits[column], row.key_cells.get(column, "")) for row in history):
                del edits[column]
        return {column: text for column, text in edits.items() if text or latest == self._adopted}

    def _take(self, key: int, column: str, text: str, number: int, sheet: str) -> None:
        """An edit is taken once, so a sheet that is saved again undoes no later decision."""
        edit = {"export": number, "student": key, "field": column, "value": text}
        sql = f"SELECT 1 FROM sheet_edits WHERE {' AND '.join(f'{name} = ?' for name in edit)}"
        if self._book.query(sql, *edit.values()):
            return
        self._book.insert("sheet_edits", **edit, sheet=sheet)
        export, result = self._exports.get(number), self._marking.result_of.get(key)
        written = export.rows.get(key) if export else None
        seen = written.seen if written else result.files.fingerprint if result else ()
        points = export.points if export else self._marking.work.points
        if column == GAME:
            self._change_game(result, text, sheet)
            return
        if column not in TYPED:
            out_of = {**line_points(self._marking), **(export.line_points if export else {})}
            self._found[key, column] = Decision(
                Kind.LINE, text, key, seen=tuple(seen), points=out_of.get(column, 0), line=column
            )
            return
        kind = Kind.MARK if column == "override" else Kind.COMMENT
        self._found[key, column] = Decision(kind, text, key, seen=tuple(seen), points=points)
        if kind is Kind.MARK and result and written and written.comment == result.comment != "":
            # The comment was in the same row, so the teacher has seen it beside this work.
            comment = Decision(Kind.COMMENT, result.comment, key, seen=tuple(seen))
            self._found.setdefault((key, "comment"), comment)

    def _change_game(self, result: Result | None, text: str, sheet: str) -> None:
        if result is None:
            return
        try:
            if not is_allocated(self._marking.work):
                raise Refused("this assignment has one game for all")
            allocate(self._book, self._marking.work, result.student.key, find_game(text))
        except Refused as refusal:
            whose = f"{result.student.spoken_name}'s game in {sheet or STUDENTS}"
            self._folder.messages.append(f"{whose} is not changed, as {refusal}.")

    def _note_reverts(self, cells: Cells, edits: Cells, row: tuple[int, int, str]) -> None:
        """An edit that has gone again may have been deleted, or this may be an older copy."""
        sql = "SELECT field, value FROM sheet_edits WHERE export = ? AND student = ? AND sheet = ?"
        for column, value in self._book.query(sql, *row):
            result = self._marking.result_of.get(row[1])
            stands = result and value == _standing(result, column)
            if result and stands and column in cells and column not in edits:
                self._folder.messages.append(
                    f"{row[2]} is an older copy, without your {quoted(value)} for "
                    f"{result.student.spoken_name}, which stays. To change it, open the new sheet."
                )

    def _note_lost(self, cells: Cells, sheet: str) -> None:
        if any(cells.get(column, "").strip() for column in (*TYPED, *LINE_NAMES)):
            self._lost[cells.get("student", "")] = None
            self._folder.keep_a_copy_of(sheet)

    def save(self) -> None:
        if self._found:
            self._book.decide(self._marking.work.key, LABEL, list(self._found.values()))
        if self._lost:
            self._folder.messages.append(no_row_for(self._lost))


def no_row_for(names: Iterable[str]) -> str:
    return f"There is no longer a row for {listed(names)}, for whom you typed something."


def pair_rows(rows: Sequence[Cells], results: Sequence[Result]) -> list[Result | None]:
    """Finds each row's student by name. A number alone is not trusted, as a list's may shift."""

    def keys_of(name: str, id_: str, file: str, trusts_id: bool) -> list[Hashable]:
        name, id_ = " ".join(name.casefold().split()), plain_id(id_)
        return [(name, id_, file), (name, id_), name, trusts_id and id_, file]

    old, new = [], []
    for cells in rows:  # a spreadsheet saves the letters that its code page lacks as "?"
        name = cells.get("student", "")
        old.append(keys_of(name, cells.get("id", ""), cells.get("file", ""), "?" in name))
    for result in results:
        file = result.hand_in.name if result.hand_in else ""
        new.append(keys_of(result.student.name, result.student.id, file, True))
    paired: dict[int, int] = {}
    for way in range(5):
        groups: dict[object, tuple[list[int], list[int]]] = defaultdict(lambda: ([], []))
        for side, (keys, taken) in enumerate(((old, paired), (new, set(paired.values())))):
            for number, each in enumerate(keys):
                if number not in taken and each[way]:
                    groups[each[way]][side].append(number)
        for olds, news in groups.values():
            if len(olds) == len(news):  # namesakes keep their order
                paired.update(zip(olds, news, strict=True))
    return [results[paired[n]] if n in paired else None for n in range(len(rows))]
