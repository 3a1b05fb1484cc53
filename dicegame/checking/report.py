"""What checking one program found. It is plain data, which the class book can store."""

from __future__ import annotations

import base64
import json
import zlib
from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

Verdict = Literal["right", "wrong", "unsure"]
Part = Literal["design", "phase1", "phase2", "game"]  # "game" is a program for the second sheet

FOLLOWS = "follows"  # the kind of a fault that is only the result of another

PART_NAMES: dict[Part, str] = {
    "design": "Design",
    "phase1": "Phase I",
    "phase2": "Phase II",
    "game": "Program",
}


class Item(NamedTuple):
    """One thing drawn in a student's window, in Tk's own terms."""

    kind: str  # rectangle, oval, line, polygon, text, image or entry
    points: list[float]  # x, y, x, y and so on, in pixels
    options: dict[str, Any]  # such as fill, outline, width, text, font and file
    line: int = 0  # the student's line that last changed it


class Frame(NamedTuple):
    """A student's window at one moment. `screenshots.paint` turns it into a picture."""

    width: int
    height: int
    background: str
    items: list[Item]


class Step(NamedTuple):
    """One moment of a game: what the program showed, and what we then did."""

    printed: str  # since the step before, with any prompt
    frame: Frame | None = None
    typed: str | None = None  # the answer to the prompt
    click: tuple[float, float] | None = None
    action: str = ""  # in words, such as "Clicked Roll"; "" if the program was not waiting


class Fault(NamedTuple):
    kind: str  # the same for every fault with the same cause, such as "winner"
    sentence: str  # what went wrong
    advice: str = ""  # what should have happened, or what to do
    line: int = 0  # in the student's file; 0 if no line is to blame
    step: int | None = None  # the index of the first step that went wrong

    @property
    def in_full(self) -> str:
        place = f" See line {self.line}." if self.line else ""
        return f"{self.sentence} {self.advice}".strip() + place


class Trial(NamedTuple):
    """One game with set dice, or one other test of how the program behaves."""

    title: str
    verdict: Verdict
    fault: Fault | None = None  # also says why a trial is unsure
    steps: tuple[Step, ...] = ()

    @property
    def transcript(self) -> str:
        return "".join(s.printed + ("" if s.typed is None else f"{s.typed}\n") for s in self.steps)


class Remark(NamedTuple):
    """A departure from one of the sheet's rules of style."""

    rule: str
    line: int
    message: str


class Report(NamedTuple):
    file: str
    part: Part
    source: str
    trials: tuple[Trial, ...]
    remarks: tuple[Remark, ...] = ()
    rules: Mapping[str, str] = {}  # each rule of style that was checked, and its title
    pictures: Mapping[str, bytes] = {}  # the image files that its frames name
    seeded: Trial | None = None  # Phase I with its own dice; shown, and never judged
    game: str = ""  # the title of the second sheet's game

    @property
    def verdict(self) -> Verdict:
        verdicts = {trial.verdict for trial in self.trials}
        return "wrong" if "wrong" in verdicts else "right" if verdicts == {"right"} else "unsure"

    @property
    def faults(self) -> list[str]:
        """Returns the first fault of each kind, or else the reasons for being unsure."""
        first: dict[str, str] = {}
        for trial in self.trials:
            if trial.fault and trial.verdict == self.verdict and trial.fault.kind != FOLLOWS:
                first.setdefault(trial.fault.kind, trial.fault.in_full)
        return list(first.values())


def pack(report: Report) -> bytes:
    pictures = {name: base64.b64encode(data).decode() for name, data in report.pictures.items()}
    return zlib.compress(json.dumps(report._replace(pictures=pictures)).encode())  # type: ignore[arg-type]


def unpack(data: bytes) -> Report:
    stored = Report(*json.loads(zlib.decompress(data)))
    return stored._replace(
        trials=tuple(map(_trial, stored.trials)),
        remarks=tuple(Remark(*remark) for remark in stored.remarks),
        pictures={name: base64.b64decode(text) for name, text in stored.pictures.items()},
        seeded=stored.seeded and _trial(stored.seeded),
    )


def read_frame(fields: Any) -> Frame:
    width, height, background, items = fields
    return Frame(width, height, background, [Item(*item) for item in items])


def _trial(fields: Any) -> Trial:
    title, verdict, fault, steps = fields
    return Trial(title, verdict, fault and Fault(*fault), tuple(map(_step, steps)))


def _step(fields: Any) -> Step:
    printed, frame, typed, click, action = fields
    return Step(printed, frame and read_frame(frame), typed, click and tuple(click), action)
