"""Runs a student's program in its own process, on a copy in a temporary folder."""

from __future__ import annotations

import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from .process import Died, Process, TimedOut
from .program import Program, imports_in
from .report import Frame, read_frame
from .supplies import supplies

FLAG = "--run-program"
# Processor time between two waits, after which a loop counts as endless; and time by the clock.
BUSY_SECONDS, WAITING_SECONDS = 2.0, 30.0
WAITS = ("input", "click", "key", "ready")

Progress = Callable[[], None]


class Event(NamedTuple):
    kind: str  # print, random, stack, seed, frame, text, image, read, looked, closed or result
    value: Any
    line: int


class Moment(NamedTuple):
    """What the program did after our last answer, up to its next wait or its end."""

    state: str  # one of WAITS, or how it ended
    detail: Any = None
    stack: Sequence[tuple[str, int]] = ()  # each function and its line, outermost first
    events: Sequence[Event] = ()

    def values(self, kind: str) -> list[Any]:
        return [event.value for event in self.events if event.kind == kind]

    @property
    def printed(self) -> str:
        return "".join(self.values("print"))

    @property
    def frames(self) -> list[Frame]:
        return self.values("frame")

    @property
    def line(self) -> int:
        return self.stack[-1][1] if self.stack else 0

    @property
    def is_waiting(self) -> bool:
        return self.state in WAITS


class Dice(NamedTuple):
    """The arguments of `child.dice.install`."""

    faces: list[int]
    sides: int = 6
    shift: int = 0
    edges: bool = False


class Run:
    def __init__(self, process: Process, progress: Progress) -> None:
        self._process, self._progress = process, progress
        self.moments: list[Moment] = []

    @property
    def now(self) -> Moment:
        return self.moments[-1]

    def send(self, **message: object) -> Moment:
        try:
            state, detail, stack, events = self._process.ask(
                message, WAITING_SECONDS, self._progress
            )
            events = [Event(k, read_frame(v) if k == "frame" else v, n) for k, v, n in events]
            self.moments.append(Moment(state, detail, stack, events))
        except Died:
            self.moments.append(Moment("died"))
        except TimedOut:
            self.moments.append(Moment("silent"))
        return self.now


def files_for(program: Program) -> dict[str, bytes]:
    """Returns the program's folder, with graphics.py and the dice if it needs and lacks them."""
    files = {name: data for name, data in program.beside.items() if not name.endswith(".py")}
    files |= {f"{name}.py": source.encode() for name, source in program.modules.items()}
    sources = (program.source, *program.modules.values())
    if any("graphics" in source for source in sources):
        present = {name.casefold() for name in files}
        files |= {name: data for name, data in supplies().items() if name not in present}
    return files


def uses_graphics(program: Program) -> bool:
    sources = (program.source, *program.modules.values())
    return any(name == "graphics" for source in sources for name, _ in imports_in(source))


@contextmanager
def running(
    program: Program, dice: Dice | None, progress: Progress, definitions: str | None = None
) -> Iterator[Run]:
    """Starts the program. Given `definitions`, it runs only those, and then waits for calls."""
    with (
        tempfile.TemporaryDirectory(prefix="dicegame-", ignore_cleanup_errors=True) as folder,
        closing(Process(f"{__package__}.child.serve", FLAG)) as process,
    ):
        for name, data in files_for(program).items():
            path = Path(folder, name).resolve()
            if path.is_relative_to(Path(folder).resolve()):
                with suppress(OSError, ValueError):  # a name that this system cannot have
                    path.parent.mkdir(parents=True, exist_ok=True)
                    path.write_bytes(data)
        run = Run(process, progress)
        run.send(
            folder=folder,
            file=PurePosixPath(program.name).name,
            source=program.source if definitions is None else definitions,
            own_modules=["graphics", *program.modules],
            dice=dice,
            for_calls=definitions is not None,
            busy_seconds=BUSY_SECONDS,
        )
        yield run
