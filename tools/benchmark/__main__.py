"""Run the usual benchmarks, or those named. Linux only: it needs Xvfb, xdotool and /proc."""

import compileall
import os
import sys
import tempfile

from tests.support.display import virtual_screen
from tests.support.games import ROOT

from . import class_book, coach, grading, lab, long_games, programs, window
from .measuring import timed

USUAL = (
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
    grading.hostile,
    grading.pictures,
)
# Each takes minutes, so it runs only when it is named.
LARGE = (grading.grading_3000, class_book.book_3000, programs.programs_300)
BENCHMARKS = {benchmark.__name__: benchmark for benchmark in (*USUAL, *LARGE)}

if unknown := set(sys.argv[1:]) - set(BENCHMARKS):
    sys.exit(f"No benchmark {', '.join(unknown)}. There are: {', '.join(BENCHMARKS)}")
compileall.compile_dir(ROOT / "dicegame", quiet=1)  # as an installation has it
with virtual_screen():
    for benchmark in [BENCHMARKS[name] for name in sys.argv[1:]] or USUAL:
        print(f"### `{benchmark.__name__}`\n\n| Measure | Figure | Limit |\n|---|---|---|")
        with tempfile.TemporaryDirectory() as os.environ["DICEGAME_HOME"]:
            print(f"\nThat took {timed(benchmark):.0f} s.\n", flush=True)
