"""index.html, a page to work in. Whatever came from a user is written as plain text."""

import base64
from collections.abc import Callable, Iterator, Sequence
from html import escape
from statistics import fmean
from typing import NamedTuple

from ..model.words import printable, sentence
from .hand_ins import OK, HandIn, Span
from .marks import COPY, MISSING, StudentRow, as_text
from .page_style import SCRIPT, STYLE
from .rows import Row, row_for

STUDENT_COLUMNS = ("Student", "Status", "Mark", "Decisions", "For you", "Feedback", "Picture")
FILE_COLUMNS = ("File", "Status", "Student", "Game", "Players", "Decisions", "Reason", "Picture")
NOTHING_FETCHED = (
    "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'"
)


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
    messages = "".join(f"<li>{_text(message)}</li>" for message in heading.messages)
    yield (
        f'<!doctype html><html lang="en"><meta charset="utf-8">'
        f"<title>{_text(heading.title)}</title>"
        f'<meta http-equiv="Content-Security-Policy" content="{NOTHING_FETCHED}">'
        f'<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<style>{STYLE}</style>"
        f"<header><h1>{_text(heading.title)}</h1><p>{_text(heading.what_was_set)}</p></header>"
        f'<main><div class="counts">{_counts(students, hand_ins, heading.points)}</div>'
        f'<ul class="messages">{messages}</ul>'
        f'<nav><button value="students">Students ({len(students):,})</button>'
        f'<button value="files">Files ({len(hand_ins):,})</button>'
        '<input id="search" type="search" placeholder="Find a name or a word" aria-label="Find">'
        '<select id="only" aria-label="Show only"></select><span id="showing"></span></nav>\n'
    )
    numbers = {h.name: number for number, h in enumerate(hand_ins) if h.thumbnail.size}
    shared = {hand_in.name for hand_in in hand_ins if hand_in.copies}
    yield _table_top("students", STUDENT_COLUMNS)
    for row in sorted(students, key=lambda row: (not row.needs_a_look, row.status == MISSING)):
        yield _student(row, numbers.get(row.file), row.file in shared)
    yield "</tbody></table></section>" + _table_top("files", FILE_COLUMNS)
    for number, hand_in in sorted(enumerate(hand_ins), key=lambda pair: not pair[1].needs_a_look):
        yield _file(hand_in, row_for(hand_in), number, read(hand_in.thumbnail))
    yield (
        "</tbody></table></section></main>"
        '<dialog id="viewer"><button>Close</button><p></p><img alt="The hand-in"></dialog>'
        f"<script>{SCRIPT}</script></html>\n"
    )


def _text(text: str) -> str:
    return escape(printable(text))


def _counts(students: Sequence[StudentRow], hand_ins: Sequence[HandIn], points: float) -> str:
    unmarked = [row for row in students if row.needs_a_look]
    missing = sum(row.status == MISSING for row in unmarked)
    unclaimed = sum(hand_in.is_unclaimed for hand_in in hand_ins)
    marks = [mark for row in students if (mark := row.mark_as_number) is not None]
    counts = [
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
    return "".join(
        f'<div class="{"look" if look else ""}"><b>{figure}</b>{label}</div>'
        for figure, label, look in counts
    )


def _table_top(name: str, columns: Sequence[str]) -> str:
    headings = "".join(f"<th><button>{column}</button></th>" for column in columns)
    return f'<section id="{name}"><table><thead><tr>{headings}</tr></thead><tbody>\n'


def _cell(text: str, *below: str, wraps: bool = True) -> str:
    small = "".join(f"<small>{_text(line)}</small>" for line in below if line)
    return f'<td class="{"text" if wraps else ""}">{_text(text)} {small}</td>'


def _status(status: str, below: str = "") -> str:
    return f'<td><span class="status">{status}</span> <small>{_text(below)}</small></td>'


def _picture(file: str, source: str) -> str:
    if not source:
        return "<td></td>"
    image = f'<img loading="lazy" alt="{_text(file)}" {source}>'
    return f'<td><button class="picture">{image}</button></td>'


def _row(cells: Sequence[str], status: str, look: str, is_late: bool, is_shared: bool) -> str:
    flags = " ".join(name for name, is_set in (("late", is_late), ("shared", is_shared)) if is_set)
    return f'<tr class="{look}" data-status="{status}" data-flags="{flags}">{"".join(cells)}</tr>\n'


def _student(row: StudentRow, picture: int | None, is_shared: bool) -> str:
    overruled = "your override" if row.override else ""
    cells = [
        _cell(row.student, row.id),
        _status(row.status, row.late),
        _cell(row.final_mark, overruled, wraps=False),
        _cell(row.decisions, wraps=False),
        _cell(sentence(row.notes) if row.notes else "", row.file),
        _cell(row.feedback, f"Your comment: {row.comment}" if row.comment else ""),
        _picture(row.file, "" if picture is None else f'data-from="picture-{picture}"'),
    ]
    look = "look" if row.needs_a_look else "" if row.status == OK else "aside"
    return _row(cells, row.status, look, bool(row.late), is_shared)


def _file(hand_in: HandIn, row: Row, number: int, jpeg: bytes) -> str:
    status = COPY if row.status == OK and hand_in.is_suspect else row.status
    source = f'id="picture-{number}" src="data:image/jpeg;base64,{base64.b64encode(jpeg).decode()}"'
    game = hand_in.game
    facts = [row.house_rules, f"seed {row.seed}" if row.seed else "", row.computers]
    cells = [
        _cell(row.file, row.played_at[:16].replace("T", " ")),
        _status(status, row.evidence),
        _cell(row.student),
        _cell(game.listing.title if game else "", ", ".join(filter(None, facts))),
        _cell(row.players, row.scores, f"Won by {row.winners}" if row.winners else ""),
        _cell(row.decisions, f"{row.hints} hints, {row.undos} undos" if game else ""),
        _cell(sentence(row.reason) if row.reason else ""),
        _picture(row.file, source if jpeg else ""),
    ]
    look = "look" if hand_in.needs_a_look else "aside" if hand_in.is_receipt else ""
    return _row(
        cells, status, look, bool(hand_in.sender and hand_in.sender.late), bool(hand_in.copies)
    )
