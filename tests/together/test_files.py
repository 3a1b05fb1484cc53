"""What Play together stores, and its command."""

import json
import os
import random
import shutil
import subprocess
import sys
import time

import pytest

from dicegame.model.errors import Refused
from dicegame.storage.folders import class_games_folder
from dicegame.together.files import load_game, save_game, save_path, write_scores
from dicegame.together.game import ClassGame

from ..support.driver import Driver
from ..support.games import DATA, ROOT
from .playing import at_table, plan, play, played

SAMPLES = DATA / "together-1"

WRITER = """
from dicegame.together.files import *
from tests.together.playing import plan, play
while True:
    game = ClassGame(plan(names=map(str, range(60))))
    for student in range(60):
        if not game.round.dice:
            game.roll()
        game.tap(student)
        save_game(game)
        print(student + 1, flush=True)
    write_scores(game)
"""


def test_the_sheet_keeps_text_as_text_and_replaces_nothing():
    game = played([4, 9, 99], names=["=Ann", "Birch, Bob", "Zoë"], dice=(4, 5, 1, 1), rounds=2)
    first, second = write_scores(game), write_scores(game)
    assert first.name == f"together-{time.strftime('%Y-%m-%d')}.csv" != second.name
    assert first.read_text(encoding="utf-8-sig").splitlines() == [
        "student,total,round 1,round 2",
        "'=Ann,4,4,0",
        '"Birch, Bob",9,9,0',
        "Zoë,0,0,0",
    ]


def test_format_1_opens_whole_and_plays_on_with_the_same_dice(driver, home):
    shutil.copytree(SAMPLES, home, dirs_exist_ok=True)
    driver.app.to_menu()
    driver.click("resume", "goon:0")
    game = driver.app.activity.game
    assert (game.plan.title, game.names) == ("CS 115", ("Ash, Ann", "Bob", "Zoë"))
    assert (game.totals(), game.round.dice, game.round.standing) == ([4, 9, 0], (6, 2), [1, 2])
    assert play(game, [4, 9, 99]).rounds == played([4, 9, 99], dice=(4, 5, 1, 6, 2)).rounds
    driver.click("menu", "together", "new_game")
    assert driver.shows("4 here") and driver.shows("Di")
    driver.click("last_result")
    assert driver.app.activity.game.totals() == [16, 21, 12]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2}, "newer"),
        ({"names": None}, "damaged"),
        ({"game": "yahtzee"}, "not Yahtzee"),
        ({"rounds": 10**9}, "rounds"),
        ({"played": [{"dice": [6], "sat_after": [0, 0, 0]}]}, "damaged"),
        ({"played": [{"dice": [4], "sat_after": [0, 0, 0, 1]}]}, "damaged"),
        ({"played": [{"dice": [4], "sat_after": [7, 0, 0]}]}, "damaged"),
    ],
)
def test_a_changed_save_is_refused_with_its_cause(change, cause):
    save_game(game := ClassGame(plan(dice=(4,))))
    path = save_path(game)
    path.write_text(json.dumps(json.loads(path.read_bytes()) | change))
    with pytest.raises(Refused, match=cause):
        load_game(path)


def test_a_damaged_save_is_named_and_is_replaced_only_when_asked(driver):
    class_games_folder().mkdir(parents=True)
    save_path(ClassGame(plan())).write_text("{")
    driver.click("together")
    assert driver.shows("Passed over")
    with pytest.raises(AttributeError):
        at_table(driver)
    assert driver.shows("cannot be read") and save_path(ClassGame(plan())).read_text() == "{"


def test_every_tap_survives_a_crash(driver):
    game = at_table(driver, dice=(4, 5))
    driver.click("roll", "tap:0", "roll", "tap:2")
    after = Driver()
    after.click("resume", "goon:0")
    assert after.app.activity.game.rounds == game.rounds
    after.click("tap:2")
    assert after.shows("2 standing, 1 seated")


def test_killing_it_while_it_saves_loses_at_most_the_tap_being_written(home):
    """DICEGAME_KILLS=300 makes a long run of it."""
    chooser = random.Random(1)
    for _ in range(int(os.environ.get("DICEGAME_KILLS", 8)) // 2):
        command = [sys.executable, "-c", WRITER]
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as writer:
            taps = [writer.stdout.readline() for _ in range(chooser.randint(55, 65))]
            writer.kill()
            saved = int([*taps, *writer.stdout][-1])
        (path,) = class_games_folder().glob("*.json")
        assert 60 - len(load_game(path).round.standing) in (saved, saved % 60 + 1)
    sheets = [path.read_bytes() for path in (home / "screenshots").glob("*.csv")]
    assert {sheet.count(b"\n") for sheet in sheets if sheet} == {61}


def test_if_the_scores_cannot_be_written_the_game_is_kept_until_they_are(driver, home):
    game = at_table(driver, dice=(4,), rounds=1)
    driver.press("r", "s")
    (home / "screenshots").write_text("in the way")
    driver.press("Return")
    assert driver.shows("could not be saved") and save_path(game).exists()
    (home / "screenshots").unlink()
    driver.click("dismiss", "save")
    assert list(home.glob("screenshots/together-*.csv")) and not save_path(game).exists()


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        (["yahtzee"], 2, "Pig or Over 12"),
        (["pig", "--rounds", "0"], 2, "1 to 20 rounds"),
        (["pig", "--dice", "7"], 2, "7"),
        (["pig", "--roster", "none.csv"], 1, "none.csv"),
        (["pig", "--roster", "one.csv"], 1, "one.csv: this game is for 2 to 60 players, not 1"),
    ],
)
def test_the_command_refuses_before_a_window_opens(
    dicegame, tmp_path, monkeypatch, arguments, status, cause
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "one.csv").write_text("Ann\n")
    run = dicegame("together", *arguments)
    assert run.status == status and cause in run.err
