"""Checking students' programs: one beside check50, and a class's."""

import os
import random
import shutil
import subprocess
import sys
from functools import partial
from pathlib import Path
from statistics import median

from dicegame.checking.check import check
from dicegame.checking.program import read_program
from dicegame.checking.scenarios import SHEET_PASSES, scenarios
from dicegame.checking.supplies import supplies
from dicegame.grading.batch import Programs, Settings, grade
from dicegame.grading.marking_key import FIRST_SHEET
from dicegame.grading.reading import Watcher
from tests.checking.slips import PROGRAMS
from tests.support import school

from .class_book import made_up_class
from .measuring import Figures, alone, memory, report, report_in, timed

RUNS = 3
WITH_SET_DICE = """
import random, runpy, sys
dice = map(int, sys.argv[1])
random.randint = lambda low, high: next(dice)
runpy.run_path("phase1_sheet.py")
"""
ONE_CHECK = """
@check50.check()
def game_{number}():
    {title!r}
    check50.include("set_dice.py")
    game = check50.run({command!r})
    for answer in {answers!r}:
        game.stdin(answer)
    game.stdout({ending!r}).exit(0)
"""


def write_check50_checks(folder: Path) -> None:
    """The same ten games, in which check50 looks only for each prompt and the winner."""
    checks = ["import check50"]
    for number, game in enumerate(scenarios(SHEET_PASSES, has_window=False)):
        turns = game.turns()
        dice = "".join(str(turn.die) for turn in turns if turn.die)
        typed = [answer for turn in turns if turn.typed for answer in (*turn.invalid, turn.typed)]
        checks.append(
            ONE_CHECK.format(
                number=number,
                title=game.title,
                command=f"{sys.executable} set_dice.py {dice}",
                answers=[*game.names, *typed],
                ending=f"{game.names[game.winner()]} won!",
            )
        )
    school.put(folder / "__init__.py", "\n".join(checks))
    school.put(folder / "set_dice.py", WITH_SET_DICE)
    school.put(folder / ".cs50.yml", "check50: true\n")


def cpu_time(command: list[str], folder: Path) -> float:
    """Returns the median seconds of processor time, for a command that must succeed."""
    costs = []
    for _ in range(RUNS):
        before = os.times()
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
        costs.append(sum(os.times()[2:4]) - sum(before[2:4]))
    return median(costs)


def one_program() -> None:
    for phase in (1, 2):
        seconds = [
            timed(partial(check, read_program(path)))
            for path in sorted(PROGRAMS.glob(f"phase{phase}*.py"))
        ]
        programs = f"{len(seconds)} Phase {'I' * phase} programs"
        report_in("s", f"The median of {programs}", median(seconds), 1)
        report_in("s", f"The slowest of {programs}", max(seconds), 1)
    top = Path(os.environ["DICEGAME_HOME"])
    school.put(top / "work" / "phase1_sheet.py", (PROGRAMS / "phase1_sheet.py").read_text())
    command = [str(Path(sys.executable).with_name("dicegame")), "check", "phase1_sheet.py"]
    ours = cpu_time(command, top / "work")
    if not shutil.which("check50"):
        report_in("s", "CPU for `dicegame check`", ours)
        report("CPU for check50", "not measured, as it is not on the `PATH`")
        return
    write_check50_checks(top / "checks")
    theirs = cpu_time(["check50", "--dev", str(top / "checks")], top / "work")
    report_in("s", "CPU for check50", theirs)
    report_in("×", "CPU for `dicegame check`, against check50", ours / theirs, 1)


def grade_programs(folder: str) -> Figures:
    """Returns the seconds from the download to the sheets and pages, and the parent's peak."""
    top = Path(folder)
    settings = Settings(
        roster=top / "roster.csv", class_name="CS 115", name="Code", programs=Programs(FIRST_SHEET)
    )
    seconds = timed(lambda: grade(top / "submissions.zip", top / "marks", settings, Watcher()))
    return seconds, memory("VmHWM")


def class_of_programs(students: int, limit: int) -> None:
    """No two programs are the same. Every fifth student has slips, and every other one GIFs."""
    top = Path(os.environ["DICEGAME_HOME"], "download")
    names, gradebook = made_up_class(students, random.Random(1))
    files: dict[str, bytes] = {}
    for number, name in enumerate(names):
        own = school.both_phases(name, number) | (supplies() if number % 2 else {})
        if number % 5 == 4:
            own |= {f"phase{n}.py": school.slipped(f"phase{n}_sheet", name) for n in (1, 2)}
        files |= {school.canvas_name(name, file, id_=1000 + number): own[file] for file in own}
    school.put(top / "roster.csv", gradebook)
    school.put(top / "submissions.zip", files)
    (first, peak), (again, peak_again) = (alone(grade_programs, str(top)) for _ in range(2))
    report_in("s", f"{students} students, from download to pages", first, limit)
    report_in("s", "The same download again", again)
    report_in("MiB", "Peak memory of the parent process", max(peak, peak_again), 300)


def programs() -> None:
    class_of_programs(30, 60)


def programs_300() -> None:
    class_of_programs(300, 600)
