"""Making the private environment."""

import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from .environment import LACKING, READY, finished, homes, prefix, python_in
from .failures import NO_ROOM, SetupFailed, pip_failure, venv_failure
from .inventory import take_inventory
from .progress import Report, with_progress

__all__ = ["REPAIRING", "UPDATING", "WELCOME", "SetupFailed", "install", "top_up"]

WELCOME = "Setting up Dice Games. This happens once, and takes about a minute."
UPDATING = "Updating Dice Games. This happens once, and takes about a minute."
REPAIRING = "Some files of Dice Games are damaged. Fetching them again takes about a minute."
TOPPING_UP = "Fetching the parts of Dice Games that could not be had before."
PIP = "-m pip install --disable-pip-version-check --no-input --no-user --retries 2 --timeout 30"
ABANDONED_AFTER = 3600  # seconds; another process may still be installing into a newer folder


def install(
    wanted: list[str], in_window: bool, optional: Sequence[str] = (), heading: str = WELCOME
) -> str:
    """Returns a new environment's folder. Deletes older environments with the same requirements."""
    damaged, installer = finished(prefix(wanted)), Installer()
    folder = with_progress(
        heading,
        lambda report: installer.make(wanted, optional, report),
        installer.cancel,
        in_window,
    )
    for other in damaged:
        with suppress(OSError):
            Path(other, READY).unlink()  # first, since Windows will not remove a file in use
            shutil.rmtree(other)
    return folder


def top_up(folder: str, in_window: bool) -> str:
    """Retry installing the missing optional packages. Returns `folder`."""
    installer, lacking = Installer(), Path(folder, LACKING)
    lacking.touch()  # delays the next retry by a day, even if this attempt fails

    def work(report: Report) -> str:
        installer.add_optional(Path(folder), lacking.read_text("utf-8").splitlines(), report)
        take_inventory(folder)
        return folder

    return with_progress(TOPPING_UP, work, installer.cancel, in_window)


class Installer:
    def __init__(self) -> None:
        self._process: subprocess.Popen[str] | None = None
        self._cancelled = False

    def cancel(self) -> None:
        self._cancelled = True
        self._stop()

    def _stop(self) -> None:
        if self._process:
            self._process.kill()
            self._process.wait()

    def make(self, wanted: list[str], optional: Sequence[str], report: Report) -> str:
        """Returns the new folder. Tries each home, as a USB stick or a long path may fail."""
        failure = SetupFailed(NO_ROOM)
        for home in map(Path, homes()):
            if folder := _new_folder(home, wanted):
                try:
                    self._build(folder, wanted, optional, report)
                    return str(folder)
                except SetupFailed as error:
                    failure = error
                finally:
                    self._stop()
                    if not (folder / READY).exists():
                        shutil.rmtree(folder, ignore_errors=True)
                if not failure.may_work_elsewhere:
                    break
        raise failure

    def _build(
        self, folder: Path, wanted: list[str], optional: Sequence[str], report: Report
    ) -> None:
        report("Making a private environment")
        self._run([sys.executable, "-m", "venv", str(folder)], report, venv_failure)
        needed = [name for name in wanted if name not in optional]
        self._pip(folder, ["--prefer-binary", *needed], report)
        self.add_optional(folder, optional, report)
        take_inventory(str(folder))
        (folder / READY).touch()

    def add_optional(self, folder: Path, optional: Sequence[str], report: Report) -> None:
        """Install the optional packages together or, if that fails, one by one. Wheels only."""

        def try_install(*names: str) -> bool:
            with suppress(SetupFailed):
                self._pip(folder, ["--only-binary=:all:", *names], report)
                return True
            return False

        has_all = not optional or try_install(*optional)
        if lacking := [name for name in optional if not (has_all or try_install(name))]:
            report(f"Going on without {', '.join(map(_package_name, lacking))}")
            (folder / LACKING).write_text("\n".join(lacking), "utf-8")
        else:
            (folder / LACKING).unlink(missing_ok=True)

    def _pip(self, folder: Path, arguments: list[str], report: Report) -> None:
        self._run([python_in(str(folder)), *PIP.split(), *arguments], report, pip_failure)

    def _run(
        self, command: list[str], report: Report, failure: Callable[[str], SetupFailed]
    ) -> None:
        if self._cancelled:
            raise InterruptedError
        # With PYTHONPATH set, pip would treat the packages on that path as already installed.
        variables = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        try:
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
        except OSError as error:
            raise failure(str(error)) from None
        output = ""
        for line in self._process.stdout or ():
            output += line
            if line.startswith("Collecting "):
                report(f"Fetching {_package_name(line.split()[1])}")
            elif line.startswith("Installing collected"):
                report("Installing")
        if self._process.wait():
            raise failure(output)


def _package_name(requirement: str) -> str:
    return re.split("[<>=~!;]", requirement)[0]


def _new_folder(home: Path, wanted: list[str]) -> Path | None:
    folder = home / (prefix(wanted) + os.urandom(3).hex())
    try:
        folder.mkdir(parents=True)
    except OSError:
        return None
    for other in home.glob("????????-??????"):
        with suppress(OSError):
            old = other.stat().st_mtime < time.time() - ABANDONED_AFTER
            if old and not (other / READY).exists():
                shutil.rmtree(other)
    return folder
