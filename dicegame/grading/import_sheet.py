"""import.csv: the roster's own rows with the marks filled in, to go back into the course site."""

import re
from collections.abc import Sequence

from ..model.errors import Refused
from ..model.words import folded, listed, quoted
from ..storage.csv_files import NUMBER
from .marks import StudentRow, as_text
from .names import words_of
from .roster import Roster, Site, heading
from .spreadsheets import Rows

CANVAS_ASSIGNMENT = re.compile(r".*\(\d+\)")  # "Week 3 (501)"


def assignment_columns(roster: Roster) -> list[str]:
    if roster.site is not Site.CANVAS:
        return []
    return [cell for cell in roster.table.rows[0] if CANVAS_ASSIGNMENT.fullmatch(cell.strip())]


def column_for_marks(roster: Roster, title: str, wanted: str = "") -> str:
    """In a Canvas gradebook. One that it does not have yet makes a new assignment there."""
    columns = assignment_columns(roster)
    if wanted:
        same = [c for c in columns if folded(wanted) in (folded(c), folded(c.rpartition("(")[0]))]
        if len(same) > 1:
            raise Refused(f"the column {quoted(wanted)} could be {listed(same, 'or')}")
        return same[0] if same else wanted
    header, rows = roster.table.rows[0], _padded(roster)
    # Marks that are there already are never replaced unasked.
    empty = [
        c for c in columns if not any(rows[s.row][header.index(c)].strip() for s in roster.students)
    ]
    named = [c for c in empty if "dice" in words_of(c) or _names_game(c, title)]
    for choice in (named, empty):
        if len(choice) == 1:
            return choice[0]
    return new_column(title)


def new_column(title: str) -> str:
    return f"Dice Games: {title}" if title else "Dice Games"


def _names_game(column: str, title: str) -> bool:
    """As whole words, so that Pig is not found in Pigments."""
    return bool(title and re.search(rf"\b{re.escape(title)}\b", column, re.IGNORECASE))


def _padded(roster: Roster) -> Rows:
    width = max(map(len, roster.table.rows))
    return [row + [""] * (width - len(row)) for row in roster.table.rows]


def import_rows(
    roster: Roster, marks: Sequence[StudentRow], column: str, points: float
) -> tuple[Rows, list[str]]:
    """The rows, and anything that the teacher should know before importing them."""
    rows = _padded(roster)
    header, headings = rows[0], list(map(heading, rows[0]))
    if roster.site is Site.MOODLE:
        marks_at = headings.index("grade")
        said = ["In Moodle, upload import.csv as the grading worksheet."]
        first = rows[roster.students[0].row]
        out_of = first[headings.index("maximumgrade")] if "maximumgrade" in headings else ""
    else:
        points_row = next((row for row in rows if "pointspossible" in map(heading, row)), None)
        said = [f'Upload import.csv to Canvas; the marks are in its column "{column}".']
        if column not in header:
            for row in rows:
                row.append(
                    column if row is header else as_text(points) if row is points_row else ""
                )
            said = [f'Upload import.csv to Canvas; it adds the assignment "{column}".']
        marks_at = header.index(column)
        out_of = points_row[marks_at] if points_row else ""
    for student, marked in zip(roster.students, marks, strict=True):
        row = rows[student.row]
        row[marks_at] = _in_its_style(marked.final_mark, roster) or row[marks_at]
        if "feedbackcomments" in headings:
            at = headings.index("feedbackcomments")
            row[at] = f"{marked.feedback} {marked.comment}".strip() or row[at]
    is_number = re.fullmatch(r"\d+([.,]\d+)?", out_of.strip())
    if is_number and (most := float(out_of.replace(",", "."))) != points:
        said.append(f"The site marks it out of {as_text(most)}, and not {as_text(points)} as here.")
    return rows, said


def _in_its_style(mark: str, roster: Roster) -> str:
    """Semicolons between cells go with a decimal comma."""
    if not NUMBER.fullmatch(mark):
        return mark  # such as EX, for excused
    return mark.replace(".", ",") if roster.table.separator == ";" else mark.replace(",", ".")
