"""A beginner's strategy, and a beginner's mistakes."""

import json
import subprocess
import sys
import time

import pytest

from dicegame.lab import duel, programs, spellings, supervision
from dicegame.model.errors import Refused

from ..support.games import ROOT

AT_20 = 'def strategy(turn_total):\n    return "hold" if turn_total >= 20 else "roll"\n'


@pytest.fixture
def run(dicegame, tmp_path, monkeypatch):
    monkeypatch.setattr(supervision, "MAX_ANSWER_SECONDS", 0.3)

    def with_file(source, encoding="utf-8", apart=True):
        if not apart:  # starting a process takes half a second
            monkeypatch.setattr(sys, "path", sys.path.copy())
            monkeypatch.setattr(
                spellings, "run_program", lambda arena, path, _: programs.run_here(arena, path)
            )
        (tmp_path / "mine.py").write_text(source, encoding=encoding)
        return dicegame("lab", "duel", "pig", tmp_path / "mine.py", "--json")

    return with_file


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_first_strategy_is_two_lines(run, encoding):
    assert json.loads(run(AT_20, encoding, apart=False).out)["score"] == pytest.approx(8.141795)


@pytest.mark.parametrize(
    ("source", "parts"),
    [
        ("def strategy(turn_total)\n    return 1", ["line 1", "cannot read", "missing colon"]),
        ("def strategy():\nreturn 1", ["line 2", "same number of spaces"]),
        ("def strategy(turn_total):\n    return roll", ["line 2", "NameError", "in quotes"]),
        (
            'def strategy(turn_total):\n    1 / (7 - turn_total)\n    return "roll"',
            ["line 2", "when turn_total is 7"],
        ),
        (
            'def strategy(turn_total):\n    if turn_total < 9:\n        return "roll"',
            ["returned nothing, when turn_total is 9"],
        ),
        ("def strategy(score):\n    return True", ["returned True", '"roll", "hold" or "stay"']),
        ('def strategy(turntotal):\n    return "roll"', ["line 1", "Did you mean turn_total?"]),
        ('def strategy():\n    return input("Roll? ")', ["line 2", "asked for input"]),
        ("name = input()", ["line 1", "asked for input"]),
        (
            "def strategy(turn_total):\n    while turn_total > 3:\n        pass\n    return 'roll'",
            ["loop that never ends", "turn_total is 4"],
        ),
        ("while True:\n    print(1)", ["loop that never ends"]),
        ("def play():\n    return 'roll'", ["no function called strategy, only play"]),
        ("import sys\ndef strategy():\n    sys.exit()", ["line 3", "Use return"]),
        ("import os\nos._exit(3)", ["brought Python down"]),
        (
            "import random\ndef strategy():\n    return random.choice(['roll', 'hold'])",
            ["two different answers"],
        ),
    ],
)
def test_a_mistake_is_explained(run, source, parts):
    told = run(source, apart=source.startswith(("import os", "name = input", "while True")))
    assert (told.status, told.out, told.err.count("\n")) == (1, "", 1)
    assert all(part in told.err for part in ["mine.py", *parts]), told.err


def test_a_stray_print_is_pointed_out_and_spoils_nothing(run):
    told = run(AT_20.replace("    return", "    print(turn_total)\n    return"))
    assert "mine.py, line 2: what it prints is not shown" in told.err
    assert json.loads(told.out)["score"] == pytest.approx(8.141795)


def test_a_program_that_cannot_be_interrupted_is_ended(run, monkeypatch):
    monkeypatch.setattr(supervision, "MAX_TOTAL_SECONDS", 1)
    monkeypatch.setattr(programs, "SPARE_SECONDS", 0.5)
    assert "never finished" in run("import time\ntime.sleep(600)").err


def test_a_function_names_its_parameters_in_any_order_and_is_asked_only_real_choices():
    asked = set()

    def strategy(other_score, limit=9, *, first, total):
        asked.add((first, other_score, total))
        return " Stay" if total >= limit else "roll"

    assert duel("over-12", strategy, "at:8") == duel("over-12", "at:9", "at:8")
    seats = [(True, 0), *((False, score) for score in range(13))]
    assert asked == {(*seat, total) for seat in seats for total in range(1, 12)}


def test_in_python_too_an_endless_loop_is_refused_and_a_print_is_a_warning(monkeypatch, capsys):
    monkeypatch.setattr(supervision, "MAX_ANSWER_SECONDS", 0.3)

    def endless():
        while True:
            pass

    with pytest.raises(Refused, match="loop that never ends"):
        duel("pig", endless)
    with pytest.warns(UserWarning, match="take the print out"):
        duel("pig", lambda: print("hello") or "hold")
    assert capsys.readouterr().out == ""


def test_a_program_that_has_held_a_duel_can_still_be_profiled():
    program = (
        "import cProfile; from dicegame.lab import duel; duel('over-12', lambda: 'stay'); "
        "print(cProfile.Profile().runcall(lambda: 'done'))"
    )
    run = subprocess.run([sys.executable, "-c", program], cwd=ROOT, capture_output=True, timeout=30)
    assert run.stdout.strip() == b"done"


CLOSING_THE_WINDOW = """
import sys, time
from pathlib import Path
from dicegame.controller.window.thinking import Job
from dicegame.lab import duel
Job(lambda job: duel("pig", sys.argv[1]))
while not Path(sys.argv[1] + ".log").exists():
    time.sleep(0.01)
"""
SLOW = """
import time
def strategy(turn_total):
    with open(__file__ + ".log", "a") as log:
        log.write(".")
    time.sleep(0.02)
    return "hold"
"""


def test_a_slow_strategy_ends_when_the_program_does(tmp_path):
    (file := tmp_path / "slow.py").write_text(SLOW)
    subprocess.run([sys.executable, "-c", CLOSING_THE_WINDOW, file], cwd=ROOT, check=True)
    time.sleep(0.1)
    written = (tmp_path / "slow.py.log").read_text()
    time.sleep(0.3)
    assert (tmp_path / "slow.py.log").read_text() == written
