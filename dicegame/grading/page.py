"""The pages: index.html for the teacher, and one of feedback for each student."""

import base64
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean
from urllib.parse import quote

from markupsafe import Markup

from ..presenters.hand_in import describe_assignment
from ..storage.files import safe_name
from ..view.pages import render
from .book import Book
from .entries import COPY, MISSING, OK, Coursework, HandIn
from .feedback import feedback_for
from .marking import Marking
from .marks import EXCUSED, Result, as_text
from .marks_folder import FEEDBACK
from .names import Student
from .programs.pages import shown_reports
from .rows import FileRow, file_row, student_row
from .site_sheets import number_in


def what_was_set(work: Coursework) -> str:
    if work.plan:
        return work.plan.description
    if work.contest:
        return f"A tournament of strategies for {work.contest.title}"
    task = work.task
    if task.assignment:
        facts = [f"Assignment {task.assignment.code}", *describe_assignment(task.assignment)]
        return "  ·  ".join(facts)
    game = task.listing.title if task.listing else "any game"
    return f"Set: {game}, any seed" if task.seed is None else f"Set: {game}, seed {task.seed}"


def _needs_a_look(result: Result) -> bool:
    return not result.mark or result.look is not None


def marks_page(book: Book, marking: Marking, title: str, messages: Sequence[str]) -> Iterator[str]:
    """Yields a piece at a time, so that a whole class's pictures are never in memory at once."""
    hand_ins = marking.hand_ins
    results = sorted(marking.results, key=lambda r: (not _needs_a_look(r), r.status == MISSING))
    return render(
        "grading/templates/marks.html",
        title=f"Marks for {title}",
        what_was_set=what_was_set(marking.work),
        key=marking.plan.lines if marking.plan else (),
        pages={key: quote(f"{FEEDBACK}/{name}") for key, name in _page_names(marking).items()},
        messages=messages,
        counts=_counts(marking),
        students=[(student_row(r, marking.scheme), r, _needs_a_look(r)) for r in results],
        picture_numbers={h.name: h.key for h in hand_ins if h.finding.has_picture},
        shared={hand_in.name for hand_in in hand_ins if hand_in.copies}
        | {r.hand_in.name for r in results if r.hand_in and r.portfolio and r.portfolio.alike},
        files=(_file(book, h) for h in sorted(hand_ins, key=lambda h: not h.needs_a_look)),
        file_count=len(hand_ins),
    )


def _file(book: Book, hand_in: HandIn) -> tuple[HandIn, FileRow, str, Markup]:
    row = file_row(hand_in)
    status = COPY if row.status == OK and hand_in.is_suspect else row.status
    jpeg = book.findings.picture(hand_in.file.digest, hand_in.finding.number)
    return hand_in, row, status, Markup(base64.b64encode(jpeg).decode())


def _counts(marking: Marking) -> list[tuple[object, str, bool]]:
    results, unplaced = marking.results, len(marking.unplaced)
    looks = [result for result in results if _needs_a_look(result)]
    missing = sum(result.status == MISSING for result in looks)
    marks = [mark for result in results if (mark := number_in(result.mark)) is not None]
    average = as_text(round(fmean(marks), 1)) if marks else "-"
    return [
        (f"{sum(bool(r.mark) for r in results)} of {len(results)}", "students marked", False),
        (len(looks), "need a look", bool(looks)),
        (missing, "of those missing", missing > 0),
        (sum(result.is_late for result in results), "late", False),
        (unplaced, "files with no student", unplaced > 0),
        (average, f"average, of {as_text(marking.work.points)}", False),
    ]


def _page_names(marking: Marking) -> dict[int, str]:
    """Returns the name of each student's page of feedback, by their key."""
    namesakes, names = Counter[str](), {}
    for student in marking.students:
        stem = safe_name(student.spoken_name)
        namesakes[stem.casefold()] += 1
        number = namesakes[stem.casefold()]
        names[student.key] = f"{stem} ({number}).html" if number > 1 else f"{stem}.html"
    return names


def feedback_pages(
    book: Book,
    marking: Marking,
    title: str,
    sites_marks: Mapping[int, str],
    held_back: Sequence[Student],
    placings: Mapping[int, list[tuple[str, str]]],
) -> Iterator[tuple[str, bytes]]:
    """Yields each page's file name and contents. A page names no other student."""
    names, points = _page_names(marking), as_text(marking.work.points)
    for result in marking.results:
        if result.student in held_back:
            result = result._replace(mark="", decision=None)
        mark, portfolio = sites_marks.get(result.student.key, result.mark), result.portfolio
        # The lines' marks are left out if the mark that stands did not come from a whole key.
        is_adjusted = result.earned and mark == result.mark != EXCUSED
        is_keys = mark == result.earned or is_adjusted or not (mark or result.typed)
        lines = [
            (m.line.title, f"{(is_keys and m.mark) or '-'} out of {as_text(m.line.points)}")
            for m in (portfolio.lines if portfolio else ())
        ]
        if lines and is_adjusted and mark != result.earned:
            lines.append(("Your teacher changed the total", f"from {result.earned} to {mark}"))
        if (value := number_in(mark)) is not None:
            mark = f"{as_text(value)} out of {points}"
        what = what_was_set(marking.work)
        page = render(
            "grading/templates/feedback.html",
            title=result.student.spoken_name,
            assignment=title,
            what_was_set=f"A program of {portfolio.game.title}"
            if portfolio and portfolio.game
            else what,
            mark="Excused" if mark == EXCUSED else mark or "No mark yet",
            feedback=feedback_for(result, marking.scheme, with_key=False),
            comment="" if result.has_new_work and not result.mark else result.comment,
            lines=lines or placings.get(result.student.key, []),
            reports=shown_reports(book, marking.work.key, portfolio) if portfolio else (),
        )
        yield names[result.student.key], "".join(page).encode()
