"""Ways through the class book, and what its screens have room for."""

from dicegame.view.fitting import text_width

from ..support.desk import add, set_programs, start_class
from ..support.school import DESIGN, NAMES, gradebook, program, sent_to_canvas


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
