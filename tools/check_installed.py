"""Proves that an installed copy has all its parts: `python tools/check_installed.py PROGRAM`.

PROGRAM is the `dicegame` command or the standalone app. A windowed app on Windows may print
nothing, so each step is judged by its exit status and by the files that it writes.
"""

import argparse
import csv
import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

DATA = Path(__file__).resolve().parent.parent / "tests" / "data"
SAMPLES = DATA / "hand-ins-1"
CLASS = ["Ann", "Bob", "Zoë", "José"]
KIT = ["design2.py", "phase1.py", "phase2.py", "graphics.py", *(f"{n}.gif" for n in range(7))]
STRATEGY = 'def strategy(turn_total):\n    return "hold" if turn_total >= 20 else "roll"\n'
GREEDY = "import statistics\nrows = []\nwhile True:\n    rows.append(b'x' * 2**22)\n"
MAX_SECONDS = 90  # for one step; a virus scanner can make an app's first start slow


class Failed(Exception):
    pass


class TimedOut(Failed):
    pass


class NotTried(Exception):
    pass


class Trial:
    """Runs the program under test in an empty folder."""

    def __init__(self, program: str, folder: Path) -> None:
        self.program, self.folder, self.home = program, folder, folder / "home"

    def start(self, *command: str | Path) -> subprocess.Popen[str]:
        # With PYTHONPATH set, the program could import missing parts from elsewhere.
        variables = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
        return subprocess.Popen(
            command,
            cwd=self.folder,
            env={**variables, "DICEGAME_HOME": str(self.home)},
            stdin=subprocess.PIPE,  # pipes, as under Wine 8 Python cannot start with files
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
            start_new_session=True,  # so that its children can be ended with it
        )

    def run(self, *arguments: str | Path) -> None:
        process = self.start(self.program, *arguments)
        try:
            output, _ = process.communicate(timeout=MAX_SECONDS)
        except subprocess.TimeoutExpired:
            raise TimedOut(f"it had not finished after {MAX_SECONDS} seconds") from None
        finally:
            end(process)
        if process.returncode:
            raise Failed(f"it ended with status {process.returncode}. {output.strip()}")

    def written(self, name: str) -> Path:
        if not (path := self.folder / name).is_file() or not path.stat().st_size:
            raise Failed(f"{name} was not written")
        return path

    def sheet(self, name: str) -> list[dict[str, str]]:
        with self.written(name).open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))


def end(process: subprocess.Popen[str]) -> None:
    if process.poll() is not None:
        return
    if sys.platform != "win32":
        os.killpg(process.pid, signal.SIGTERM)  # which lets Xvfb tidy up
        with suppress(subprocess.TimeoutExpired):
            process.wait(5)
    process.kill()  # on Windows, killing pip's launcher also ends its Python
    process.wait()


def window(trial: Trial) -> None:
    """Checks that the window opens, by waiting for a computer to finish a game in it."""
    command, has_screen = [trial.program, "play", "balut", "--players", "computer:easy"], True
    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        if has_screen := bool(shutil.which("xvfb-run")):
            # xvfb-run would leave its default auth file behind when killed.
            auth_option = f"--auth-file={trial.folder / 'xauthority'}"
            command = [
                "xvfb-run",
                "--auto-servernum",
                auth_option,
                "-s",
                "-screen 0 1366x768x24",
                *command,
            ]
    winners = trial.home / "winners.sqlite3"
    winners.unlink(missing_ok=True)
    process = trial.start(*command)
    output, deadline = "", time.monotonic() + MAX_SECONDS
    try:
        while process.returncode is None and time.monotonic() < deadline:
            if winners.exists():  # stdin is closed, so a game in the console would now exit
                deadline = min(deadline, time.monotonic() + 2)
            with suppress(subprocess.TimeoutExpired):
                output, _ = process.communicate(timeout=0.1)
        is_open = process.returncode is None
    finally:
        end(process)
    if is_open and winners.exists():
        return
    # The program looks for tkinter first, and only then for a display.
    if not has_screen and "there is no display" in output:
        raise NotTried("tkinter is there, but there is no display and no xvfb-run")
    raise Failed(" ".join(["no game was played in a window.", *output.strip().splitlines()[:1]]))


def screenshot(trial: Trial) -> None:
    trial.run("screenshot", DATA / "format-1" / "record.json", "-o", "table.png")
    trial.run("replay", trial.written("table.png"))


def hand_in(name: str) -> Callable[[Trial], None]:
    def step(trial: Trial) -> None:
        (source := trial.folder / f"only {name}").mkdir()
        shutil.copy(SAMPLES / "class" / name, source)
        trial.run("grade", source, "-o", f"marks for {name}")
        rows = trial.sheet(f"marks for {name}/grades.csv")
        if [(row["status"], row["evidence"]) for row in rows] != [("ok", "code")]:
            raise Failed(" ".join(f"{name} is {row['status']}: {row['reason']}" for row in rows))

    return step


def roster(name: str) -> Callable[[Trial], None]:
    def step(trial: Trial) -> None:
        out = f"marks for {name}"
        trial.run("grade", SAMPLES / "class", "-o", out, "--roster", SAMPLES / name, "--quick")
        if (names := [row["student"] for row in trial.sheet(f"{out}/students.csv")]) != CLASS:
            raise Failed(f"its names were read as {names}")
        trial.written(f"{out}/grades.xlsx")
        trial.written(f"{out}/index.html")

    return step


def kit(trial: Trial) -> None:
    trial.run("kit", "-o", "kit")
    for name in KIT:
        trial.written(f"kit/{name}")


def programs(trial: Trial) -> None:
    (trial.folder / "greedy.py").write_text(GREEDY, encoding="utf-8")
    for name, status in (("kit/phase1", "passed"), ("kit/phase2", "passed"), ("greedy", "failed")):
        trial.run("check", f"{name}.py", "-o", f"{name} checked", "--gradescope", "results.json")
        trial.written(f"{name} checked/index.html")
        first = json.loads(trial.written("results.json").read_bytes())["tests"][0]
        if first["status"] != status or first["score"] != first["max_score"] * (status == "passed"):
            raise Failed(f"{name}.py: {first['output']}")
    trial.run("handout", "pig", "-o", "hand-out")
    trial.written("hand-out/brief.html")


def duel(trial: Trial) -> None:
    (trial.folder / "mine.py").write_text(STRATEGY, encoding="utf-8")
    trial.run("lab", "duel", "pig", "mine.py", "at:25", "--games", "100")


def tournament(trial: Trial) -> None:
    for name, strategy in (("Ann", "at:20"), ("Bob", "at:25")):
        trial.run("lab", "export", "pig", strategy, "--name", name, "-o", f"pig/{name}.strategy")
    trial.run("lab", "tournament", "pig", "-o", "standings")
    if (entries := len(trial.sheet("standings/standings.csv"))) != 2:
        raise Failed(f"the standings have {entries} rows, not 2")
    trial.written("standings/index.html")


def no_errors(trial: Trial) -> None:
    if (log := trial.home / "errors.log").exists():
        raise Failed(log.read_text(encoding="utf-8"))


STEPS = {
    "The window": window,
    "A screenshot": screenshot,
    "The code in a JPEG": hand_in("Ann.jpg"),
    "The code in a PDF": hand_in("Bob.pdf"),
    "The code in a HEIC": hand_in("Zoe.heic"),
    "An .xlsx roster": roster("roster.xlsx"),
    "A cp1252 roster": roster("roster-cp1252.csv"),
    "The kit": kit,
    "Students' programs": programs,
    "A .py strategy's duel": duel,
    "A tournament": tournament,
    "No errors logged": no_errors,
}


def failures_of(program: Path) -> list[str]:
    """Runs every step and prints its result. Returns the names of the failed steps."""
    failures = []
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        trial = Trial(os.path.abspath(program), Path(folder))
        has_hung = False
        for name, step in STEPS.items():
            try:
                if has_hung:  # probably waiting at a startup error dialog
                    raise NotTried("an earlier step never ended")
                step(trial)
                verdict = "ok"
            except NotTried as reason:
                verdict = f"NOT TRIED: {reason}"
            except (Failed, OSError) as reason:
                verdict = f"FAILED: {reason}"
                failures.append(name)
                has_hung = isinstance(reason, TimedOut)
            # In ASCII, as a Windows pipe cannot carry every letter.
            print(f"{name:23} {verdict}".encode("ascii", "backslashreplace").decode(), flush=True)
    return failures


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", metavar="PROGRAM")
    name = parser.parse_args().program
    if (program := shutil.which(name)) is None:
        parser.error(f"{name} is not a program")
    return 1 if failures_of(Path(program)) else 0


if __name__ == "__main__":
    sys.exit(main())
