"""What a student or a teacher finds on coming back to something, or after a slip."""

import csv
import shutil

import pytest

from dicegame.controller.window.places import ToReplay
from dicegame.grading.marks import StudentRow
from dicegame.storage.settings import load_last_code

from ..files.test_hand_ins_1 import ASSIGNMENT, SAMPLES, sheet
from ..support.driver import Driver
from ..support.games import KEYS, new, play_out, write_record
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


def grade(driver, source, *first):
    driver.click("teachers", "grade")
    driver.window.chosen_path = str(source)
    driver.click("choose_folder")
    for step in first:
        step()
    driver.click("grade")
    driver.wait_for("marked")


def type_in(path, student, **cells):
    rows = sheet(path)
    rows[student].update(cells)
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.DictWriter(file, list(rows[student]))
        writer.writeheader()
        writer.writerows(rows.values())


@pytest.fixture
def source(tmp_path):
    (folder := tmp_path / "submissions").mkdir()
    shutil.copy(SAMPLES / "class" / "Ann.jpg", folder)
    return folder


def test_a_regrade_offers_the_same_code_and_class_list(driver, source, tmp_path):
    (roster := tmp_path / "book.csv").write_text("Student,ID,Section,Dice (5)\nAnn,1,7B,\n")

    def fill_in():
        driver.type("code", ASSIGNMENT)
        driver.type("points", "20")
        driver.window.chosen_path = str(roster)
        driver.click("choose_roster")

    grade(driver, source, fill_in)
    grade(later := Driver(), source)
    assert later.app.activity.form.code == ASSIGNMENT
    assert sheet(tmp_path / "submissions - grades" / "import.csv")["Ann"]["Dice (5)"] == "20"
    later.click("no_roster")
    later.wait_for("You have changed the settings")
    later.click("grade")
    later.wait_for("import.csv is removed")


def test_it_never_replaces_a_code_that_has_just_been_typed(driver, source):
    grade(driver, source, lambda: driver.type("code", ASSIGNMENT))
    (later := Driver()).click("teachers", "grade")
    later.type("code", "9VCH-4NKF")
    later.window.chosen_path = str(source)
    later.click("choose_folder")
    assert later.app.activity.form.code == "9VCH-4NKF"


def test_a_second_download_tells_of_the_marks_given_to_the_first(driver, source, tmp_path):
    grade(driver, source)
    type_in(tmp_path / "submissions - grades" / "students.csv", "Ann", override="5")
    grade(Driver(), source)
    grade(later := Driver(), shutil.copytree(source, tmp_path / "submissions (1)"))
    assert later.shows('Your own marks in "submissions - grades" were not used')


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


@pytest.mark.parametrize(
    ("typed", "mark"),
    [
        *((text, "") for text in ("5/10", "2026-05-10 00:00:00", "10-May", "05. Okt", "#DIV/0!")),
        *((text, text) for text in ("7,5", "50%", "EX", "B+", "Level 3")),
    ],
)
def test_a_fraction_or_the_date_made_of_it_is_never_imported(typed, mark):
    row = StudentRow("Ann", "1", "ok", mark="10", override=typed)
    assert (row.final_mark, row.needs_a_look) == (mark, not mark)
