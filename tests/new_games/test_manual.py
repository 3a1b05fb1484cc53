"""docs/adding-a-game.md, followed to the letter."""

import csv
import json
import re
import shutil
import subprocess
import sys
import textwrap

import pytest

from dicegame.games import KEYS
from dicegame.storage.folders import saved_games
from dicegame.storage.winners import Winners
from dicegame.view.shapes import Code

from ..support.games import ROOT
from ..view.layout import cut_short, faults

MANUAL = (ROOT / "docs" / "adding-a-game.md").read_text(encoding="utf-8")
THREES, CHICAGO = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)


@pytest.fixture
def play(dicegame, tmp_path):
    def run(source, *flags, typed=(), encoding="utf-8"):
        (tmp_path / "threes.py").write_text(source, encoding=encoding)
        flags = "--text", "--players", "Ann,Bob", *flags
        return dicegame("play", tmp_path / "threes.py", *flags, typed=typed)

    return run


def test_the_folders_in_games_are_the_catalogue():
    folders = {file.parent.name for file in ROOT.glob("dicegame/games/*/rules.py")}
    assert folders == {key.replace("-", "_") for key in KEYS}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_kept_dice_stay_kept_and_a_lowest_score_of_0_wins(play, encoding):
    dice = "3,6,6,6,6, 3,3,6,6, 3,3, 6,6,6,6,6"
    moves = ["roll", "keep a", "keep b c", "roll", "stay", "n"]
    run = play(THREES, "--dice", dice, typed=moves, encoding=encoding)
    assert (run.status, run.err) == (0, "") and "Lowest wins: Ann's 0 beats Bob's 30." in run.out
    assert "not saved or graded" in run.out and not Winners(print).results()


def test_a_game_of_ones_own_does_not_promise_to_resume(play):
    assert "it cannot be resumed" in play(THREES, typed=["roll", "quit"]).out
    assert saved_games() == []


def test_it_can_be_played_again(play):
    run = play(THREES, typed=[*["roll", "stay"] * 2, "y", "", "", "", *["roll", "stay"] * 2, "n"])
    assert run.status == 0 and run.out.count("Games won so far") == 2


def test_a_game_in_rounds(play):
    # Ann hits 2 and 12, and Bob hits 7.
    dice = "1,1,1,2," + "1,1,1,1," * 4 + "1,1,3,4," + "1,1,1,1," * 4 + "6,6,1,1"
    out = play(CHICAGO, "--dice", dice, typed=["auto", "n"]).out
    assert "hitting it scores it" in " ".join(out.split()) and "Ann's 14 beats Bob's 7" in out


@pytest.mark.parametrize(
    ("right", "wrong", "said"),
    [
        ("sum(face for", "sum(fase for", "line 24: NameError: name 'fase' is not defined"),
        ("def score(self):", "def score(self)", "line 23: SyntaxError"),
        ("import STAY,", "import STAYS,", "line 3: ImportError"),
        ("return sum(", "return 0.5 * sum(", "line 23: score must return a whole number"),
        ("return ()", "return", "line 18: choices must return a tuple"),
        ("*keep_some", "keep_some", "line 18: choices must return a tuple"),
        ("self.just_thrown", "self.dice", "line 18: keep_some takes the dice's places"),
        ("return replace(", "replace(", "line 15: land must return a turn"),
        ("[Threes()]", "[Threes]", "line 27: each turn must be made with brackets"),
        ("one_turn_each([Threes()] * players)", "Threes()", "line 27: start must return"),
        ("(STAY, *keep_some(self.just_thrown))", "self.end()", "line 21: AttributeError"),
        ("def score", "def scores", "line 28: TypeError: Can't instantiate"),
        ("@dataclass(frozen=True)", "", "line 16: TypeError"),
        ("def choices", "def choises", "line 18: choises looks like a misspelling of choices"),
        ("lowest_wins", "lowest_win", "lowest_win looks like a misspelling of lowest_wins"),
        ("return sum(", "sum(", "line 23: score never gives a number"),
        ("super().land(faces)", "self", "line 15: land must start from"),
        ("(STAY, *keep_some(self.just_thrown))", "(STAY, 'flip')", 'carries out the move "flip"'),
        ("(STAY,", "('Flip',", 'line 18: write the move "Flip" in lower case'),
        ("(STAY,", "('hint',", '"hint" is a command already'),
        ("super().land(faces), ", "super().land(faces), dice=(7,) * 5, ", "from 1 to 6, not 7"),
        ("throws: int", "throws", "field needs its type"),
        ("dice_count = 5", "", "threes.py: Threes needs a dice_count"),
        ("GAME =", "game =", "threes.py: the file must end with"),
        ("GAME = Game(start)", "exit()", "line 31: SystemExit"),
    ],
)
def test_a_mistake_is_shown_with_its_file_and_line(play, right, wrong, said):
    run = play(THREES.replace(right, wrong))
    assert run.status == 1 and said in run.err and "threes.py" in run.err
    assert len(run.err.splitlines()) == 1


def test_a_move_of_ones_own_is_announced(play):
    (method,) = re.findall(r"```py\n(.*?)```", MANUAL, re.DOTALL)
    source = THREES.replace("(STAY, *", "('flip', *")
    source = source.replace("    def score", textwrap.indent(method, "    ") + "\n    def score")
    out = play(source, "--dice", "6,6,6,6,4", typed=["roll", "flip", "quit"]).out
    assert "Ann chose Flip" in out and "Ann scores 4" in out and "[1]" in out


@pytest.mark.parametrize(
    ("wrong", "said"),
    [("return replace(self, target", "must make a new turn"), ("Chicago(target", "never gives")],
)
def test_a_mistake_in_next_turn(play, wrong, said):
    source = CHICAGO.replace("return Chicago(target", wrong)
    assert said in play(source.replace("import dataclass", "import dataclass, replace")).err


def test_a_game_that_never_ends_is_a_mistake(play):
    run = play(CHICAGO.replace("self.target < 12", "True"))
    assert run.status == 1 and "line 18: the game never ends" in run.err


RARE_MISTAKE = THREES.replace("return sum(", "return 0 // (self.dice != (6,) * 5) + sum(")


def test_a_mistake_that_shows_only_in_mid_game(play):
    run = play(RARE_MISTAKE, "--dice", "6,6,6,6,6", typed=["roll"])
    assert run.status == 1 and "threes.py, line 24: ZeroDivisionError" in run.err


def open_in_window(driver, path, source):
    path.write_text(source)
    driver.window.chosen_path = str(path)
    driver.click("open")


def test_open_in_the_menu_plays_it(driver, tmp_path, dicegame):
    open_in_window(driver, tmp_path / "threes.py", THREES.replace("face for", "fase for"))
    assert driver.shows("There is a mistake in your game") and driver.shows("line 24")
    (tmp_path / "threes.py").write_text(THREES)
    driver.click("answer:1", "start", "play", "pick:0", "play")
    driver.wait_for_person()
    assert driver.shows("Locked") and driver.shows("not saved or graded")
    assert faults(driver.screen) + cut_short(driver.screen) == []
    driver.play_out()
    assert faults(driver.screen) + cut_short(driver.screen) == []
    assert not any(isinstance(shape, Code) for shape in driver.screen.shapes)
    driver.click("screenshot")
    assert "no record" in dicegame("replay", *driver.app.notices.current.folder.iterdir()).err
    driver.click("dismiss", "next_game", "play", "menu")
    assert saved_games() == [] and "resume" not in driver.actions


def test_the_window_shows_a_mistake_in_mid_game(driver, tmp_path):
    open_in_window(driver, tmp_path / "threes.py", RARE_MISTAKE)
    driver.click("start")
    driver.match.dice_source.script = (6,) * 5
    driver.click("play")
    assert driver.shows("There is a mistake in your game") and driver.shows("ZeroDivisionError")


def test_a_file_that_a_record_or_a_download_names_is_never_run(dicegame, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (folder := tmp_path / "class").mkdir()
    (folder / "mine.py").write_text("open('ran', 'w')")
    record = {"format": 1, "game": "class/mine.py", "players": ["Ann"], "seed": 1, "moves": []}
    (folder / "game.json").write_text(json.dumps(record))
    assert "no game called" in dicegame("resume", folder / "game.json", "--text").err
    dicegame("grade", folder, "-o", "marks")
    assert not (tmp_path / "ran").exists()


def test_it_can_be_made_part_of_the_package(tmp_path):
    for folder in ("dicegame", "assets"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    games = tmp_path / "dicegame" / "games"
    (games / "my_threes").mkdir()
    (games / "my_threes" / "rules.py").write_text(THREES)
    constants = re.findall(r'`(T\w+ = ".*?")`', MANUAL)
    (games / "my_threes" / "__init__.py").write_text("\n".join(constants))
    listed = (games / "__init__.py").read_text().replace('",\n)', '",\n"my-threes",\n)', 1)
    (games / "__init__.py").write_text(listed)

    def run(*arguments, typed=""):
        command = [sys.executable, "-m", "dicegame", *arguments]
        done = subprocess.run(command, cwd=tmp_path, input=typed, capture_output=True, text=True)
        assert not done.stderr

    run("play", "my-threes", "--text", "--players", "Ann", typed="roll\nquit\n")
    run("resume", "--text", typed="stay\nscreenshot\nn\n")
    run("grade", "home/screenshots", "-o", "marks")
    with (tmp_path / "marks" / "grades.csv").open(encoding="utf-8-sig") as file:
        (row,) = csv.DictReader(file)
    assert (row["game"], row["status"]) == ("my-threes", "ok")
