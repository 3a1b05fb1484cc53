"""import.csv, for Canvas or Moodle. It holds only what we mean to change."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import NamedTuple

from ..checking.scenarios import TWENTY_ONE
from ..hand_ins.course_sites import Site
from ..model.errors import Refused
from ..model.words import first_few, folded, listed, quoted
from ..storage.csv_files import guarded, plain_csv
from .book import Book
from .entries import Coursework
from .feedback import feedback_for
from .marking import Marking, worksheet_for
from .marks import EXCUSED, Look, Result, as_text
from .names import Student
from .site_sheets import (
    SiteSheet,
    Worksheet,
    canvas_columns,
    canvas_points,
    canvas_title,
    heading,
    number_in,
)

KEPT = "the site has a mark already"


class Change(NamedTuple):
    result: Result
    before: str  # on the site
    after: str


class Import(NamedTuple):
    site: Site = Site.NONE
    changes: Sequence[Change] = ()
    left_out: Sequence[tuple[Change, str]] = ()  # each with the reason
    data: bytes | None = None
    why_none: str = ""
    column: str = ""
    site_points: float | None = None
    kept_feedback: int = 0  # how many students' feedback on the site is left as it is
    held_back: Sequence[Student] = ()  # those left out until the teacher has looked

    @property
    def conflicts(self) -> int:
        return sum(why == KEPT for _, why in self.left_out) + self.kept_feedback

    def advice(self, points: float) -> list[str]:
        if self.why_none:
            return [f"There is no import.csv, as {self.why_none}."]
        site, names = self.site.value, defaultdict(list)
        if self.data is None:
            said = [f"There is no import.csv, as it would change nothing in {site}."]
        elif self.site is Site.MOODLE:
            said = ["In Moodle, upload import.csv as the grading worksheet."]
        elif self.column != canvas_title(self.column):
            said = [f'Upload import.csv to Canvas; the marks are in its column "{self.column}".']
        else:
            said = [f'Upload import.csv to Canvas; it adds the assignment "{self.column}".']
        for change, why in self.left_out:
            names[why].append(change.result.student.spoken_name)
        for why, students in names.items():
            said.append(f"It leaves out {first_few(students)}, as {why}.")
        if self.site_points and self.site_points != points:
            out_of = f"{as_text(self.site_points)}, and not {as_text(points)} as here"
            said.append(f"The site marks it out of {out_of}.")
        return said


def named_column(sheet: SiteSheet, wanted: str) -> str:
    """Returns the gradebook's heading for a name, or the name itself if no column has it."""
    columns = canvas_columns(sheet)
    same = [c for c in columns if c == wanted] or [
        c for c in columns if folded(wanted) in (folded(c), folded(canvas_title(c)))
    ]
    if len(same) > 1:
        raise Refused(f"the column {quoted(wanted)} could be {listed(same, 'or')}")
    return same[0] if same else wanted


def free_columns(book: Book, sheet: SiteSheet, work: Coursework) -> list[str]:
    """Returns the columns that no other assignment in the book uses."""
    taken = {other.column for other in book.assignments() if other.key != work.key}
    return [c for c in canvas_columns(sheet) if taken.isdisjoint([c, canvas_title(c)])]


def likely_column(book: Book, sheet: SiteSheet, work: Coursework) -> str:
    """Returns the column that is named for the assignment or for its game, or else ""."""
    free, listing = free_columns(book, sheet, work), work.contest or work.task.listing
    if work.plan:
        listing = TWENTY_ONE if work.plan.is_first_sheet else work.plan.listing
    same = [
        column for column in free if work.name and folded(canvas_title(column)) == folded(work.name)
    ]
    if same:
        return same[0] if len(same) == 1 else ""
    words = "|".join([r"^dice( games?)?$", *([re.escape(listing.title)] if listing else [])])
    numbers = set(re.findall(r"\d+", f"{work.name} {listing.title if listing else ''}"))

    def names_this_one(title: str) -> bool:  # "Week 4: Pig" is not for Week 3
        has_other_number = bool(work.name) and not numbers.issuperset(re.findall(r"\d+", title))
        return bool(re.search(rf"(?i)\b({words})\b", title)) and not has_other_number

    def is_mostly_unmarked(column: str) -> bool:  # or else it is an earlier week's
        cells = [sheet.rows[row][sheet.rows[0].index(column)] for row in sheet.row_of.values()]
        return sum(number_in(cell) is not None for cell in cells) <= len(cells) / 2

    named = [c for c in free if names_this_one(canvas_title(c)) and is_mostly_unmarked(c)]
    if work.plan:  # a column with other points than the key's is for another assignment
        named = [c for c in named if canvas_points(sheet, c) in (None, work.plan.total)]
    return named[0] if len(named) == 1 else ""


def new_column(work: Coursework) -> str:
    is_set = work.plan or work.contest or work.task.listing
    return work.name or (f"Dice Games: {work.subject}" if is_set else "Dice Games")


def settle_column(book: Book, work: Coursework, wanted: str = "") -> Coursework:
    """Remembers the site's column and its points, so that a later roster changes neither."""
    sheet, column, points = book.site_sheet(), wanted or work.column, work.site_points
    with book.writing():
        if sheet and sheet.site is Site.CANVAS:
            column = named_column(sheet, column) if column else likely_column(book, sheet, work)
            points = canvas_points(sheet, column) or (points if column == work.column else None)
        elif worksheet := worksheet_for(book, work):
            book.save_site_sheet(worksheet.sheet, work.key)
            points = worksheet.points
        elif sheet:  # until this assignment's worksheet comes, the last one is the best guide
            points = points or Worksheet(sheet).points
        book.change_assignment(work.key, column=column, site_points=points)
    return work._replace(column=column, site_points=points)


def why_held_back(result: Result) -> str:
    """Returns why a typed mark must wait until the teacher has looked at it, or ""."""
    if result.look is Look.NEW_POINTS:
        return "your mark was out of other points; see the desk"
    if result.look is Look.NEW_WORK and result.portfolio:
        return "new work came after your mark; see the desk"
    return ""


def plan_import(
    book: Book,
    marking: Marking,
    replace: bool = False,
    only: Collection[int] | None = None,
    waits_for_desk: bool = False,
) -> Import:
    """`replace` overwrites what the site has. `only` holds the keys of the students to include.

    With `waits_for_desk`, the marks that `why_held_back` names are left out.
    """
    results, held_back = [], []
    for result in marking.results:
        if waits_for_desk and (why := why_held_back(result)):
            held_back.append((Change(result, "", result.typed), why))
        elif result.mark and (only is None or result.student.key in only):
            results.append(result)
    plan = _plan(book, marking, results, replace)
    students = [change.result.student for change, _ in held_back]
    return plan._replace(left_out=[*held_back, *plan.left_out], held_back=students)


def _plan(book: Book, marking: Marking, results: Sequence[Result], replace: bool) -> Import:
    if marking.worksheet:
        return _for_moodle(marking, marking.worksheet, results, replace)
    if (sheet := book.site_sheet()) is None:
        return Import(why_none="that needs a Canvas gradebook or a Moodle worksheet as the roster")
    if sheet.site is Site.MOODLE:
        return Import(Site.MOODLE, why_none="Moodle needs this assignment's own grading worksheet")
    column = named_column(sheet, marking.work.column) if marking.work.column else ""
    if not column:
        column = new_column(marking.work)
        if any(folded(canvas_title(other)) == folded(column) for other in canvas_columns(sheet)):
            why = f"Canvas has a column {quoted(column)} in use; say which column is this one's"
            return Import(Site.CANVAS, why_none=why)
    return _for_canvas(sheet, column, marking.work.points, results, replace)


def _is_same_mark(one: str, other: str) -> bool:
    number = number_in(one)
    return one.casefold() == other.casefold() or (number is not None and number == number_in(other))


def _for_canvas(
    sheet: SiteSheet, column: str, points: float, results: Sequence[Result], replace: bool
) -> Import:
    header = sheet.rows[0]
    identity = list(map(heading, header)).index("section") + 1
    site_points = canvas_points(sheet, column)
    separator = ";" if sheet.separator == ";" else ","

    def in_style(mark: str) -> str:  # semicolons between cells go with a decimal comma
        return mark.replace(".", ",") if separator == ";" else mark

    blanks = [""] * (identity - 1)
    rows = [
        [*header[:identity], column],
        ["    Points Possible", *blanks, in_style(as_text(site_points or points))],
    ]
    changes, left_out = [], []
    for result in results:
        if result.student.key not in sheet.row_of:
            left_out.append((Change(result, "", result.mark), "the gradebook has no row for them"))
            continue
        row = sheet.rows[sheet.row_of[result.student.key]]
        before = row[header.index(column)].strip() if column in header else ""
        change = Change(result, before, result.mark)
        if before.casefold() == "n/a":
            left_out.append((change, "it is not assigned to them"))
        elif _is_same_mark(before, result.mark):
            pass
        elif before and not replace:
            left_out.append((change, KEPT))
        else:
            changes.append(change)
            rows.append([*map(guarded, row[:identity]), in_style(result.mark)])
    # Canvas does not recognise "LastName" after a byte-order mark.
    encoding = "utf-8-sig" if heading(header[0]) == "student" else "utf-8"
    data = plain_csv(rows, separator).encode(encoding) if changes else None
    return Import(Site.CANVAS, changes, left_out, data, column=column, site_points=site_points)


def _moodle_grade(mark: str, worksheet: Worksheet, points: float) -> tuple[str, str]:
    """Returns the grade as Moodle takes it, and why Moodle would misread or skip it, if so."""
    scale, number = worksheet.scale, number_in(mark)
    if mark == EXCUSED:
        return mark, "Moodle would read an excuse as 0; excuse them on the site"
    if scale and mark not in scale:
        if number in (0, points) and len(scale) == 2:
            return scale[number == points], ""
        return mark, f"the site's scale needs a label: type {listed(scale, 'or')} as the mark"
    if worksheet.points and number and number > worksheet.points:
        return mark, "the mark is over the site's maximum"
    return mark, ""


def _for_moodle(
    marking: Marking, worksheet: Worksheet, results: Sequence[Result], replace: bool
) -> Import:
    columns, rows = worksheet.columns, [worksheet.sheet.rows[0]]
    changes, left_out, kept_feedback = [], [], 0
    for result in results:
        if result.student.key not in worksheet.rows:
            left_out.append((Change(result, "", result.mark), "the worksheet has no row for them"))
            continue
        row = list(worksheet.rows[result.student.key])
        grade, why_not = _moodle_grade(result.mark, worksheet, marking.work.points)
        change = Change(result, row[columns.grade].strip(), grade)
        is_same = _is_same_mark(change.before, grade)
        if why_not or (change.before and not is_same and not replace):
            left_out.append((change, why_not or KEPT))
            continue
        has_new_feedback = False
        if columns.feedback is not None:
            ours = f"{feedback_for(result, marking.scheme)} {result.comment}".strip()
            theirs = row[columns.feedback].strip()
            has_new_feedback = theirs != ours and (replace or not theirs)
            kept_feedback += theirs != ours and not has_new_feedback
            if has_new_feedback:  # otherwise it goes back unchanged, as a blank would clear it
                row[columns.feedback] = ours
        if has_new_feedback or not is_same:
            changes.append(change)
            row[: columns.grade + 1] = [*map(guarded, row[: columns.grade]), grade]
            rows.append(row)
    data = plain_csv(rows).encode("utf-8-sig") if changes else None
    return Import(Site.MOODLE, changes, left_out, data, "", "", worksheet.points, kept_feedback)
