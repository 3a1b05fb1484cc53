"""The teacher's commands: set an assignment, and grade what comes back."""

from pathlib import Path

from ..controller.console.terminal import show_progress
from ..grading.batch import Settings, counted_statuses
from ..grading.batch import grade as grade_class
from ..grading.reading import Watcher
from ..model.assignment import Assignment
from ..model.words import listed, printable
from ..presenters.hand_in import describe_assignment


def assign(assignment: Assignment) -> int:
    print(assignment.code)
    print(*(f"  {fact}" for fact in describe_assignment(assignment)), sep="\n")
    print(f"Students type it in the menu, or run: dicegame play --assignment {assignment.code}")
    return 0


def grade(source: Path, out: Path, settings: Settings) -> int:
    outcome = grade_class(source, out, settings, Watcher(show_progress("Grading")))
    print(outcome.files_summary)
    if outcome.students:
        print(counted_statuses([row.status for row in outcome.students], "student"))
    for message in outcome.messages:
        print(printable(message))
    print(printable(f"Wrote {listed(out / name for name in outcome.written)}"))
    return 0
