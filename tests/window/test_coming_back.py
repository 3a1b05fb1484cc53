"""What a student or a teacher finds on coming back to something, or after a slip."""

import shutil

import pytest

from dicegame.controller.window.places import ToReplay
from dicegame.storage.settings import load_last_code

from ..files.test_hand_ins_1 import ASSIGNMENT, SAMPLES
from ..support.driver import Driver
from ..support.games import KEYS, new, play_out, write_record
from ..support.school import sheet, type_in
from ..view.layout import cut_short, faults


def enter_code(driver, code=ASSIGNMENT):
    driver.type("code", code)
    driver.click("go")


def test_a_refusal_goes_once_the_slip_is_mended(driver):
    enter_code(driver, ASSIGNMENT[:-1])
    assert driver.app.notices.current
    enter_code(driver)
    assert not driver.app.notices.current and driver.shows(f"Assignment {ASSIGNMENT}")
    driver.click("count:2")
    driver.type("name:0", "Ann")
    driver.click("start")
    assert driver.app.notices.current and driver.focus == "name:1"


def test_an_assignments_code_leads_back_to_an_earlier_try(driver):
    enter_code(driver)
    assert "earlier_try" not in driver.actions
    driver.type("name:0", "Léa")
    driver.click("start", "play", "menu")
    enter_code(later := Driver())
    assert later.shows("Resume Léa's game") and faults(later.screen) + cut_short(later.screen) == []
    later.click("earlier_try")
    later.play_out()
    enter_code(last := Driver())
    assert last.shows("Léa's result")
    last.click("earlier_try")
    assert last.match.id == later.match.id and last.shows("Ready to hand in")
    enter_code(other := Driver(), "9VCH-4NKF")
    assert "earlier_try" not in other.actions


def test_the_last_assignment_that_was_set_is_shown_again(driver):
    driver.click("teachers", "assign", "game:zilch", "back")
    (later := Driver()).click("teachers", "assign")
    assert load_last_code() in later.texts and later.shows("Zilch  ·")


def test_the_players_of_a_resumed_game_are_offered_the_next(driver):
    driver.sit(new("pig", ["Reds", "Blues"]))
    driver.click("menu", "game:bunco")
    assert [field.text for field in driver.screen.fields][:2] == ["Reds", "Blues"]


@pytest.mark.parametrize("key", [KEYS[0], "yahtzee"])
def test_a_replays_buttons_stay_where_they_are(driver, tmp_path, key):
    driver.app.go(ToReplay(write_record(tmp_path / "g.json", play_out(new(key)))))
    driver.settle()
    at_the_result = driver.centre("previous")
    assert faults(driver.screen) == []
    driver.click("previous")
    assert driver.centre("previous") == at_the_result and faults(driver.screen) == []


@pytest.fixture
def source(tmp_path):
    (folder := tmp_path / "submissions").mkdir()
    shutil.copy(SAMPLES / "class" / "Ann.jpg", folder)
    return folder


def test_a_sheet_that_stayed_open_through_a_regrade_loses_no_mark(dicegame, source, tmp_path):
    command = "grade", source, "-o", tmp_path / "marks", "--roster", SAMPLES / "roster.xlsx"
    dicegame(*command)
    type_in(students := tmp_path / "marks" / "students.csv", "Bob", mark="5")
    still_open = students.read_bytes()
    dicegame(*command)
    students.write_bytes(still_open)
    type_in(students, "José", mark="6")
    dicegame(*command)
    assert [row["override"] for row in sheet(students).values()] == ["", "5", "", "6"]


def test_set_up_offers_a_half_played_game_and_says_how_to_play_alone(driver):
    driver.click("game:twenty-one")
    assert driver.shows("On your own?") and "earlier_try" not in driver.actions
    driver.type("name:0", "mia")
    driver.click("start", "play")
    assert not driver.shows("Mia")
    tomorrow = Driver()
    tomorrow.click("game:pig")
    assert "earlier_try" not in tomorrow.actions
    driver.click("menu")
    tomorrow.click("back", "game:twenty-one")
    assert tomorrow.shows("Resume mia's game") and not faults(tomorrow.screen)
    tomorrow.click("earlier_try")
    assert len(tomorrow.match.steps) == 1 and not tomorrow.match.played_on


def test_the_checker_remembers_its_file_while_the_file_is_there(driver, tmp_path):
    (file := tmp_path / "mine.py").write_text("")
    driver.window.chosen_path = str(file)
    driver.click("program", "choose", "menu", "program")
    assert (
        driver.shows("Check mine.py") and not faults(driver.screen) + cut_short(driver.screen)[1:]
    )
    file.unlink()
    driver.click("menu", "program")
    assert not driver.shows("mine.py")
