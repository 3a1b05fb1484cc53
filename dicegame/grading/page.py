"""index.html, a page to work in. Whatever came from a user is written as plain text."""

import base64
from collections.abc import Callable, Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from markupsafe import Markup

from ..view.pages import render
from .hand_ins import OK, HandIn, Span
from .marks import COPY, MISSING, StudentRow, as_text
from .rows import Row, row_for


class Heading(NamedTuple):
    title: str
    what_was_set: str
    points: float
    messages: Sequence[str]


def page_parts(
    heading: Heading,
    students: Sequence[StudentRow],
    hand_ins: Sequence[HandIn],
    read: Callable[[Span], bytes],
) -> Iterator[str]:
    """A piece at a time, so that a whole class's pictures are never in memory at once."""
    in_order = sorted(enumerate(hand_ins), key=lambda pair: not pair[1].needs_a_look)
    return render(
        "grading/templates/marks.html",
        title=heading.title,
        heading=heading,
        counts=_counts(students, hand_ins, heading.points),
        students=sorted(students, key=lambda row: (not row.needs_a_look, row.status == MISSING)),
        picture_numbers={h.name: number for number, h in enumerate(hand_ins) if h.thumbnail.size},
        shared={hand_in.name for hand_in in hand_ins if hand_in.copies},
        files=(_file(number, hand_in, read(hand_in.thumbnail)) for number, hand_in in in_order),
        file_count=len(hand_ins),
    )


def _file(number: int, hand_in: HandIn, jpeg: bytes) -> tuple[int, HandIn, Row, str, Markup]:
    row = row_for(hand_in)
    status = COPY if row.status == OK and hand_in.is_suspect else row.status
    return number, hand_in, row, status, Markup(base64.b64encode(jpeg).decode())


def _counts(
    students: Sequence[StudentRow], hand_ins: Sequence[HandIn], points: float
) -> list[tuple[object, str, bool]]:
    unmarked = [row for row in students if row.needs_a_look]
    missing = sum(row.status == MISSING for row in unmarked)
    unclaimed = sum(hand_in.is_unclaimed for hand_in in hand_ins)
    marks = [mark for row in students if (mark := row.mark_as_number) is not None]
    return [
        (f"{len(students) - len(unmarked)} of {len(students)}", "students marked", False),
        (len(unmarked), "need a look", bool(unmarked)),
        (missing, "of those missing", missing > 0),
        (sum(bool(row.late) for row in students), "late", False),
        (unclaimed, "files with no student", unclaimed > 0),
        (
            as_text(round(fmean(marks), 1)) if marks else "-",
            f"average, of {as_text(points)}",
            False,
        ),
    ]
