"""The first run: making the private environment, with its progress in view."""

import os
import re
import shutil
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from .environment import READY, homes, prefix, python_in
from .tell import TITLE

WELCOME = "Setting up Dice Games. This happens once, and takes about a minute."
NO_VENV = (
    "This Python cannot make a private environment. On Debian or Ubuntu, run "
    "`sudo apt install python3-venv python3-tk`, then start the game again."
)
NO_DOWNLOAD = (
    "Dice Games could not download what it needs. The first start needs the internet: check the "
    "connection, then start the game again. For computers with none, see docs/installing.md."
)
NO_ROOM = "Dice Games has nowhere to install what it needs: the disk is full or read-only."
ABANDONED_AFTER = 3600  # seconds; a younger unfinished folder may be another copy's, at work


class SetupFailed(Exception):
    pass


class Installer:
    def __init__(self, wanted: list[str], report: Callable[[str], None]) -> None:
        self._wanted, self._report = wanted, report
        self._process: subprocess.Popen[str] | None = None
        self._cancelled = False

    def install(self) -> str:
        """Returns the new environment's folder."""
        if find_spec("ensurepip") is None:
            raise SetupFailed(NO_VENV)
        folder = self._new_folder()
        try:
            self._report("Making a private environment")
            self._run([sys.executable, "-m", "venv", str(folder)], NO_VENV)
            pip = ["-m", "pip", "install", "--disable-pip-version-check", "--no-input", "--no-user"]
            patience = ["--retries", "2", "--timeout", "30"]
            self._run([python_in(str(folder)), *pip, *patience, *self._wanted], NO_DOWNLOAD)
            (folder / READY).touch()
        except BaseException:
            self.cancel()
            shutil.rmtree(folder, ignore_errors=True)
            raise
        return str(folder)

    def cancel(self) -> None:
        self._cancelled = True
        if self._process:
            self._process.kill()
            self._process.wait()

    def _new_folder(self) -> Path:
        for home in map(Path, homes()):
            with suppress(OSError):
                folder = home / (prefix(self._wanted) + os.urandom(3).hex())
                folder.mkdir(parents=True)
                for other in home.glob("????????-??????"):
                    old = other.stat().st_mtime < time.time() - ABANDONED_AFTER
                    if old and not (other / READY).exists():
                        shutil.rmtree(other, ignore_errors=True)
                return folder
        raise SetupFailed(NO_ROOM)

    def _run(self, command: list[str], failure: str) -> None:
        if self._cancelled:
            raise SetupFailed(failure)
        # With PYTHONPATH set, pip would take packages found there for installed ones.
        variables = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        self._process = subprocess.Popen(
            command,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
            env=variables,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        last = ""
        for line in self._process.stdout or ():
            last = line.strip() or last
            if line.startswith("Collecting "):
                self._report(f"Fetching {re.split('[<>=]', line.split()[1])[0]}")
            elif line.startswith("Installing collected"):
                self._report("Installing")
        if self._process.wait():
            raise SetupFailed(f"{NO_ROOM if 'No space' in last else failure}\n({last[:200]})")


def install(wanted: list[str], in_window: bool) -> str:
    steps = [WELCOME]

    def report(step: str) -> None:
        steps.append(step)
        _say(f"  {step}")

    _say(WELCOME)
    installer = Installer(wanted, report)
    return (in_window and _install_in_window(installer, steps)) or installer.install()


def _say(text: str) -> None:
    if sys.stderr is not None:
        print(text, file=sys.stderr, flush=True)


def _install_in_window(installer: Installer, steps: list[str]) -> str | None:
    """None if there can be no window. Closing it cancels the set-up."""
    try:
        import tkinter as tk
        from tkinter import ttk

        root = tk.Tk()
    except Exception:  # no tkinter, or no display
        return None
    outcome: list[str | Exception] = []

    def work() -> None:
        try:
            outcome.append(installer.install())
        except Exception as error:
            outcome.append(error)

    root.title(TITLE)
    root.configure(background="#17593f", padx=32, pady=24)
    heading, step = (tk.Label(root, background="#17593f", foreground="white") for _ in range(2))
    heading.configure(text=WELCOME.replace(". ", ".\n"), font=("Helvetica", 15, "bold"))
    bar = ttk.Progressbar(root, mode="indeterminate", length=420)
    for widget in (heading, bar, step):
        widget.pack(pady=8)
    bar.start(15)
    closed = tk.BooleanVar(root)
    root.protocol("WM_DELETE_WINDOW", lambda: closed.set(True))
    worker = threading.Thread(target=work)
    worker.start()
    try:
        while worker.is_alive():
            if closed.get():
                raise KeyboardInterrupt
            step.configure(text=steps[-1] if len(steps) > 1 else "")
            root.update()
            time.sleep(0.02)
    finally:
        installer.cancel()
        worker.join()
        bar.stop()
        root.destroy()
    if isinstance(outcome[0], Exception):
        raise outcome[0]
    return outcome[0]
