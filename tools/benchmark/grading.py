"""Grading a class."""

import contextlib
import io
import os
from pathlib import Path

from dicegame.cli import main
from tests.support.games import KEYS, new, play_out
from tests.support.pictures import write_screenshot

from .measuring import Figures, alone, memory, report, timed


def grade_time(folder: str, *flags: str) -> Figures:
    with contextlib.redirect_stdout(io.StringIO()) as said:
        seconds = timed(lambda: main(["grade", folder, "-o", f"{folder}-grades", *flags]))
    assert " ok." in said.getvalue(), said.getvalue()
    return seconds, memory("VmHWM")


def grading() -> None:
    """300 different games, of all sixteen kinds. The 3,000 are ten copies of them."""
    home = Path(os.environ["DICEGAME_HOME"])
    for n in range(300):
        match = play_out(new(KEYS[n % len(KEYS)], seed=n), n)
        write_screenshot(home / "class" / "0" / f"{n}.png", match)
    small, peak = alone(grade_time, str(home / "class"), "--quick")
    figure = f"{small:.1f} s, {peak:.0f} MiB"
    report("Grading 300, --quick", figure, "10 s, 150 MiB", small < 10 and peak < 150)
    rated, peak = alone(grade_time, str(home / "class"))
    report("Grading 300 and rating every decision", f"{rated:.1f} s, {peak:.0f} MiB", "")
    for copy in range(1, 10):
        (home / "class" / str(copy)).mkdir()
        for file in (home / "class" / "0").iterdir():
            os.link(file, home / "class" / str(copy) / file.name)
    large, peak = alone(grade_time, str(home / "class"), "--quick")
    figure = f"{large:.0f} s, {peak:.0f} MiB; {large / small:.1f}x"
    report("Grading 3,000, --quick", figure, "about 10x", large / small < 12)
