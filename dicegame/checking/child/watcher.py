"""Records what the program does, and reports to the parent whenever the program waits or ends."""

import builtins
import io
import sys
import threading
import time
from collections.abc import Callable
from types import FrameType
from typing import Any, NoReturn

from .channel import Channel
from .limits import has_too_much_memory

MAX_PRINTED, MAX_EVENTS, MAX_SLEEPS = 100_000, 20_000, 5_000  # each between two waits
SECONDS_TO_ANSWER = 3  # how far the program's clock moves at each wait


class Watcher:
    def __init__(self, channel: Channel, file: str, busy_seconds: float) -> None:
        self.channel, self.file, self._busy_seconds = channel, file, busy_seconds
        self.before_pause: Callable[[], None] = lambda: None
        self._events: list[list[Any]] = []
        self._printed = self._sleeps = 0
        self._skipped_seconds = 0.0
        self._busy_since = time.process_time()
        self._thread = threading.get_ident()

    def install(self) -> None:
        builtins.input = self.input
        sys.stdin, sys.stdout, sys.stderr = _Keyboard(self), _Screen(self), _Screen(self)
        threading.Thread(target=self._watch, args=[time.sleep], daemon=True).start()
        time.sleep = self._sleep  # type: ignore[assignment]
        for name in ("time", "monotonic", "perf_counter"):
            setattr(time, name, self._faster(getattr(time, name)))

    def stack(self) -> list[tuple[str, int]]:
        """Returns the function and the line of each call in the student's file, outermost first."""
        frame: FrameType | None = sys._current_frames()[self._thread]
        calls = []
        while frame:
            if frame.f_code.co_filename == self.file:
                calls.append((frame.f_code.co_name, frame.f_lineno))
            frame = frame.f_back
        return calls[::-1][-30:]

    def line(self) -> int:
        frame: FrameType | None = sys._getframe()
        while frame and frame.f_code.co_filename != self.file:
            frame = frame.f_back
        return frame.f_lineno if frame else 0

    def record(self, kind: str, value: object = None) -> None:
        self._events.append([kind, value, self.line()])
        if len(self._events) > MAX_EVENTS:
            self.finish("endless")

    def print(self, text: str) -> None:
        self._printed += len(text)
        self.record("print", text[:2000])
        if self._printed > MAX_PRINTED:
            self.finish("flood")

    def input(self, prompt: object = "") -> str:
        self.print(str(prompt))
        return str(self.wait("input")["typed"])

    def wait(self, state: str, detail: object = None) -> Any:
        self.before_pause()
        self.channel.send(self._message(state, detail))
        reply = self.channel.receive()
        self.made_progress()
        self._skipped_seconds += SECONDS_TO_ANSWER
        return reply

    def made_progress(self) -> None:
        self._printed = self._sleeps = 0
        self._busy_since = time.process_time()

    def finish(self, state: str, detail: object = None) -> NoReturn:
        if state in ("endless", "flood"):
            del self._events[400:]
        self.channel.finish(self._message(state, detail))

    def _message(self, state: str, detail: object) -> list[object]:
        events, self._events = self._events, []
        return [state, detail, self.stack(), events]

    def _watch(self, sleep: Callable[[float], None]) -> None:
        while time.process_time() - self._busy_since < self._busy_seconds:
            sleep(0.1)
            if has_too_much_memory():
                self.finish("memory")
        self.finish("endless")

    def _sleep(self, seconds: float) -> None:
        self._skipped_seconds += seconds
        self._sleeps += 1
        self.before_pause()
        if self._sleeps > MAX_SLEEPS:
            self.finish("endless")

    def _faster(self, clock: Callable[[], float]) -> Callable[[], float]:
        def read() -> float:
            self._skipped_seconds += 0.01  # so that a loop that watches the clock soon ends
            return clock() + self._skipped_seconds

        return read


class _Screen(io.TextIOBase):
    encoding = "utf-8"

    def __init__(self, watcher: Watcher) -> None:
        self._watcher = watcher

    def write(self, text: str) -> int:
        self._watcher.print(text)
        return len(text)

    def isatty(self) -> bool:
        return True

    def reconfigure(self, **settings: object) -> None:
        pass


class _Keyboard(_Screen):
    def readline(self, size: int = -1) -> str:  # type: ignore[override]
        return self._watcher.input() + "\n"
