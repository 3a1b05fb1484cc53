"""Writing an assignment's sheets and pages, and the workbook of all weeks."""

import json
from collections import Counter
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path

from .. import optional
from ..model.words import counted, listed
from ..storage.csv_files import as_csv
from ..storage.files import replacing, write_atomically, write_new
from ..storage.output import asking_to_close
from .book import Book
from .book_file import Damaged
from .classes import class_files
from .decision_counts import FEW_DECISIONS, resting_on_few
from .entries import Coursework
from .export_log import line_points, owner_of, record_export
from .findings import IS_A_PROGRAM, IS_A_STRATEGY
from .marking import Marking
from .marks_folder import (
    FEEDBACK,
    GRADES,
    IMPORT,
    PAGE,
    STANDINGS,
    STUDENTS,
    TERM,
    TERM_CSV,
    TYPED,
    WORKBOOK,
    Cells,
    MarksFolder,
    digest,
    game_signature,
    why_another_assignment,
)
from .page import feedback_pages, marks_page
from .programs.allocation import GAMES_LIST, games_list, is_allocated, settle_games
from .programs.words import key_warnings
from .rows import FileRow, StudentRow, file_row, key_cells, student_row, typed_lines
from .sheet_edits import bring_in_edits, pair_rows
from .site_imports import KEPT, Import, plan_import
from .spreadsheets import NO_WORKBOOKS, Rows, as_workbook, can_use_workbooks


def names_for(work: Coursework) -> list[str]:
    """Returns what a folder may remember of what was set: its code, and its game's title."""
    if work.plan:
        return [work.plan.what_is_due]
    if work.contest:
        return [work.subject]
    task = work.task
    code = [task.assignment.code] if task.assignment else []
    return [*code, *([task.listing.title] if task.listing else [])]


def games_in(marking: Marking) -> set[str]:
    return {game_signature(file_row(h)._asdict()) for h in marking.hand_ins if h.finding.is_work}


def why_not_ours(book: Book, marking: Marking, folder: MarksFolder) -> str:
    """Returns why the folder's sheets are another assignment's, or "" if they are not."""
    if not folder.has_sheets or folder.owner == owner_of(book, marking.work.key):
        return ""
    for other in book.assignments():
        if folder.owner == owner_of(book, other.key):
            return f"it was {other.name}"
    now_set = names_for(marking.work)
    return why_another_assignment(folder.what_was_set, folder.games, now_set, games_in(marking))


def prepare_folder(book: Book, marking: Marking, folder: MarksFolder) -> MarksFolder:
    """Brings in what was typed in the folder's sheets, and sets aside another assignment's."""
    if not (why := why_not_ours(book, marking, folder)):
        bring_in_edits(book, marking, folder)
        return folder
    return set_aside(folder, why)


def set_aside(folder: MarksFolder, why: str) -> MarksFolder:
    """First brings what was typed in the sheets into the class that they came from, if any."""
    for path in class_files() if folder.owner else ():
        with suppress(Damaged), closing(Book(path)) as book:
            for work in book.assignments():
                if folder.owner == owner_of(book, work.key):
                    bring_in_edits(book, Marking(book, work), folder)
    return folder.set_aside(why)


def export(
    book: Book, marking: Marking, folder: MarksFolder, plan: Import, title: str, for_class: bool
) -> tuple[list[str], list[str]]:
    """Returns the names of the files written, and messages. If it fails, no sheet has changed."""
    settle_games(book, marking.work)
    refs = record_export(book, marking)
    students = [student_row(r, marking.scheme, refs[r.student.key]) for r in marking.results]
    hand_ins = list(map(file_row, marking.hand_ins))
    by_student, by_file = _students_table(folder, marking, students), _files_table(folder, hand_ins)
    files: dict[str, bytes | None] = {
        GRADES: as_csv(by_file),
        STUDENTS: as_csv(by_student),
        WORKBOOK: None,
        IMPORT: plan.data,
    }
    if is_allocated(marking.work):
        files[GAMES_LIST] = games_list(book, marking.work)
    placings = {}
    if marking.work.contest:
        from .tournaments.standings import standings_of  # late, as the lab imports NumPy

        standings = standings_of(book, marking)
        files[STANDINGS], placings = standings.sheet, standings.lines_by_student()
    if can_use_workbooks():
        tables, lines = {"Students": by_student, "Files": by_file}, line_points(marking)
        files[WORKBOOK] = as_workbook(tables, ("mark", "override", *lines), (*TYPED, *lines))
    written = [name for name, data in files.items() if data] + [PAGE]
    if for_class or marking.plan:  # a program's page is also where the teacher reads it
        old_pages = (folder.path / FEEDBACK).glob("*.html") if folder.owner else ()
        files |= {f"{FEEDBACK}/{path.name}": None for path in old_pages}
        pages = feedback_pages(
            book, marking, title, _kept_on_site(book, marking, plan), plan.held_back, placings
        )
        files |= {f"{FEEDBACK}/{name}": page for name, page in pages}
        written.append(FEEDBACK)
    manifest = {
        "owner": owner_of(book, marking.work.key),
        "set": next(iter(names_for(marking.work)), ""),
        "points": marking.work.points,
        "games": sorted(games_in(marking)),
        "typed": _typed(students, marking),
        "key": line_points(marking),
    }
    with folder.writing(files, manifest):
        advice = plan.advice(marking.work.points)
        messages = list(dict.fromkeys([*warnings_about(marking), *advice, *folder.messages]))
        with asking_to_close(folder.path / PAGE), replacing(folder.path / PAGE) as page:
            parts = marks_page(
                book, marking, title, [*messages, _how_to_overrule(marking, for_class)]
            )
            page.writelines(part.encode() for part in parts)
    exported, unsent = _as_exported(marking), {str(student.key) for student in plan.held_back}
    exported = {key: cells for key, cells in exported.items() if key not in unsent}
    exported |= {k: cells for k, cells in json.loads(marking.work.exported).items() if k in unsent}
    book.change_assignment(marking.work.key, exported=json.dumps(exported))
    return written, messages


def _kept_on_site(book: Book, marking: Marking, plan: Import) -> dict[int, str]:
    """Returns, by the student's key, the site's own marks that stand in place of ours."""
    replaced = {change.result.student for change in plan.changes}
    left_out = plan_import(book, marking).left_out
    kept = (change for change, why in left_out if why == KEPT)
    return {c.result.student.key: c.before for c in kept if c.result.student not in replaced}


def _as_exported(marking: Marking) -> dict[str, list[str]]:
    return {str(r.student.key): [r.mark, r.comment] for r in marking.results if r.mark}


def changed_since_export(marking: Marking) -> set[int]:
    """Returns the keys of the marked students whose mark or comment is not the one exported."""
    before = json.loads(marking.work.exported)
    return {int(key) for key, now in _as_exported(marking).items() if before.get(key) != now}


def withdrawn_since_export(marking: Marking) -> list[str]:
    """Returns the names of the students who no longer have the mark that was exported."""
    exported = json.loads(marking.work.exported)
    return [
        r.student.spoken_name
        for r in marking.results
        if str(r.student.key) in exported and not (r.mark or r.has_new_work)
    ]


def _typed(rows: Sequence[StudentRow], marking: Marking) -> dict[str, object]:
    """For another book, or another version, to take the folder over."""
    namesakes, typed = Counter[str](), dict[str, object]()
    for row, result in zip(rows, marking.results, strict=True):
        lines = [key_cells(result), typed_lines(result)] if marking.plan else []
        namesakes[key := f"{row.id} {row.student}"] += 1
        typed[f"{key} {namesakes[key]}"] = [row.override, row.comment, row.mark, *lines]
    return typed


def _students_table(folder: MarksFolder, marking: Marking, rows: Sequence[StudentRow]) -> Rows:
    earlier = folder.student_rows()
    paired = zip(pair_rows(earlier, marking.results), earlier, strict=True)
    old = {result.student: cells for result, cells in paired if result}
    further = list(map(key_cells, marking.results))
    return _with_added_columns(
        [*StudentRow._fields, *(further[0] if further else ())],
        [[*row, *cells.values()] for row, cells in zip(rows, further, strict=True)],
        [old.get(student, {}) for student in marking.students],
    )


def _files_table(folder: MarksFolder, rows: Sequence[FileRow]) -> Rows:
    old = {cells.get("file"): cells for cells in folder.file_rows}
    return _with_added_columns(FileRow._fields, rows, [old.get(row.file, {}) for row in rows])


def _with_added_columns(
    ours: Sequence[str], rows: Sequence[Sequence[str]], old: Sequence[Cells]
) -> Rows:
    """Carries over any columns that the teacher added to the sheet."""
    added = list(dict.fromkeys(c for cells in old for c in cells if c.strip() and c not in ours))
    body = [
        [*row, *(cells.get(c, "") for c in added)] for row, cells in zip(rows, old, strict=True)
    ]
    return [[*ours, *added], *body]


def commonest_code(marking: Marking) -> str:
    """Returns the code that most games were played under, if it is not the assignment's."""
    codes = Counter(hand_in.game.assignment_code for hand_in in marking.hand_ins if hand_in.game)
    code = next((code for code, _ in codes.most_common() if code), "")
    return "" if code in names_for(marking.work) else code


def warnings_about(marking: Marking) -> list[str]:
    warnings, hand_ins = list[str](), marking.hand_ins
    if marking.plan:
        warnings += key_warnings(marking.results)
    elif programs := sum(IS_A_PROGRAM in (p.reason for p in h.problems) for h in hand_ins):
        warnings.append(
            f"{counted(programs, 'file is a program', 'files are programs')}, and nothing was run. "
            "To check programs, set a Programs assignment, or grade with --programs."
        )
    if strategies := sum(IS_A_STRATEGY in (p.reason for p in h.problems) for h in hand_ins):
        warnings.append(
            f"{counted(strategies, 'file is a strategy', 'files are strategies')} from the Lab. "
            'To mark those, open the class under For teachers, and set "A tournament".'
        )
    if code := commonest_code(marking):
        count = sum(h.game.assignment_code == code for h in hand_ins if h.game)
        games = counted(count, "game was", "games were")
        warnings.append(f"{games} played under assignment {code}. Did you mean to give that code?")
    if marking.scheme.by_decisions and (few := resting_on_few(marking.results)):
        marks = counted(few, "mark rests", "marks rest")
        warnings.append(
            f"{marks} on fewer than {FEW_DECISIONS} decisions, which is mostly luck. "
            "You can still change the assignment to mark for finishing."
        )
    if gone := withdrawn_since_export(marking):
        warnings.append(f"The mark exported for {listed(gone)} is withdrawn; clear it on the site.")
    if not can_use_workbooks():
        warnings.append(f"There is no {WORKBOOK}, as {NO_WORKBOOKS}. The CSV sheets have it all.")
    is_all_read = marking.work.contest or all(each.game or each.held for each in hand_ins)
    if not is_all_read and not optional.find("zxingcpp"):
        why = optional.why_missing("zxingcpp")
        warnings.append(f"Only saved screenshots and records were checked, as {why}.")
    return warnings


def how_to_fill_in(marking: Marking) -> str:
    columns = listed(line_points(marking))
    return f"The key's columns in {_sheets()} are {columns}. Type in them, save, and grade again."


def _sheets() -> str:
    return f"{WORKBOOK} or {STUDENTS}" if can_use_workbooks() else STUDENTS


def _how_to_overrule(marking: Marking, for_class: bool) -> str:
    if marking.plan:
        return how_to_fill_in(marking)
    if for_class:
        return "To give or change a mark, open the class under For teachers, and export again."
    return (
        f"To give or change a mark, type it under override in {_sheets()}, save, and grade again."
    )


def term_marks(book: Book) -> dict[str, dict[int, str]]:
    """Returns the marks that stand, by assignment name and then by the student's key."""
    return {
        work.name: {r.student.key: r.mark for r in Marking(book, work).results}
        for work in book.assignments()
    }


def export_term(book: Book, folder: Path) -> str:
    """Writes every assignment's marks side by side. Returns the file's name."""
    with book.reading():
        marks, works = term_marks(book), book.assignments()
        students = [student for student in book.students() if student.is_enrolled]
    rows = [
        ["student", "id", *marks],
        *([s.name, s.id, *(column[s.key] for column in marks.values())] for s in students),
    ]
    facts = [[w.name, w.date, " ".join(names_for(w)), f"{w.points:g}"] for w in works]
    if can_use_workbooks():
        tables = {"Marks": rows, "Assignments": [["assignment", "date", "set", "out of"], *facts]}
        name, data = TERM, as_workbook(tables, {*marks, "out of"} - {"student", "id"}, ())
    else:
        name, data = TERM_CSV, as_csv(rows)
    path, setting = folder / name, f"digest of {folder.resolve() / name}"
    with asking_to_close(path):
        if path.exists() and digest(old := path.read_bytes()) != book.setting(setting):
            write_new(folder, f"{path.stem} as you left it", path.suffix, old)
        write_atomically(path, data)
    book.save_setting(setting, digest(data))
    return name
