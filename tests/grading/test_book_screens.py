"""Ways through the class book, and what its screens have room for."""

from dicegame.view.fitting import text_width

from ..support.desk import add, set_assignment, set_programs, start_class
from ..support.school import (
    DESIGN,
    NAMES,
    OVER_12,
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


def test_enter_does_not_guess_between_two_equally_likely_students(driver, tmp_path):
    start_class(driver, tmp_path, "Ben Oak\nBen Teak\nCy Cole\n")
    set_assignment(driver, OVER_12)
    add(driver, tmp_path / "in", {"game.png": crop(played("Ben"))})
    driver.click("desk")
    assert driver.shows("Ben Oak") and driver.shows("Ben Teak") and not faults(driver.screen)
    driver.press("Return")
    assert driver.app.activity.name == "choice"


def test_namesakes_are_told_apart_in_the_book_at_the_desk_and_in_their_pages(driver, tmp_path):
    start_class(driver, tmp_path, "Name,ID\nLee Larch,s11\nLee Larch,s12\nCy Cole,s13\n")
    set_assignment(driver, OVER_12)
    names = ["Lee Larch (s11)", "Lee Larch (s12)", "Cy Cole"]
    assert set(names) <= set(driver.texts)
    add(driver, tmp_path / "in", {"Lee Larch.png": crop(played("Lee Larch"))})
    driver.click("desk")
    assert set(names) <= set(driver.texts) and driver.shows("fits more than one student")
    driver.click("reply:1", "export", "write")
    driver.wait_for("The files are written")
    pages = {page.stem: page.read_text("utf-8") for page in tmp_path.glob("*/feedback/*")}
    assert {name: "10 out of 10" in page for name, page in pages.items()} == dict(
        zip(names, [False, True, False], strict=True)
    )
