"""The hand-outs, from the command and from the window."""

import html
import re
import runpy

import pytest

from dicegame.checking.handouts import write_handout
from dicegame.checking.screens import handouts
from dicegame.commands.handout import handout
from dicegame.model.catalogue import CATALOGUE, find_game
from dicegame.model.errors import Refused
from dicegame.presenters.exercise import exercise_for
from dicegame.presenters.lookup import presenter_for

from ..support.games import DATA

WITH_EXERCISES = [game for game in CATALOGUE if exercise_for(game)]


def words_in(brief):
    page = brief.read_text(encoding="utf-8").partition("</style>")[2]
    return " ".join(html.unescape(re.sub(r"<[^>]+>", " ", page)).split())


@pytest.mark.parametrize("game", WITH_EXERCISES, ids=lambda game: game.key)
def test_a_brief_has_the_rules_the_cases_and_a_run(game, tmp_path, capsys):
    brief, starter = write_handout(game, tmp_path)
    words = words_in(brief)
    assert all(rule in words for rule in presenter_for(game).rules(game.game.read_options({})))
    assert re.search(r"Ann's turn .*(wins!|And so on).* Play again", words)
    defined = runpy.run_path(str(starter))
    assert capsys.readouterr().out == f"Welcome to {game.title}!\n"
    for function in exercise_for(game).functions:
        assert function.description in words
        assert len({str(function.answer(*case)) for case in function.examples}) > 1
        for case in function.examples:
            assert function.call(case) in words and defined[function.name](*case) is None


def test_the_table_and_the_run_are_the_models(tmp_path):
    words = words_in(write_handout(find_game("cee-lo"), tmp_path)[0])
    assert "score([3, 5, 4], [3, 2, 4]) 2" in words
    assert "Bob Target: [2] [5] [5] Ann's turn" in words and "Games won: Ann 1, Bob 0" in words


def test_twenty_one_has_the_sheets_runs_and_what_phase_2_needs(tmp_path, capsys):
    brief, starter, *others = write_handout(find_game("twenty-one"), tmp_path)
    assert [path.name for path in others] == [*(f"{n}.gif" for n in range(7)), "graphics.py"]
    for number in (1, 2):
        assert " ".join((DATA / f"sample-run-{number}.txt").read_text().split()) in words_in(brief)
    assert "Player 1 reaches exactly 21 4 P 6 5 6 2 P 3 1 21, 6 2, 2 Player 2" in words_in(brief)
    assert runpy.run_path(str(starter))["pass_or_roll"]("Ann") is None


def test_writing_again_restores_but_never_replaces(tmp_path, capsys):
    pig = find_game("pig")
    brief, starter = write_handout(pig, tmp_path)
    brief.unlink()
    assert handout(pig, tmp_path) == 0 and brief.exists()
    assert str(tmp_path) in capsys.readouterr().out
    brief.unlink()
    starter.write_text("# mine")
    with pytest.raises(Refused, match=r"would replace your own starter\.py"):
        handout(pig, tmp_path)
    assert starter.read_text() == "# mine" and not brief.exists()


@pytest.fixture
def opened(driver, monkeypatch):
    """Shows the screen. Returns the list of what it has opened on the desktop."""
    paths = []
    monkeypatch.setattr(handouts, "reveal", paths.append)
    driver.app.show(handouts.Handouts(driver.app))
    driver.settle()
    return paths


def test_the_window_writes_the_chosen_game_and_opens_its_brief(driver, opened, tmp_path):
    driver.click("game:seven-eleven", "write")  # the dialog is cancelled
    assert not opened and driver.shows("later_throw(dice, point)")
    driver.window.chosen_path = str(tmp_path)
    driver.press("w")
    assert opened == [tmp_path / "seven-eleven hand-out" / "brief.html"] and opened[0].exists()
    opened[0].write_text("mine")
    driver.press("w")
    assert len(opened) == 1 and driver.shows("would replace")
    driver.press("Escape")
    assert driver.shows("Welcome!")


def test_the_window_writes_every_game_at_once(driver, opened, tmp_path):
    driver.window.chosen_path = str(tmp_path)
    driver.click("write_all")
    assert len(list(opened[0].glob("*/brief.html"))) == len(WITH_EXERCISES) + 1


def test_the_sample_runs_are_stepped_through(driver, opened):
    driver.click("sample_runs")
    assert driver.shows("Who is player 2? Tim") and not driver.shows("Round 1")
    driver.click("next")
    assert driver.shows("Bob passed the roll") and driver.shows("Bob 0 Total 2 Passes")
    driver.press("2", "Right", "space", "Next")
    assert driver.shows("(R)oll? X Invalid response") and driver.shows("Sam 9 Total 3 Passes")
    driver.press("End", "Right")
    assert driver.shows("Tom won!") and driver.shows("Tom Wins")
    driver.press("Left")
    assert driver.shows("Turn 10 of 11") and not driver.shows("Wins")
    driver.press("Home", "Left", "Escape")
    assert driver.shows("Hand-outs")
