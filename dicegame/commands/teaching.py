"""The teacher's commands: `grade` and `book`."""

import json
import sys
from collections import Counter
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import TextIO

from ..checking.report import Part
from ..checking.scenarios import MAX_PASSES
from ..controller.console.terminal import show_progress
from ..grading import batch
from ..grading.batch import Settings as Settings
from ..grading.book import Book
from ..grading.classes import class_files, name_of, open_class, tidy_name, title_of
from ..grading.exports import export, export_term, how_to_fill_in, prepare_folder, term_marks
from ..grading.feedback import NEW_WORK, about_typed_mark
from ..grading.marking import Marking
from ..grading.marking_key import ALLOCATED, FIRST_SHEET, FIRST_SHEETS_PARTS
from ..grading.marks import read_line_points, read_points
from ..grading.marks_folder import MarksFolder
from ..grading.programs.words import counted_runs, verdicts_among
from ..grading.reading import Watcher
from ..grading.rows import file_row
from ..grading.site_imports import plan_import
from ..grading.site_sheets import number_in
from ..model.catalogue import find_game
from ..model.errors import Refused
from ..model.words import counted, listed, printable, sentence
from ..storage.files import safe_name
from ..storage.output import exclusive

MAX_LISTED = 20


def checked(
    settings: Settings, points: str | None, class_name: str | None, name: str | None
) -> Settings:
    if settings.by_decisions and not settings.rate_decisions:
        raise Refused("--quick does not rate decisions, so it cannot mark by them")
    if (class_name is None) != (name is None):
        raise Refused('give both --class and --name, as in --class "CS 115" --name "Week 3"')
    if class_name is not None and name is not None:
        settings = settings._replace(
            class_name=tidy_name(class_name, "class"), name=tidy_name(name, "assignment")
        )
    return settings._replace(points=None if points is None else read_points(points))


def programs(
    game: str | None, parts: Sequence[Part], passes: int | None, key: Sequence[str]
) -> batch.Programs | None:
    if game is None:
        if parts or key or passes is not None:
            raise Refused("--part, --passes and --key go with --programs")
        return None
    game = ALLOCATED if game.casefold() == ALLOCATED else find_game(game).key
    if game != FIRST_SHEET and (parts or passes is not None):
        raise Refused(f"--part and --passes are only for --programs {FIRST_SHEET}")
    if passes is not None and not 1 <= passes <= MAX_PASSES:
        raise Refused(f"--passes must be from 1 to {MAX_PASSES}")
    pairs = (each.partition("=") for each in key)
    points = {name.strip().casefold(): read_line_points(text) for name, _, text in pairs}
    return batch.Programs(game, tuple(p for p in FIRST_SHEETS_PARTS if p in parts), passes, points)


def grade(source: Path, out: Path, settings: Settings) -> int:
    marking, plan, messages, written = batch.grade(
        source, out, settings, Watcher(show_progress("Grading"))
    )
    if plan.conflicts:
        messages.append("To replace the marks or feedback that the site has, add --replace.")
    if marking.waiting and marking.plan:
        count = counted_runs(marking.waiting, "was", "were")
        messages.append(f"{count} not run. To run code, add --programs {marking.plan.game}.")
    if marking.plan and any(result.look for result in marking.results):
        messages.append(how_to_fill_in(marking))
    for line in (*_summary(marking), *messages, f"Wrote {listed(out / n for n in written)}"):
        print(printable(line))
    return 0


def _counted_statuses(statuses: Sequence[str], what: str) -> str:
    counts = [f"{count:,} {status}" for status, count in Counter(statuses).most_common()]
    return f"{counted(len(statuses), what)}: {listed(counts)}."


def _summary(marking: Marking) -> list[str]:
    hand_ins, results = marking.hand_ins, marking.results
    if not hand_ins:
        lines = ["No files were found."]
    else:
        copies = sum(bool(hand_in.copies) for hand_in in hand_ins)
        files = _counted_statuses([file_row(hand_in).status for hand_in in hand_ins], "file")
        lines = [f"{files} {copies:,} are copies." if copies else files]
    if verdicts := verdicts_among(results):
        lines.append(verdicts)
    if results:
        lines.append(_counted_statuses([result.status for result in results], "student"))
    if unplaced := [hand_in.name for hand_in in marking.unplaced]:
        names = [*unplaced[:MAX_LISTED], *["more"] * (len(unplaced) > MAX_LISTED)]
        files = counted(len(unplaced), "file belongs", "files belong")
        lines.append(f"{files} to no student for sure: {listed(names)}.")
    return lines + _looks(marking)


def _looks(marking: Marking) -> list[str]:
    lines = []
    for result in marking.results:
        notes = [NEW_WORK * result.has_new_work, about_typed_mark(result, marking.scheme)]
        lines_of_key = result.portfolio.lines if result.portfolio else ()
        notes += [f"{m.line.name} is left out, as {m.trouble}" for m in lines_of_key if m.trouble]
        if note := "; ".join(filter(None, notes)):
            lines.append(sentence(f"look at {result.student.spoken_name}: {note}"))
    return lines


def book(name: str | None, as_json: bool, out: Path | None) -> int:
    if name is None:
        names = list(map(name_of, class_files()))
        for each in names:
            print(json.dumps({"class": each}) if as_json else each)
        if not names and not as_json:
            print("There are no classes yet. Start one under For teachers, or with grade --class.")
        return 0
    with closing(open_class(name)) as opened:
        written = _export_all(opened, out, sys.stderr if as_json else sys.stdout) if out else []
        _print_marks(opened, as_json)
    if written and not as_json:
        print(printable(f"Wrote {listed(written)}"))
    return 0


def _export_all(book: Book, out: Path, stream: TextIO) -> list[Path]:
    folders: list[Path] = []
    for work in book.assignments():
        path = out / safe_name(work.name)
        folders.append(path.with_name(f"{path.name} ({work.key})") if path in folders else path)
        with exclusive(folders[-1]):
            (folder := MarksFolder(folders[-1])).check()
            folder = prepare_folder(book, Marking(book, work), folder)
            marking = Marking(book, work)
            plan, title = plan_import(book, marking), title_of(book, work.name)
            _, messages = export(book, marking, folder, plan, title, for_class=True)
        for line in (*_looks(marking), *messages):
            print(printable(f"{work.name}: {line}"), file=stream)
    return [out / export_term(book, out), *folders]


def _as_json(mark: str) -> float | str | None:
    if (number := number_in(mark)) is None:
        return mark or None
    return int(number) if number.is_integer() else number


def _print_marks(book: Book, as_json: bool) -> None:
    with book.reading():
        marks, students = term_marks(book), [s for s in book.students() if s.is_enrolled]
    if as_json:
        for student in students:
            own = {name: _as_json(column[student.key]) for name, column in marks.items()}
            print(json.dumps({"student": student.name, "id": student.id, "marks": own}))
        return
    rows = [["Student", *marks]]
    rows += [[s.name, *(column[s.key] or "-" for column in marks.values())] for s in students]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for name, *cells in rows:
        print(printable("  ".join([name.ljust(widths[0]), *map(str.rjust, cells, widths[1:])])))
