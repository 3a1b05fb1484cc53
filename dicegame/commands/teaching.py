"""The command that grades what a class handed in."""

from pathlib import Path

from ..controller.console.terminal import show_progress
from ..grading.batch import Settings, counted_statuses
from ..grading.batch import grade as grade_class
from ..grading.marks import Scheme, read_points
from ..grading.reading import Watcher
from ..model.errors import Refused
from ..model.words import listed, printable
from ..presenters.hand_in import Task


def grading_settings(
    task: Task, roster: Path | None, points: str, by_decisions: bool, column: str, quick: bool
) -> Settings:
    scheme = Scheme(read_points(points), by_decisions)
    if by_decisions and quick:
        raise Refused("--quick does not rate decisions, so it cannot mark by them")
    return Settings(task, roster, scheme, column, rate_decisions=not quick)


def grade(source: Path, out: Path, settings: Settings) -> int:
    outcome = grade_class(source, out, settings, Watcher(show_progress("Grading")))
    print(outcome.files_summary)
    if outcome.students:
        print(counted_statuses([row.status for row in outcome.students], "student"))
    for message in outcome.messages:
        print(printable(message))
    print(printable(f"Wrote {listed(out / name for name in outcome.written)}"))
    return 0
