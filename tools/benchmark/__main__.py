"""Run every benchmark, or those named. Linux only: it needs Xvfb, xdotool and /proc."""

import compileall
import os
import sys
import tempfile

from tests.support.display import virtual_screen
from tests.support.games import ROOT

from . import class_book, coach, grading, lab, long_games, programs, window
from .measuring import report

BENCHMARKS = {
    benchmark.__name__: benchmark
    for benchmark in (
        window.start,
        window.clicks,
        window.relayout,
        window.waiting,
        window.growth,
        window.winners,
        long_games.long,
        coach.yahtzee,
        coach.hints,
        lab.lab,
        grading.grading,
        class_book.book,
        programs.one_program,
        programs.programs,
        programs.programs_300,
        grading.hostile,
        grading.pictures,
    )
}

if unknown := set(sys.argv[1:]) - set(BENCHMARKS):
    sys.exit(f"No benchmark {', '.join(unknown)}. There are: {', '.join(BENCHMARKS)}")
compileall.compile_dir(ROOT / "dicegame", quiet=1)  # as an installation has it
report("Measure", "Figure", "Target")
with virtual_screen():
    for name in sys.argv[1:] or BENCHMARKS:
        with tempfile.TemporaryDirectory() as os.environ["DICEGAME_HOME"]:
            BENCHMARKS[name]()
