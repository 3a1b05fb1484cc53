"""Ways through the class book, and what its screens have room for."""

from dicegame.view.fitting import text_width

from ..support.desk import add, set_assignment, set_programs, start_class
from ..support.school import (
    DESIGN,
    NAMES,
    OVER_12,
    code_for,
    crop,
    gradebook,
    played,
    program,
    sent_to_canvas,
)
from ..view.layout import faults


def test_the_class_book_leads_to_the_hand_outs(driver, tmp_path):
    start_class(driver, tmp_path, gradebook(NAMES[:2]))
    driver.click("hand_outs")
    assert type(driver.app.activity).__name__ == "Handouts"


def test_designs_are_counted_apart_and_a_comment_has_room(driver, tmp_path):
    start_class(driver, tmp_path, gradebook(NAMES[:2]))
    set_programs(driver)
    files = sent_to_canvas(NAMES[0], {"a.py": program("phase1_sheet"), "design.py": DESIGN})
    add(driver, tmp_path / "in.zip", files, "Run 1 program and 1 design that")
    driver.click("not_now", "desk")
    assert driver.shows("1 program and 1 design have not been run")
    (comment,) = (field for field in driver.screen.fields if field.action.name == "comment")
    assert comment.rect.w > text_width("Good work, but say who won at the end.", 18)


def test_one_folder_with_two_weeks_work_is_sorted_by_its_codes(driver, tmp_path):
    ann, bob, cy = NAMES[:3]
    start_class(driver, tmp_path, gradebook(NAMES[:3]))
    set_assignment(driver, OVER_12)
    add(driver, tmp_path / "all", {f"{ann}.png": crop(played(ann))})
    driver.click("back")
    set_assignment(driver, pig := code_for("pig"))
    more = {f"{bob}.png": crop(played(bob)), f"{cy}.png": crop(played(cy, code=pig))}
    add(driver, tmp_path / "all", more, outcome="codes of Week 1 and Week 2")
    driver.press("Return")
    assert driver.shows("Week 1: 1 new file") and not faults(driver.screen)
    opened = driver.app.activity.opened
    weeks = [opened.marking(work.key) for work in opened.assignments]
    assert [[r.mark for r in week.results] for week in weeks] == [["10", "10", ""], ["", "", "10"]]
    assert not any(week.looks_needed for week in weeks)


def test_enter_does_not_guess_between_two_equally_likely_students(driver, tmp_path):
    start_class(driver, tmp_path, "Ben Oak\nBen Teak\nCy Cole\n")
    set_assignment(driver, OVER_12)
    add(driver, tmp_path / "in", {"game.png": crop(played("Ben"))})
    driver.click("desk")
    assert driver.shows("Ben Oak") and driver.shows("Ben Teak") and not faults(driver.screen)
    driver.press("Return")
    assert driver.app.activity.name == "choice"
