"""Play together in the Zelle window, on a virtual screen."""

import csv
import random
import subprocess
import sys
import time

from dicegame.model.dice_source import DiceSource
from dicegame.together.screens.setup import open_together

from ..support.display import xdotool
from ..support.games import ROOT
from ..support.school import NAMES, gradebook, put, sortable
from ..window.test_monkey import EVENTS, SAMPLED_EVENTS, meddle_harmlessly, no_other_programs  # noqa: F401
from ..window.test_real_window import x_click
from .playing import at_table


def rows_of_the_sheet(home):
    (path,) = home.glob("screenshots/together-*.csv")
    return list(csv.reader(path.read_text(encoding="utf-8-sig").splitlines()))


def test_a_class_of_30_plays_five_rounds_with_real_taps_drags_and_keys(real, home):
    """Each row of five sits at its own total: by a drag, by taps, or with everyone else."""
    stops, names = (4, 8, 12, 16, 20, 20), list(map(sortable, sorted(NAMES)))
    at_table(real, names=names, seed=11)
    dice, expected = iter(DiceSource(11).take(0, 99)), [[] for _ in names]

    def key(name):
        xdotool("key", name)
        real.flush()

    for _ in range(5):
        total, kept = 0, {}
        while len(kept) < len(stops):
            key("r")
            total = 0 if (die := next(dice)) == 1 else total + die
            for row, stop in enumerate(stops):
                if row in kept or 0 < total < stop:
                    continue
                kept[row], taps = total, [f"tap:{5 * row + n}" for n in range(5)]
                if total and row in (0, 2, 3):
                    first, last = real.on_screen(taps[0]), real.on_screen(taps[-1])
                    xdotool("mousemove", *first, "mousedown", 1, "mousemove", *last, "mouseup", 1)
                    real.flush()
                for tap in taps * bool(total and row == 1):
                    x_click(real, tap)
                if total and row == 5:
                    key("s")
        for student, scores in enumerate(expected):
            scores.append(kept[student // 5])
        key("Return")
    assert rows_of_the_sheet(home)[1:] == [
        [name, str(sum(scores)), *map(str, scores)]
        for name, scores in zip(names, expected, strict=True)
    ]
    assert real.shows(f"1st {max(map(sum, expected))} points")
    for heading in ("Where is the best", "stop is 20 or 21", "On the same dice"):
        key("Return")
        assert real.shows(heading)


def test_typing_names_one_after_another(real):
    x_click(real, "together")
    x_click(real, "namefield:0")
    for name in ("Ann", "Bob"):
        xdotool("type", f"{name}\r")
        real.flush()
    xdotool("key", "Return")
    real.flush()
    assert real.app.activity.game.names == ("Ann", "Bob")


def test_the_command_is_killed_and_resume_finishes_its_game(x_display, home, tmp_path):
    roster = put(tmp_path / "class.csv", gradebook(NAMES[:2]))

    def press_until(arguments, keys, is_done):
        with subprocess.Popen([sys.executable, "-m", "dicegame", *arguments], cwd=ROOT) as game:
            try:
                deadline = time.monotonic() + 60
                while not is_done():
                    assert game.poll() is None and time.monotonic() < deadline
                    xdotool("mousemove", 900, 500, "key", *keys)
                    time.sleep(0.1)
            finally:
                game.kill()

    def has_bust():
        return any(b'[4, 5, 1], "sat' in path.read_bytes() for path in home.glob("together/*.json"))

    command = ["together", "pig", "--roster", roster, "--rounds", "2", "--dice", "4,5,1,1"]
    press_until(command, ["r"], has_bust)
    press_until(["resume"], ["Return", "r"], lambda: not list(home.glob("together/*.json")))
    assert rows_of_the_sheet(home)[1:] == [[sortable(name), "0", "0", "0"] for name in NAMES[:2]]


def test_a_monkey_cannot_break_play_together(real, home, tmp_path, monkeypatch):
    paths = [put(tmp_path / "class.csv", gradebook(NAMES[:7])), put(tmp_path / "a.csv", b"\0")]
    chooser, seen = random.Random(EVENTS), set()
    monkeypatch.setattr(real.window, "ask_path", lambda *question: str(chooser.choice(paths)))
    for event in range(SAMPLED_EVENTS // 4):
        if event % 50 == 0:
            key, names = chooser.choice(["pig", "over-12"]), NAMES[: chooser.choice([0, 2, 5])]
            at_table(real, key=key, names=names, rounds=2, title=str(event), dice=(3,))
            real.press("r")
        elif event % 50 == 20:
            real.press(*["r", "s", "Return"] * chooser.choice([0, 2]))
        elif event % 50 == 35:
            real.app.to_menu()
            real.app.show(open_together(real.app))
            real.settle()
        seen.add(type(real.app.activity).__name__)
        meddle_harmlessly(real, chooser, home)
    real.app.to_menu()
    assert {"ClassTable", "ClassResult", "ClassSetup", "UnfinishedGames"} <= seen
