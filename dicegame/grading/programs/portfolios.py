"""From each student's files to their portfolio and result."""

from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from itertools import islice

from ...checking.likeness import kit_programs
from ...model.words import listed
from ...presenters.hand_in import Problem
from ..book import Book
from ..copies import MAX_COPIES_NAMED
from ..entries import MISSING, OK, UNSURE, Coursework, Decision, HandIn, Kind
from ..marking_key import Plan
from ..marks import Look, Result, StudentsFiles, as_text
from ..names import Student
from ..portfolio import NOT_RUN, Alike, Entry, Portfolio
from .allocation import games_of
from .choosing import current, programs_for, recency, run_for
from .measuring import mark_line

NO_PROGRAM = "no program"
GRAVEST_FIRST = (NOT_RUN, "wrong", UNSURE, OK)


class Portfolios:
    """Make it inside a reading of the book, and ask it once the files have their owners."""

    def __init__(self, book: Book, work: Coursework, plan: Plan) -> None:
        self._plan, self.games = plan, games_of(book, work)
        self._summaries = book.programs.summaries(work.key)
        self._typed = book.line_marks(work.key)

    def gather(
        self,
        files: Mapping[Student, StudentsFiles],
        hand_ins: Sequence[HandIn],
        decisions: Mapping[tuple[Kind, int], Decision],
    ) -> dict[Student, Portfolio]:
        strays = defaultdict(list)
        for hand_in in hand_ins:
            if not hand_in.is_program and not (hand_in.owners and hand_in.finding.is_work):
                strays[_place(hand_in)].append(hand_in)
        portfolios = {s: self._portfolio(s, each.own, strays) for s, each in files.items()}
        by_shape = defaultdict(list)
        for hand_in in dict.fromkeys(e.hand_in for p in portfolios.values() for e in p.entries):
            by_shape[hand_in.held.shape if hand_in.held else ""].append(hand_in)
        for student, portfolio in portfolios.items():
            portfolio = portfolio._replace(alike=_alike(portfolio, by_shape))
            looked = decisions.get((Kind.LOOKED, student.key))
            portfolios[student] = portfolio._replace(
                is_likeness_new=not set(portfolio.likeness_token)
                <= set(looked.seen if looked else ()),
                lines=[
                    mark_line(
                        line,
                        self._plan,
                        portfolio,
                        files[student],
                        self._typed.get((student.key, line.name)),
                    )
                    for line in self._plan.lines
                ],
            )
        return portfolios

    def _portfolio(
        self, student: Student, own: Sequence[HandIn], strays: Mapping[Hashable, list[HandIn]]
    ) -> Portfolio:
        plan, game = self._plan, self.games.get(student.key)
        work, entries = current([file for file in own if file.finding.is_work]), []
        passes = plan.passes if plan.is_first_sheet else 0
        for part in plan.due:
            for program in programs_for(part, work):
                # A `button.py` may name nobody, and GIFs stay behind when a program is reassigned.
                near = (
                    f for f in strays.get(_place(program), ()) if program.is_settled or not f.owners
                )
                beside = [*near, *own]
                run = run_for(program, beside, part, passes, game.key if game else "")
                entries.append(Entry(program, run, self._summaries.get(run.fingerprint)))
                program.doubts = _problems(entries[-1])
        counted = {entry.hand_in for entry in entries}
        return Portfolio(game, entries, [file for file in work if file not in counted])


def _place(file: HandIn) -> Hashable:
    return (file.sender.site, file.sender.id) if file.sender and file.sender.id else file.folder


def _problems(entry: Entry) -> list[Problem]:
    if (summary := entry.summary) is None:
        return [Problem(NOT_RUN, "it has not been run")]
    return [Problem(summary.verdict, " ".join(summary.faults))] * (summary.verdict != "right")


def _alike(portfolio: Portfolio, by_shape: Mapping[str, Sequence[HandIn]]) -> list[Alike]:
    found = []
    for own, _, _ in portfolio.entries:
        if not (shape := own.held.shape if own.held else ""):
            continue
        if shape in kit_programs():
            found.append(Alike(own, None, "the kit's"))
            continue
        others = (other for other in by_shape[shape] if own.owners.keys().isdisjoint(other.owners))
        for other in islice(others, MAX_COPIES_NAMED):
            found.append(Alike(own, other, f"{listed(s.spoken_name for s in other.owners)}'s"))
    return found


def unmarked_result(student: Student, files: StudentsFiles, portfolio: Portfolio) -> Result:
    """Returns the result as the key has it, before any mark that the teacher gave for the whole."""
    files = files._replace(runs=tuple(entry.run.fingerprint for entry in portfolio.entries))
    programs = [entry.hand_in for entry in portfolio.entries]
    hand_in = max(programs or files.own, key=recency, default=None)
    without = NO_PROGRAM if files.own else UNSURE if files.maybe else MISSING
    status = min((program.status for program in programs), key=GRAVEST_FIRST.index, default=without)
    marks = [line.mark for line in portfolio.lines]
    total = as_text(sum(map(float, marks))) if all(marks) else ""
    is_begun = hand_in or any(line.typed for line in portfolio.lines)
    is_open = (is_begun and portfolio.open_lines) or portfolio.is_likeness_new
    return Result(
        *(student, files, status, hand_in, None, total, total),
        look=Look.KEY if is_open else None,
        has_new_work=portfolio.has_new_work,
        portfolio=portfolio,
    )
