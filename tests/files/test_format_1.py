"""Files as they were first written. Every later release must open them: never remake them."""

import json
import shutil
from pathlib import Path

import pytest

from dicegame.grading.book_file import restore
from dicegame.hand_ins.opening import read_game
from dicegame.storage.record_format import to_record
from dicegame.storage.settings import load_settings
from dicegame.storage.winners import Winners

from ..support.games import DATA, new, play_out
from ..support.school import sheet
from .test_hand_ins_1 import ASSIGNMENT, SAMPLES

FILES = DATA / "format-1"


@pytest.mark.parametrize("name", ["record.json", "screenshot.png"])
def test_a_record_opens_whole(name):
    match, altered, _ = read_game(FILES / name)
    assert (match.state.scores(), match.winners, altered) == ((350, 250), ["Zoë"], False)
    assert match.players == (("Zoë", None), ("Expert", "expert"))
    stored, written = json.loads((FILES / "record.json").read_text()), to_record(match)
    assert all(written[key] == value for key, value in stored.items() if key != "format")


def test_a_game_of_a_match_opens_whole():
    match = read_game(FILES / "match.json")[0]
    assert (match.names, match.series) == (("Bob", "Ann"), (2, (0, 1), 2, 1))


def test_a_save_resumes(dicegame, home):
    shutil.copytree(FILES / "saves", home / "saves")
    out = dicegame("resume", "--text").out
    assert "Round 2 of 13\nBob's turn: 12 boxes to fill\nAnn scores 0 in Yahtzee" in out
    assert "Seed 25" in out and "Hints and undo off" in out


def test_the_winners_store_opens_whole_and_takes_more(dicegame, home):
    home.mkdir()
    shutil.copy(FILES / "winners.sqlite3", home)
    first, second = map(json.loads, dicegame("winners", "--json").out.splitlines())
    assert first == {
        "date": "2026-12-25T05:35:57+00:00",
        "game": "zilch",
        "options": {"bust": "lose"},
        "players": ["Zoë", "Expert"],
        "scores": [350, 250],
        "winners": ["Zoë"],
    }
    assert (second["players"], second["scores"], second["winners"]) == (["李雷"], [1], [])
    Winners(print).enter(play_out(new("balut")))
    leaderboard = Winners(print).leaderboard()
    assert (
        leaderboard.games == 3
        and ("Zoë", 1, 1) in leaderboard.wins
        and ("seven-eleven", {}, "李雷", 1, False) in leaderboard.bests
    )


def test_a_screenshot_still_grades_ok_even_against_an_assignment(dicegame, tmp_path):
    (tmp_path / "class").mkdir()
    shutil.copy(FILES / "screenshot.png", tmp_path / "class")
    code = dicegame("assign", "zilch", "--rule", "bust=lose", "--against", "expert").out.split()[0]
    for flags in ([], ["--assignment", code]):
        assert "1 file: 1 ok." in dicegame("grade", tmp_path / "class", "-o", tmp_path, *flags).out


def test_settings_open(home):
    shutil.copytree(DATA / "settings-1", home)
    assert load_settings()._asdict() == {"sound": True, "motion": False, "whiteboard": False}


def test_what_a_teacher_typed_in_the_sheets_is_carried_over(dicegame, tmp_path):
    """José's was typed and regraded. Bob's was typed over his mark, and has not been read yet."""
    shutil.copytree(DATA / "marks-1", out := tmp_path / "marks")
    flags = ["--assignment", ASSIGNMENT, "--roster", SAMPLES / "roster-cp1252.csv", "--points", 20]
    assert dicegame("grade", SAMPLES / "class", "-o", out, *flags).status == 0
    students = sheet(out / "students.csv")
    assert [students[name]["override"] for name in ("Ann", "Bob", "José")] == ["", "7.5", "4"]
    assert (students["José"]["comment"], students["José"]["seat"]) == (
        "Played it in class",
        "back row",
    )


def test_a_class_book_opens_whole_with_what_was_typed_in_its_sheet(
    driver, dicegame, home, tmp_path
):
    """Di's file was placed at the desk, and Bob's 15 is typed but has not been brought in yet."""
    (home / "classes").mkdir(parents=True)
    shutil.copy(DATA / "book-1" / "CS 115.sqlite3", home / "classes")
    shutil.copytree(DATA / "book-1" / "marks", tmp_path / "Week 1")
    lines = dicegame("book", "CS 115", "--json", "-o", tmp_path).out.splitlines()
    assert [json.loads(line)["marks"]["Week 1"] for line in lines] == [20, 15, "EX", 20]
    assert sheet(tmp_path / "Week 1" / "students.csv")["Ash, Ann"]["comment"] == "Très bien"
    driver.click("teachers", "open:CS 115", "class_list")
    assert driver.shows('Forget "Didi"')
    driver.click("done", "cell:1:2", "replay")
    assert driver.match.names == ("Bob",)


def test_a_backup_of_the_first_format_is_restored_into_an_upgraded_book(dicegame, home, tmp_path):
    (home / "classes").mkdir(parents=True)
    book = Path(shutil.copy(DATA / "book-1" / "CS 115.sqlite3", home / "classes"))
    before = dicegame("book", "CS 115", "--json").out
    flags = ["--class", "CS 115", "--name", "Code", "--programs", "allocated"]
    (tmp_path / "in").mkdir()
    assert dicegame("grade", tmp_path / "in", "-o", tmp_path / "out", *flags).status == 0
    assert dicegame("book", "CS 115", "--json").out != before
    restore(book, Path(shutil.copy(DATA / "book-1" / "CS 115.sqlite3", tmp_path)))
    assert dicegame("book", "CS 115", "--json").out == before


def test_a_class_book_with_programs_opens_whole_and_runs_nothing(driver, dicegame, home, tmp_path):
    """Bob's Phase II is wrong, and his style is typed but has not been brought in yet."""
    (home / "classes").mkdir(parents=True)
    shutil.copy(DATA / "book-2" / "CS 115.sqlite3", home / "classes")
    shutil.copytree(DATA / "book-2" / "marks", tmp_path / "Program 2")
    lines = dicegame("book", "CS 115", "--json", "-o", tmp_path).out.splitlines()
    assert [json.loads(line)["marks"]["Program 2"] for line in lines] == [185, 160, None]
    assert sheet(tmp_path / "Dice game" / "games.csv")["Cole, Cy"]["game"] == "Zilch"
    assert "data:image/png" in (tmp_path / "Program 2/feedback/Bob Birch.html").read_text("utf-8")
    driver.click("teachers", "open:CS 115", "cell:1:2", "showfile:2")
    driver.wait_for("while nobody has lost")
