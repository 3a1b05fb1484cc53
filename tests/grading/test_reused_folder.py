"""One plain folder that students hand in to, week after week."""

import pytest

from ..support.desk import (
    add,
    marks,
    set_assignment,
    set_programs,
    set_tournament,
    start_class,
)
from ..support.school import DESIGN, NAMES, OVER_12, PIG, crop, entry, gradebook, played
from ..view.layout import cut_short, faults

ANN, BOB, CY = NAMES[:3]
QUESTION = "Is all of this for Week 2?"


def picture(name, code=OVER_12):
    return {f"{name}.png": crop(played(name, code=code))}


def strategy(name, threshold=8):
    return {f"{name} {threshold}.strategy": entry(name, threshold)}


@pytest.fixture
def hand_in(driver, tmp_path):
    start_class(driver, tmp_path, gradebook([ANN, BOB, CY]))

    def hand_in(files, outcome=QUESTION):
        add(driver, tmp_path / "shared", files, outcome)
        if outcome == QUESTION:
            assert not faults(driver.screen) and not cut_short(driver.screen)
        else:
            driver.click("back")

    return hand_in


def who_has_marks(driver):
    return [[name for name, mark in marks(driver, week).items() if mark] for week in (0, 1)]


def test_games_are_sorted_by_their_codes_and_can_all_be_taken_out(driver, hand_in):
    set_assignment(driver, OVER_12)
    hand_in(picture(ANN), "marked")
    set_assignment(driver, PIG)
    hand_in(picture(BOB) | picture(CY, PIG))
    assert driver.shows(f"{BOB}.png has the code of Week 1")
    driver.press("Return")
    assert driver.shows(f"{BOB}.png went to Week 1") and not faults(driver.screen)
    assert who_has_marks(driver) == [[ANN, BOB], [CY]]
    driver.click("take_out")
    assert who_has_marks(driver) == [[ANN], []]


@pytest.mark.parametrize(
    ("set_one", "work"),
    [
        (lambda driver: set_tournament(driver, "over-12"), strategy),
        (lambda driver: set_assignment(driver, OVER_12), picture),
    ],
)
@pytest.mark.parametrize(
    ("answer", "expected"), [("Return", [[ANN, BOB], [CY]]), ("answer:1", [[ANN, BOB, CY], []])]
)
def test_when_two_weeks_are_alike_enter_gives_the_new_files_to_the_open_one(
    driver, hand_in, set_one, work, answer, expected
):
    set_one(driver)
    hand_in(work(ANN) | work(BOB), "marked")
    set_one(driver)
    hand_in(work(CY))
    assert driver.shows('2 files in "shared" were handed in for Week 1 already')
    assert driver.shows(f"1 file is new: {CY}")
    (driver.press if answer == "Return" else driver.click)(answer)
    assert who_has_marks(driver) == expected


def test_old_pictures_stay_out_of_a_tournament(driver, hand_in):
    set_assignment(driver, OVER_12)
    hand_in(picture(ANN) | picture(BOB), "marked")
    set_tournament(driver, "over-12")
    hand_in(strategy(CY))
    driver.press("Return")
    assert who_has_marks(driver) == [[ANN, BOB], [CY]] and driver.shows("Export the marks")


def test_old_pictures_stay_out_of_a_programs_assignment(driver, hand_in):
    set_assignment(driver, OVER_12)
    hand_in(picture(ANN), "marked")
    set_programs(driver)
    hand_in({f"{CY}/design2.py": DESIGN})
    driver.press("Return", "Escape")
    book = driver.app.activity.book
    assert [f.name for f in book.arrivals(2).values()] == [f"{CY}/design2.py"]


def test_a_strategy_that_came_early_is_not_left_over(driver, hand_in):
    set_assignment(driver, OVER_12)
    hand_in(picture(ANN) | strategy(CY), "marked")
    set_tournament(driver, "over-12")
    hand_in({})
    driver.press("Return")
    assert who_has_marks(driver) == [[ANN], [CY]]


def test_a_folder_with_nothing_new_adds_nothing(driver, hand_in):
    set_tournament(driver, "over-12")
    hand_in(strategy(ANN), "marked")
    set_tournament(driver, "over-12")
    hand_in({})
    assert driver.shows("No file is new")
    driver.press("Return")
    assert driver.shows("Nothing was added") and who_has_marks(driver) == [[ANN], []]
