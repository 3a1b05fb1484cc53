"""Grading a class, from what it handed in to the sheets."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from .. import optional
from ..coach.coach import Coach
from ..hand_ins.walking import walk
from ..model.words import counted, listed, quoted
from ..presenters.hand_in import Task, describe_assignment
from ..storage.cache import DiskCache
from ..storage.csv_files import as_csv
from ..storage.files import errors_naming, replacing
from ..storage.output import asking_to_close
from .copies import find_copies
from .hand_ins import HandIn
from .import_sheet import column_for_marks, import_rows
from .marks import Scheme, StudentRow, student_rows
from .names import ClassList
from .owners import match_to_roster, students_from_files
from .page import Heading, page_parts
from .reading import Scratch, Watcher, check_all, rate_all
from .roster import Roster, Site, read_roster
from .rows import row_for
from .spreadsheets import NO_WORKBOOKS, as_workbook, can_use_workbooks
from .teachers_work import GRADES, IMPORT, OUTPUTS, PAGE, STUDENTS, TYPED, WORKBOOK, Folder

MAX_STEPS = 300_000  # for any one game's odds: a few seconds. It covers Pig up to a target of 200


class Settings(NamedTuple):
    task: Task = Task()
    roster: Path | None = None
    scheme: Scheme = Scheme()
    column: str = ""  # of a Canvas gradebook, for the marks
    rate_decisions: bool = True


class Outcome(NamedTuple):
    files_summary: str
    students: list[StudentRow]
    messages: list[str]
    written: list[str]
    unclaimed_files: int


def grade(source: Path, out: Path, settings: Settings, watcher: Watcher) -> Outcome:
    """Write the sheets in `out`. If it is cancelled or refused, nothing there has changed."""
    roster = read_roster(settings.roster) if settings.roster else None
    task, reading = settings.task, 0.6 if settings.rate_decisions else 0.95
    title = task.listing.title if task.listing else ""
    column = column_for_marks(roster, title, settings.column) if roster else ""
    folder = Folder(out)
    folder.check()
    scratch = Scratch()
    with scratch.file:
        with errors_naming(source):
            files = walk(source, _not_hand_ins(source, out, settings.roster))
            hand_ins = check_all(files, task, scratch, watcher.part(0, reading))
        if settings.rate_decisions:
            coach = Coach(DiskCache(), is_cancelled=watcher.is_cancelled, max_steps=MAX_STEPS)
            rate_all(hand_ins, coach, scratch, watcher.part(reading, 0.95))
        watcher.report(0.95)
        folder.check()  # again, since a sheet may have been opened in the meantime
        students = folder.with_typed(_mark(hand_ins, roster, settings))
        sheets, advice = _sheets(folder, hand_ins, students, roster, column, settings.scheme)
        messages = [*_warnings(hand_ins, roster, task), *_odd_overrides(students), *advice]
        watcher.report(0.98)
        with folder.writing(sheets, students):
            messages += folder.messages
            name, notes = f"Marks for {source.resolve().name}", [*messages, _how_to_overrule()]
            heading = Heading(name, _what_was_set(task), settings.scheme.points, notes)
            with asking_to_close(out / PAGE), replacing(out / PAGE) as page:
                page.writelines(
                    p.encode() for p in page_parts(heading, students, hand_ins, scratch.read)
                )
    watcher.progress(1)
    written = [*(name for name, data in sheets.items() if data), PAGE]
    return Outcome(
        _files_summary(hand_ins), students, messages, written, sum(h.is_unclaimed for h in hand_ins)
    )


def _not_hand_ins(source: Path, out: Path, roster: Path | None) -> list[Path]:
    """The teacher's own files, which may well be in the same folder."""
    ours = [out / name for name in OUTPUTS]
    if out.resolve() == source.resolve():
        return [*ours, *out.glob("* as you left it *"), *filter(None, [roster])]
    return [out, *filter(None, [roster])]


def _mark(
    hand_ins: Sequence[HandIn], roster: Roster | None, settings: Settings
) -> list[StudentRow]:
    if roster:
        students = roster.students
        match_to_roster(hand_ins, ClassList(students), is_strict=bool(settings.task.assignment))
    else:
        students = students_from_files(hand_ins)
    find_copies(hand_ins, settings.task)
    return student_rows(students, hand_ins, settings.scheme, roster.late if roster else ())


def _sheets(
    folder: Folder,
    hand_ins: Sequence[HandIn],
    students: Sequence[StudentRow],
    roster: Roster | None,
    column: str,
    scheme: Scheme,
) -> tuple[dict[str, bytes | None], list[str]]:
    """Each sheet's contents, and advice on importing the marks."""
    by_file = folder.files_table(list(map(row_for, hand_ins)))
    by_student = folder.students_table(students)
    sheets: dict[str, bytes | None] = {
        GRADES: as_csv(by_file),
        STUDENTS: as_csv(by_student),
        WORKBOOK: None,
        IMPORT: None,
    }
    if can_use_workbooks():
        tables = {"Students": by_student, "Files": by_file}
        sheets[WORKBOOK] = as_workbook(tables, ("mark", "override"), TYPED)
    if roster is None or roster.site is Site.PLAIN:
        return sheets, []
    rows, advice = import_rows(roster, students, column, scheme.points)
    return {**sheets, IMPORT: as_csv(rows, roster.table.separator, quote_all=False)}, advice


def _warnings(hand_ins: Sequence[HandIn], roster: Roster | None, task: Task) -> list[str]:
    warnings = []
    codes = Counter(h.game.assignment_code for h in hand_ins if h.game and h.game.assignment_code)
    for code, count in codes.most_common(1):
        if not task.assignment or code != task.assignment.code:
            games = counted(count, "game was", "games were")
            warnings.append(
                f"{games} played under assignment {code}. Did you mean to give that code?"
            )
    if roster and (encoding := roster.table.guessed_encoding):
        warnings.append(
            "If accents in names look wrong, save the roster as CSV UTF-8. "
            f"It was read as {encoding}."
        )
    if not can_use_workbooks():
        warnings.append(f"There is no {WORKBOOK}, as {NO_WORKBOOKS}. The CSV sheets have it all.")
    if not all(hand_in.game for hand_in in hand_ins) and not optional.find("zxingcpp"):
        why = optional.why_missing("zxingcpp")
        warnings.append(f"Only saved screenshots and records were checked, as {why}.")
    return warnings


def _how_to_overrule() -> str:
    where = f"{WORKBOOK} or {STUDENTS}" if can_use_workbooks() else STUDENTS
    return f"To give or change a mark, type it under override in {where}, save, and grade again."


def _odd_overrides(students: Sequence[StudentRow]) -> list[str]:
    return [
        f"The override for {row.student}, {quoted(row.override)}, is not a number."
        + ("" if row.final_mark else " It is left out: type one such as 5.")
        for row in students
        if row.override and row.mark_as_number is None
    ]


def _what_was_set(task: Task) -> str:
    if task.assignment:
        return "  ·  ".join(
            [f"Assignment {task.assignment.code}", *describe_assignment(task.assignment)]
        )
    game = task.listing.title if task.listing else "any game"
    return f"Set: {game}, any seed" if task.seed is None else f"Set: {game}, seed {task.seed}"


def counted_statuses(statuses: Sequence[str], what: str) -> str:
    counts = [f"{count:,} {status}" for status, count in Counter(statuses).most_common()]
    return f"{counted(len(statuses), what)}: {listed(counts)}."


def _files_summary(hand_ins: Sequence[HandIn]) -> str:
    if not hand_ins:
        return "No files were found."
    summary = counted_statuses([hand_in.status for hand_in in hand_ins], "file")
    copies = sum(bool(hand_in.copies) for hand_in in hand_ins)
    return f"{summary} {copies:,} are copies." if copies else summary
