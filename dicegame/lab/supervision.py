"""Stops a student's code from asking for input, filling the screen or running for ever."""

import builtins
import ctypes
import sys
import threading
import time
import traceback
from collections.abc import Iterator, Sized
from contextlib import contextmanager, redirect_stdout, suppress
from io import StringIO
from typing import NoReturn

MAX_ANSWER_SECONDS, MAX_TOTAL_SECONDS = (
    2.0,
    60.0,
)  # time limits in seconds, for one answer and for all answers
ADVICE = {
    "NameError": "Check its spelling. A parameter must be named in the def line, and an answer "
    "must be in quotes.",
    "ZeroDivisionError": "Check that a number is not 0 before you divide by it.",
    "RecursionError": "A strategy should not call itself.",
}


class Stuck(BaseException):
    """This is not an `Exception`, so a student's `except Exception` cannot catch it."""


class TooSlow(Stuck):
    pass


class AskedForInput(BaseException):
    pass


class Supervisor:
    def __init__(self) -> None:
        self._output, self._deadline = _Output(), time.monotonic() + MAX_TOTAL_SECONDS

    @property
    def remark(self) -> str:
        if not self._output.first_print_at:
            return ""
        return (
            f"{self._output.first_print_at}: what it prints is not shown, as a strategy is asked "
            "thousands of times. Give your answer with return, and take the print out."
        )

    @contextmanager
    def watching(self, answers: Sized = ()) -> Iterator[None]:
        """Interrupts the code in the `with` block if `answers` stops growing, or time runs out."""
        finished, lock, thread = threading.Event(), threading.Lock(), threading.get_ident()

        def watch() -> None:
            count, since = len(answers), time.monotonic()
            while not finished.wait(MAX_ANSWER_SECONDS / 20):
                now = time.monotonic()
                if len(answers) != count:
                    count, since = len(answers), now
                if now > min(since + MAX_ANSWER_SECONDS, self._deadline):
                    with lock:
                        if not finished.is_set():
                            _raise_in(thread, TooSlow if now > self._deadline else Stuck)

        threading.Thread(target=watch, daemon=True).start()
        original_input, builtins.input = builtins.input, _no_input
        try:
            with redirect_stdout(self._output):
                yield
        finally:
            with suppress(Stuck), lock:
                finished.set()
                # Replace any pending exception with one that is caught here. Cancelling it instead
                # would leave Python 3.11 checking for ever, and hang any debugger or profiler.
                _raise_in(thread, Stuck)
            finished.set()
            builtins.input = original_input


def _raise_in(thread: int, error: type[BaseException]) -> None:
    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), ctypes.py_object(error))


def _no_input(prompt: object = "") -> NoReturn:
    raise AskedForInput


class _Output(StringIO):
    """Discards all output, and records the file and line of the first `print`."""

    first_print_at = ""

    def write(self, text: str) -> int:
        if not self.first_print_at:
            caller = sys._getframe(1)
            self.first_print_at = f"{caller.f_code.co_filename}, line {caller.f_lineno}"
        return len(text)


def explained(error: BaseException, file: str) -> tuple[str, str, str]:
    """Returns where in the file the error happened, what went wrong, and what to do."""
    lines = [
        n for frame, n in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == file
    ]
    where = f"{file}, line {lines[-1]}" if lines else ""
    if isinstance(error, SyntaxError):
        advice = "Look for a missing colon, bracket or quote there, or on the line before."
        if isinstance(error, IndentationError):
            advice = (
                "The lines inside a def or an if must all begin with the same number of spaces."
            )
        where = f"{file}, line {error.lineno}" if error.lineno else where
        return where, f"Python cannot read this ({error.msg})", advice
    if isinstance(error, TooSlow):
        return (
            where,
            f"it is too slow to answer every position in {MAX_TOTAL_SECONDS:g} seconds",
            "Make it do less.",
        )
    if isinstance(error, Stuck):
        return (
            where,
            f"it was still running after {MAX_ANSWER_SECONDS:g} seconds",
            "Look for a loop that never ends.",
        )
    if isinstance(error, AskedForInput):
        advice = "Nobody is there to type. Take the input out, and decide from the parameters."
        return where, "it asked for input", advice
    if isinstance(error, SystemExit):
        return where, "it tried to end the program", "Use return, and not exit or quit."
    kind = type(error).__name__
    return where, f"{kind} ({str(error)[:200]})", ADVICE.get(kind, "")
