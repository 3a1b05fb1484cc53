"""Filling in the marking key: what was measured, why, and what the teacher has typed.

A mark stands unasked only where the check measured all of its line and left no doubt. Any other
figure is a suggestion, which stands once the teacher has accepted it.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ...checking.report import PART_NAMES, Part
from ...model.words import counted, listed, quoted
from ..entries import Decision, HandIn
from ..marking_key import Line, Plan
from ..marks import Scheme, StudentsFiles, as_text, has_lost_work
from ..portfolio import Entry, LineMark, Portfolio
from ..program_store import Summary
from ..site_sheets import number_in
from .choosing import is_namesake, name_of, recency

BY_EYE = ("design", "pseudocode", "style", "quality")


class Measure(NamedTuple):
    why: str
    share: float | None = None  # of the line's points
    stands: bool = False


def part_in_words(part: Part) -> str:
    return {"game": "the program", "design": "the design"}.get(part, PART_NAMES[part])


def parts_for(line: str, plan: Plan) -> list[Part]:
    """Returns the parts whose programs a line is about."""
    phases: list[Part] = [part for part in plan.due if part != "design"]
    if line == "pseudocode":
        return []
    if line == "tests":
        return phases[:1]
    return [part for part in plan.due if part == line] or phases


def judged_by(line: str, plan: Plan, portfolio: Portfolio) -> set[str]:
    """Returns what a mark on this line rests on, in the terms of `StudentsFiles.fingerprint`."""
    entries = [entry for part in parts_for(line, plan) for entry in portfolio.of_part(part)]
    if line in ("design", "pseudocode"):
        files = [file for file in portfolio.others if not file.is_program]
    elif entries:
        files = [f for f in portfolio.others if any(_doubt(f, e.hand_in) for e in entries)]
    else:  # the teacher may have found the program in any file
        files = list(portfolio.others)
    others = (file.file.digest for file in files)
    return {*(entry.run.fingerprint for entry in entries), *others}


def mark_line(
    line: Line, plan: Plan, portfolio: Portfolio, files: StudentsFiles, decision: Decision | None
) -> LineMark:
    why, share, stands = _measure(line.name, plan, portfolio)
    figure = "" if share is None else _share_of(line.points, share)
    marked = LineMark(line, why, figure * stands, figure * (not stands), mark=figure * stands)
    if decision is None or not decision.value:
        return marked
    marked = marked._replace(typed=decision.value, mark=mark_in(decision.value, line))
    number = number_in(decision.value)
    if decision.points != line.points and number:
        trouble = f"your {decision.value} was out of {as_text(decision.points)}"
        is_share = 0 < number <= decision.points
        scaled = as_text(number * line.points / decision.points) if is_share else ""
        return marked._replace(mark="", suggested=scaled, trouble=trouble)
    if not marked.mark:
        trouble = f"{quoted(decision.value)} is not a number from 0 to {as_text(line.points)}"
        return marked._replace(trouble=trouble)
    basis = judged_by(line.name, plan, portfolio)
    if not basis.issubset(decision.seen):
        suggested = figure or marked.mark * (line.name in BY_EYE)
        return marked._replace(mark="", suggested=suggested, has_new_work=True)
    if has_lost_work(decision, files):
        trouble = f"your {decision.value} may be for a file that has gone"
        return marked._replace(mark="", suggested=marked.mark * bool(basis), trouble=trouble)
    return marked


def mark_in(typed: str, line: Line) -> str:
    """Returns a line's typed mark in its standard form, or "" if it is none."""
    return "" if number_in(typed) is None else Scheme(line.points).mark_in(typed)


def _share_of(points: float, share: float) -> str:
    """Rounds to half a point, but never up to the full mark."""
    rounded = round(2 * points * share) / 2
    return as_text(points if share == 1 else rounded if rounded < points else points * share)


def _measure(line: str, plan: Plan, portfolio: Portfolio) -> Measure:
    parts = parts_for(line, plan)
    if line == "pseudocode":
        documents = _documents(portfolio)
        return Measure(f"By eye: {documents}." if documents else "No document was handed in.")
    if line in ("style", "quality"):
        entries = [entry for part in parts for entry in portfolio.of_part(part)]
        return Measure(_remarks(entries, "Judge comments and looks by eye."))
    entries = portfolio.of_part(parts[0])
    if line == "design" and len(entries) < 2:
        if entries:
            return Measure(_remarks(entries, "Judge it by eye."))
        documents = _documents(portfolio)
        return Measure(f"By eye: {documents}." if documents else "No file looks like a design.")
    what = part_in_words(parts[0])
    if not entries:
        return Measure(f"No file looks like {what}.")
    if len(entries) > 1:
        return Measure(f"Which is {what}: {listed((name_of(e.hand_in) for e in entries), 'or')}?")
    if entries[0].summary is None:
        return Measure(f"{name_of(entries[0].hand_in)} has not been run.")
    measure = _played(line, entries[0].summary)
    if line == "tests" and "phase1" in plan.due:
        measure = measure._replace(why=f"Phase I: {measure.why[0].lower()}{measure.why[1:]}")
    if doubt := max((_doubt(file, entries[0].hand_in) for file in portfolio.others), default=""):
        return measure._replace(why=f"{doubt}, and may be newer. {measure.why}", stands=False)
    return measure


def _played(line: str, summary: Summary) -> Measure:
    count = summary.right + summary.wrong + summary.unsure
    if summary.verdict == "unsure":
        return Measure("We are unsure. Try it from Folder.")
    if summary.verdict == "right" and line == "functionality":
        return Measure("Its functions are right. The rest of the game was not played.", 1)
    if summary.verdict == "right":
        return Measure(f"All {counted(count, 'test')} went by the rules.", 1, True)
    why = f"{summary.wrong} of {counted(count, 'test')} went wrong."
    share = 1 - summary.wrong / count
    if line != "tests":  # one small slip can spoil every game, so only a person can weigh it
        return Measure(why, share) if summary.right else Measure(f"{why} Weigh it by eye.")
    if summary.unsure:
        return Measure(f"{why} {summary.unsure} unsure cost nothing here.", share)
    return Measure(why, share, True)


def _documents(portfolio: Portfolio) -> str:
    return listed(name_of(file) for file in portfolio.others if not file.is_program)


def _remarks(entries: Sequence[Entry], by_eye: str) -> str:
    if not entries:
        return "There is no program."
    if not all(entry.summary for entry in entries):
        return by_eye
    remarks = [remark for entry in entries if entry.summary for remark in entry.summary.remarks]
    if remarks:
        files = sum(bool(entry.summary and entry.summary.remarks) for entry in entries)
        return f"By eye. {counted(len(remarks), 'remark')} on {counted(files, 'file')}."
    return f"No remarks. {by_eye}"


def _doubt(file: HandIn, program: HandIn) -> str:
    """Says what is wrong with a file that may have been meant to replace the program, or ""."""
    if file.finding.flaw and file.batch >= program.batch:
        return f"{name_of(file)} cannot be read"
    is_later = is_namesake(file, program) and recency(file) > recency(program)
    return f"{name_of(file)} is not a program" * (is_later and not file.is_program)
