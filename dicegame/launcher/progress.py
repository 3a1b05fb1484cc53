"""Showing how the set-up is going: in a small window, and in the console if there is one."""

import sys
import threading
import time
from collections.abc import Callable

from ..message_box import TITLE, has_console
from ..no_window import NoWindow, why_no_window

Report = Callable[[str], None]


def with_progress(
    heading: str, work: Callable[[Report], str], cancel: Callable[[], None], in_window: bool
) -> str:
    """Returns the result of `work`. Closing the window cancels the work, as Ctrl-C does."""
    steps = [""]

    def report(step: str) -> None:
        steps.append(step)
        _print_status(f"  {step}")

    _print_status(heading)
    if in_window:
        try:
            return _in_window(heading, steps, lambda: work(report), cancel)
        except NoWindow:
            if not has_console():  # with no window and no console, the game cannot be played
                raise
    return work(report)


def _print_status(text: str) -> None:
    if sys.stderr is not None:
        print(text, file=sys.stderr, flush=True)


def _in_window(
    heading: str, steps: list[str], work: Callable[[], str], cancel: Callable[[], None]
) -> str:
    try:
        import tkinter as tk
        from tkinter import ttk

        root = tk.Tk()
    except Exception as error:
        raise NoWindow(why_no_window(error)) from None
    outcome: list[str | Exception] = []

    def run_work() -> None:
        try:
            outcome.append(work())
        except Exception as error:
            outcome.append(error)

    root.title(f"Setting up {TITLE}")
    root.configure(background="#17593f", padx=32, pady=24)
    title, step = (tk.Label(root, background="#17593f", foreground="white") for _ in range(2))
    title.configure(text=heading.replace(". ", ".\n"), font=("Helvetica", 15, "bold"))
    bar = ttk.Progressbar(root, mode="indeterminate", length=420)
    for widget in (title, bar, step):
        widget.pack(pady=8)
    bar.start(15)
    closed = tk.BooleanVar(root)
    root.protocol("WM_DELETE_WINDOW", lambda: closed.set(True))
    worker = threading.Thread(target=run_work)
    worker.start()
    try:
        while worker.is_alive():
            if closed.get():
                raise KeyboardInterrupt
            step.configure(text=steps[-1])
            root.update()
            time.sleep(0.02)
    finally:
        cancel()
        worker.join()
        bar.stop()
        root.destroy()
    if isinstance(outcome[0], Exception):
        raise outcome[0]
    return outcome[0]
