"""A student's programs on their page of feedback."""

from collections.abc import Iterator

from ...checking.page import ShownReport
from ...checking.report import Report, Trial
from ...checking.wording import fault_step, first_faults
from ..book import Book
from ..portfolio import Portfolio
from .choosing import name_of


def shown_reports(book: Book, assignment: int, portfolio: Portfolio) -> Iterator[ShownReport]:
    """Those with faults come first."""
    for entry in sorted(portfolio.entries, key=lambda e: not (e.summary and e.summary.faults)):
        if report := book.programs.report(assignment, entry.run):
            yield ShownReport(_with_few_screenshots(report)._replace(file=name_of(entry.hand_in)))


def _with_few_screenshots(report: Report) -> Report:
    """Keeps those of each fault, and three of the first game. All would take a class minutes."""
    faulty = first_faults(report)

    def thinned(trial: Trial) -> Trial:
        kept, last = set(), len(trial.steps) - 1
        if trial is report.trials[0]:
            kept |= {0, last // 2, last}
        if trial in faulty and (wrong := fault_step(trial)) is not None:
            kept |= {wrong - 1, wrong}
        steps = [s if n in kept else s._replace(frame=None) for n, s in enumerate(trial.steps)]
        has_any = any(step.frame or step.printed.strip() for step in steps)
        return trial._replace(steps=tuple(steps) if has_any else ())

    return report._replace(trials=tuple(map(thinned, report.trials)))
