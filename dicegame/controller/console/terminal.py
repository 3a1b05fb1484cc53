"""Asking at a terminal, or from piped answers."""

import sys
import time
from collections.abc import Callable
from typing import TypeVar

from ...model.errors import Refused
from ...model.words import printable, sentence

T = TypeVar("T")


def is_typed() -> bool:
    """Whether a person is giving the answers, and not a pipe."""
    return sys.stdin is not None and sys.stdin.isatty()


def ask(question: str) -> str:
    """Returns a line of input. Piped input is echoed, so that a transcript shows the answers."""
    if sys.stdin is None:
        raise EOFError
    answer = input(question)
    if not (is_typed() and sys.stdout.isatty()):
        print(printable(answer.rstrip("\r")))
    return answer.strip().lstrip("\ufeff")


def ask_until_valid(question: str, read: Callable[[str], T], default: str = "") -> T:
    while True:
        answer = ask(f"{question} [{default}] " if default else f"{question} ")
        try:
            return read(answer or default)
        except Refused as refusal:
            print(sentence(str(refusal)))


def pause(seconds: float) -> None:
    """Give a person time to read. Does nothing if stdout is not a terminal."""
    if sys.stdout.isatty():
        time.sleep(seconds)


def show_progress(label: str) -> Callable[[float], None]:
    """Returns a callback that draws a progress bar on stderr, if stderr is a terminal."""
    shown = -1

    def progress(done: float) -> None:
        nonlocal shown
        if sys.stderr.isatty() and (percent := int(done * 100)) != shown:
            shown, bar = percent, f"{label} [{'#' * (percent // 4):25}] {percent}%"
            end = f"\r{' ' * len(bar)}\r" if done >= 1 else ""
            print(f"\r{bar}", end=end, file=sys.stderr, flush=True)

    return progress


def cut_short(advice: str = "") -> int:
    """Say that the input ended or was interrupted. Returns the exit status."""
    print(f"\nStopped before the end. {advice}".rstrip())
    return 1
