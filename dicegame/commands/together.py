"""The command that starts a whole class's game."""

from functools import partial
from pathlib import Path

from ..model.words import printable
from ..storage.files import errors_naming
from ..together.game import ClassGame, Plan
from ..together.names import names_in_file
from ..together.screens.setup import start
from .window import open_together, start_in_window

NEEDS_WINDOW = "a class plays together only in the window"


def play_together(plan: Plan, roster: Path | None) -> int:
    if roster:
        plan = plan._replace(names=names_in_file(roster), title=printable(roster.stem))
        with errors_naming(roster):
            ClassGame(plan)  # refuses too many names now, before a window opens
    return start_in_window(partial(start, plan=plan), NEEDS_WINDOW)


def resume_together() -> int:
    return start_in_window(lambda app: app.show(open_together(app)), NEEDS_WINDOW)
