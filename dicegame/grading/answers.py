"""What the teacher chose in the window, kept with the sheets so that a regrade can offer it."""

import json
import re
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ..storage.files import write_atomically
from .teachers_work import Folder

FILE = ".answers.json"


class Answers(NamedTuple):
    code: str = ""
    roster: str = ""
    column: str = ""
    points: str = "10"
    by_decisions: bool = False


def remember(out: Path, answers: Answers) -> None:
    with suppress(OSError):  # it would only have saved some typing
        write_atomically(out / FILE, json.dumps(answers._asdict()).encode())


def recall(out: Path) -> Answers | None:
    with suppress(OSError, ValueError, KeyError, TypeError, RecursionError):
        stored = json.loads((out / FILE).read_bytes())
        answers = Answers(*(stored[name] for name in Answers._fields))
        if list(map(type, answers)) == list(map(type, Answers())):
            return answers
    return None


def marks_left_behind(out: Path) -> Path | None:
    """The sheets of an earlier download of the same name, if only they have the teacher's marks.

    A browser calls the second download `submissions (1)`. It may be another assignment's.
    """

    def without_number(folder: Path) -> str:
        return re.sub(r" ?\(\d+\)", "", folder.name)

    with suppress(OSError):
        alike = (f for f in out.parent.iterdir() if without_number(f) == without_number(out))
        if not Folder(out).has_overrides:
            return next((folder for folder in sorted(alike) if Folder(folder).has_overrides), None)
    return None
