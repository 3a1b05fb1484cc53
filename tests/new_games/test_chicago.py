"""docs/adding-a-game.md, followed to the letter in a copy of the project."""

import csv
import json
import re
import shutil
import subprocess
import sys

import pytest

from ..support.games import ROOT

MANUAL = (ROOT / "docs" / "adding-a-game.md").read_text(encoding="utf-8")
FILES = dict(re.findall(r"`(dicegame/\S+chicago.py)`.*?```python\n(.*?)```", MANUAL, re.DOTALL))
RULES, PRESENTER = FILES
# Ann hits 2 and 12, and Bob hits 7.
DICE = "1,1,1,2," + "1,1,1,1," * 4 + "1,1,3,4," + "1,1,1,1," * 4 + "6,6,1,1"
PLAY = ["play", "chicago", "--text", "--players", "Ann,Bob"]

IN_THE_WINDOW = """
from tests.support.driver import RealDriver, hurry
from tests.view.layout import cut_short, faults
hurry(setattr)
driver = RealDriver()
for action in ("game:chicago", "start", "play", "hint"):
    assert faults(driver.screen) + cut_short(driver.screen) == []
    driver.click(action)
driver.wait_for("it is your only move")
driver.play_out()
assert faults(driver.screen) + cut_short(driver.screen) == []
driver.click("screenshot", "review")
driver.wait_for("No odds for this game")
"""


@pytest.fixture
def copy(tmp_path):
    for folder in ("dicegame", "assets", "tests/support", "tests/view"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    (tmp_path / "tests" / "__init__.py").touch()
    (tmp_path / RULES).write_text(FILES[RULES])
    (line,) = re.findall(r"^Listing\(.*", MANUAL, re.MULTILINE)
    catalogue = tmp_path / "dicegame" / "model" / "catalogue.py"
    without = catalogue.read_text().replace(f"    {line}\n", "")  # a reader may have added it
    (tmp_path / PRESENTER).unlink(missing_ok=True)
    catalogue.write_text(without.replace("),\n)\n", f"),\n    {line}\n)\n"))
    return tmp_path


def run(copy, *arguments, typed=""):
    command = [sys.executable, *([] if arguments[0] == "-c" else ["-m", "dicegame"]), *arguments]
    done = subprocess.run(command, cwd=copy, input=typed, capture_output=True, text=True)
    assert not done.stderr
    return done.stdout


def test_it_is_about_thirty_lines():
    assert len(FILES[RULES].splitlines()) <= 32


def test_it_plays_in_the_console_and_resumes(copy):
    out = run(copy, *PLAY, "--dice", DICE, typed="r\n" * 13 + "quit\n")
    assert "hitting it scores it" in " ".join(out.split()) and "Round 7\nBob's turn" in out
    assert "Ann wins!" in run(copy, "resume", "--text", typed="auto\n")
    assert json.loads(run(copy, "winners", "--json"))["scores"] == [14, 7]


def test_it_plays_in_the_window_and_its_screenshot_is_graded(copy, x_display, home):
    run(copy, "-c", IN_THE_WINDOW)
    assert "1 ok" in run(copy, "grade", home / "screenshots", "-o", "marks", "--game", "chicago")
    with (copy / "marks" / "grades.csv").open(encoding="utf-8-sig") as file:
        (row,) = csv.DictReader(file)
    assert (row["game"], row["best_moves"]) == ("chicago", "none | none")


def test_it_gets_odds_alone_and_an_honest_none_for_two(copy):
    for names in ("A", "AB"):
        record = {"format": 1, "game": "chicago", "players": list(names), "seed": 1, "moves": []}
        (copy / names).write_text(json.dumps(record))
    alone, two = map(json.loads, run(copy, "hint", "A", "AB", "--json").splitlines())
    assert (alone["measure"], alone["values"]) == ("score", {"roll": pytest.approx(7)})
    assert (two["exact"], two["values"]) == (False, {}) and "too many positions" in two["no_odds"]


def test_its_presenter_gives_it_words_of_its_own(copy):
    (copy / PRESENTER).write_text(FILES[PRESENTER])
    out = run(copy, *PLAY, "--dice", DICE, typed="r\nr\nquit\n")
    for sentence in ("and scores 2!", "makes 3, and the target was 2.", "roll for a total of 3"):
        assert sentence in out
