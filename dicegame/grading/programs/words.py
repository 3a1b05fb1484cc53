"""A programs result in words: feedback for the student, and notes for the teacher."""

from collections import Counter
from collections.abc import Sequence

from ...checking.report import PART_NAMES
from ...model.words import counted, first_few, listed
from ..marks import Result, as_text
from ..portfolio import Portfolio
from ..program_store import Run
from .choosing import name_of, replaces
from .measuring import part_in_words

MAX_FAULTS = 3


def key_feedback(result: Result, portfolio: Portfolio) -> str:
    """It names no other student, and gives no figure until the mark is whole."""
    said = []
    if result.mark and not result.typed:
        marks = (f"{m.line.title} {m.mark} of {as_text(m.line.points)}" for m in portfolio.lines)
        said.append(f"{', '.join(marks)}.")
    for hand_in, run, summary in portfolio.entries:
        if summary and summary.verdict == "wrong":
            said.append(f"In {name_of(hand_in)}: {' '.join(summary.faults[:MAX_FAULTS])}")
        elif summary and summary.verdict == "right" and run.part != "design":
            said.append(f"{name_of(hand_in)} passed every test.")
    return " ".join(said)


def about_likeness(portfolio: Portfolio) -> str:
    files = dict.fromkeys(alike.own for alike in portfolio.alike)
    return "; ".join(
        f"{name_of(file)} is the same as "
        f"{listed(a.whose for a in portfolio.alike if a.own is file)} but for names and comments"
        for file in files
    )


def about_total(result: Result) -> str:
    name = result.student.spoken_name
    if _is_overruled(result):
        return f"{name} has your total of {result.mark}, in place of the key's {result.earned}."
    return f"{name} has {result.mark or 'no mark yet'}."


def _is_overruled(result: Result) -> bool:
    return bool(result.typed and result.earned and result.mark != result.earned)


def key_notes(result: Result, portfolio: Portfolio) -> list[str]:
    notes = [about_likeness(portfolio)]
    notes += [
        f"resubmitted: the latest {name_of(entry.hand_in)} counts"
        for entry in portfolio.entries
        if any(replaces(entry.hand_in, file) for file in result.files.own)
    ]
    if _is_overruled(result):
        notes.append(f"your mark stands in place of the key's {result.earned}")
    for mark in portfolio.open_lines if result.hand_in and not result.typed else ():
        if mark.has_new_work:
            notes.append(
                f"{mark.line.name}: your {mark.typed} was for earlier work; type one again"
            )
        else:
            suggestion = f", perhaps {mark.suggested}" * bool(mark.suggested)
            why = mark.trouble or mark.why.removesuffix(".")
            notes.append(f"{mark.line.name} needs a mark{suggestion} ({why})")
    return notes


def key_headline(portfolio: Portfolio) -> str:
    if portfolio.has_new_work:
        return "New work since your mark"
    if portfolio.is_likeness_new:
        return f"The same as {portfolio.alike[0].whose}"
    for part in PART_NAMES:
        if len(portfolio.of_part(part)) > 1:
            return f"Which is {part_in_words(part)}?"
    if portfolio.waiting:
        return "Not run yet"
    verdicts = {entry.summary.verdict for entry in portfolio.entries if entry.summary}
    count = len(portfolio.open_lines)
    to_mark = f"{counted(count, 'line')} to mark"
    return next(
        (f"{v.capitalize()}; {count} to mark" for v in ("unsure", "wrong") if v in verdicts),
        to_mark,
    )


def counted_runs(runs: Sequence[Run], one: str = "", several: str = "") -> str:
    """Returns `14 programs and 1 design`, as only programs have verdicts; then the verb, if any."""
    designs = sum(run.part == "design" for run in runs)
    counts = {"program": len(runs) - designs, "design": designs}
    kinds = listed(counted(count, kind) for kind, count in counts.items() if count)
    return f"{kinds} {one if len(runs) == 1 else several}".strip()


def verdicts_among(results: Sequence[Result]) -> str:
    """Returns a sentence such as `9 programs checked: 7 right and 2 wrong.`, or ""."""
    entries = (e for r in results if r.portfolio for e in r.portfolio.entries)
    verdicts = Counter(e.summary.verdict for e in entries if e.summary and e.run.part != "design")
    counts = listed(f"{count:,} {verdict}" for verdict, count in verdicts.most_common())
    return f"{counted(verdicts.total(), 'program')} checked: {counts}." * bool(verdicts)


def key_warnings(results: Sequence[Result]) -> list[str]:
    def names(students: Sequence[Result]) -> str:
        return first_few(result.student.spoken_name for result in students)

    warnings = []
    if open_ := [r for r in results if r.look and not r.mark and not r.typed]:
        warnings.append(f"No mark is exported for {names(open_)}, as the key is not complete.")
    if newer := [r for r in results if r.look and r.has_new_work]:
        warnings.append(f"New work came after you marked {names(newer)}.")
    if overruled := list(filter(_is_overruled, results)):
        warnings.append(f"Your total stands in place of the key's for {names(overruled)}.")
    if alike := [r for r in results if r.portfolio and r.portfolio.is_likeness_new]:
        warnings.append(f"Programs are alike, at no cost in marks: look at {names(alike)}.")
    return warnings
