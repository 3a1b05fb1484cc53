"""The class book's screens: every kind of question, by mouse and by keys."""

import shutil
import threading
from datetime import datetime

import pytest

from dicegame.grading import reading
from dicegame.grading.classes import path_of
from dicegame.grading.screens import export
from dicegame.model.errors import Refused
from dicegame.view.paint.pieces import Viewport
from dicegame.view.shapes import Photo
from dicegame.view.window.events import Resized

from ..support.desk import add, choose, marks, set_assignment, start_class, type_at_desk
from ..support.driver import Driver
from ..support.games import DATA
from ..support.school import (
    NAMES,
    OVER_12,
    PIG,
    canvas_name,
    code_for,
    crop,
    from_canvas,
    gradebook,
    played,
    put,
    sheet,
    type_in,
)
from ..support.sites import Canvas, Moodle
from ..view.layout import cut_short, faults

ANN, BOB, CY, DI, EVE, FAY = SIX = NAMES[:6]


@pytest.fixture
def book(driver, tmp_path):
    """The class book, with one assignment."""
    start_class(driver, tmp_path, gradebook(SIX, {"Week 1 (501)": 20, "Essay (502)": 5}))
    set_assignment(driver, OVER_12)
    return driver


@pytest.fixture
def desk(book, tmp_path):
    def open_with(files):
        add(book, tmp_path / "in.zip", files)
        book.click("desk")
        return book

    return open_with


def sound(driver):
    if "dismiss" in driver.actions:
        driver.click("dismiss")
    assert faults(driver.screen) == []
    assert [
        text
        for text in cut_short(driver.screen)
        if text.split()[0] not in ("Choose", "Someone", "Move…", "Change…", "Add", "Reading…")
    ] == []
    return True


def test_whose_is_it_and_the_nickname_is_good_next_week(desk, tmp_path):
    driver = desk({"IMG_0412.png": crop(played("Fifi"))} | from_canvas(SIX[:5]))
    assert driver.shows("Fay Fern, who has nothing in yet") and sound(driver)
    assert any(isinstance(shape, Photo) for shape in driver.screen.shapes)
    driver.press("Return")
    assert driver.shows("Nothing needs a look") and marks(driver)[FAY] == "20"
    driver.press("Control-z")
    assert driver.shows("Whose is this picture?") and marks(driver)[FAY] == ""
    driver.press("Return", "Escape")
    set_assignment(driver, PIG)
    add(driver, tmp_path / "IMG_7.png", crop(played("fifi", code=PIG)))
    assert marks(driver)[FAY] == "10"
    driver.click("back", "class_list", "forget:6")
    assert (marks(driver, 0)[FAY], marks(driver)[FAY]) == ("20", "")


def test_someone_else_with_a_typed_mark_and_then_nobodys(desk):
    driver = desk({"a.png": crop(played("Zz")), "b.png": crop(played("Yy"))})
    type_at_desk(driver, "mark", "7")
    driver.press("Return", "Return")
    assert driver.shows("Whose is it?")  # Enter alone picks nobody
    driver.type("find", "dal")
    assert sound(driver)
    driver.press("Return")
    driver.click("reply:0")
    assert marks(driver) == dict.fromkeys(SIX, "") | {DI: "7"}
    assert driver.shows("Nothing needs a look") and driver.shows("Nobody's (1)")


def test_a_partner_is_one_click_from_the_same_mark(desk):
    driver = desk({canvas_name(ANN): crop(played(ANN, BOB))})
    assert marks(driver)[BOB] == "" and driver.shows("Credit as a partner, with 20")
    driver.click("reply:0")
    assert marks(driver)[BOB] == "20" and driver.shows("Nothing needs a look")


def test_copies_are_compared_replayed_and_marked_by_keys_alone(desk):
    picture = crop(played("Me"))
    driver = desk({canvas_name(name): picture for name in (ANN, BOB)})
    for action, words in (
        ("compare", "very same file"),
        ("replay", "Play on"),
        ("enlarge", "go back"),
    ):
        while driver.focus != action:
            driver.press("Tab")
        driver.press("Return")
        assert (
            driver.screen.shapes and (action == "replay" or driver.shows(words)) and sound(driver)
        )
        driver.press("Escape")
    type_at_desk(driver, "mark", "75")
    driver.press("Return")
    assert driver.shows("from 0 to 20") and marks(driver)[ANN] == ""
    type_at_desk(driver, "mark", "12,5")
    type_at_desk(driver, "comment", "See me")
    driver.press("Return", "Return")
    assert (marks(driver)[ANN], marks(driver)[BOB]) == ("12.5", "0")
    driver.press("Control-z", "Control-z")
    assert set(marks(driver).values()) == {""} and "See me" not in driver.texts


def test_what_is_typed_is_saved_on_leaving_and_an_odd_mark_is_asked_about(book):
    book.click("cell:1:1")
    type_at_desk(book, "mark", "80%")
    book.press("Down")
    type_at_desk(book, "mark", "3")
    book.press("Escape")
    assert marks(book)[BOB] == ""
    type_at_desk(book, "mark", "ex")
    book.click("back")
    assert (marks(book)[ANN], marks(book)[BOB]) == ("", "EX") and book.shows("1 needs a look")
    book.press("Return")
    assert book.shows("is 80% a mark?") and book.shows("Give 16")


def test_new_work_after_a_zero_needs_a_look_and_the_zero_stands(book, tmp_path):
    book.click("cell:1:3", "reply:1", "back")
    assert set(marks(book).values()) == {"0"}
    add(book, tmp_path / "late.zip", from_canvas([CY]))
    book.click("desk")
    assert book.shows("New work since your 0") and marks(book)[CY] == "0"
    book.press("Return")
    assert marks(book)[CY] == "20" and book.shows("Nothing needs a look")


def test_a_game_from_before_it_was_set_needs_a_look(book, tmp_path):
    old = {canvas_name(n): crop(played(n, when=datetime(2020, 3, 2))) for n in (ANN, BOB)}
    add(book, tmp_path / "in.zip", old)
    assert set(marks(book).values()) == {""} and sound(book)
    book.click("move_date")
    assert marks(book)[ANN] == "20"


def test_next_weeks_download_does_not_slip_into_this_week(book, tmp_path):
    add(book, tmp_path / "in.zip", from_canvas(SIX[:4]))
    book.click("back")
    add(book, tmp_path / "in (1).zip", from_canvas(SIX), outcome="another assignment's download")
    book.press("Return", "Return")
    assert (marks(book, 0)[FAY], marks(book, 1)[FAY]) == ("", "10") and book.shows("Add to Week 2")
    book.click("take_out")
    assert set(marks(book, 1).values()) == {""}


def test_last_weeks_download_does_not_slip_into_this_week(book, tmp_path):
    add(book, tmp_path / "in.zip", files := from_canvas(SIX[:4]))
    book.click("back")
    set_assignment(book, OVER_12)
    add(book, tmp_path / "in (1).zip", files | from_canvas([FAY]), outcome="work for Week 1")
    book.press("Return")
    assert (marks(book, 0)[FAY], marks(book, 1)[FAY]) == ("20", "")


def test_a_file_called_nobodys_goes_to_its_sender_who_joins_later(desk, tmp_path):
    driver = desk(from_canvas(["Eli Elder"]))
    assert driver.shows("new to the class") and not driver.shows("who has nothing")
    driver.click("reply:0", "item:0:1")
    choose(driver, put(tmp_path / "newer.csv", gradebook([*SIX, "Eli Elder"])))
    driver.press("Return", "Return")
    assert marks(driver)["Eli Elder"] == "20"


def test_a_mark_typed_on_another_scale_is_held_back(book, tmp_path):
    set_assignment(book, PIG, name="Homework")
    add(book, tmp_path / "in.zip", from_canvas([ANN, BOB], PIG))
    book.click("back", "cell:2:2")
    type_at_desk(book, "mark", "4")
    book.press("Return")
    book.click("export", "column", "pick:1")
    assert book.shows("1 mark goes") and book.shows("other points") and sound(book)
    book.click("column", "pick:0")
    assert book.shows("2 marks go") and book.shows("out of 10")


@pytest.mark.parametrize(("typed", "mark"), [(None, "7.5"), ("3", "3")])
def test_a_mark_is_rescaled_or_typed_again_when_the_points_change(book, typed, mark):
    book.click("cell:1:1")
    type_at_desk(book, "mark", typed or "15")
    book.press("Return", "Escape")
    book.click("settings")
    book.type("points", "10")
    book.click("save", "desk")
    if typed:
        type_at_desk(book, "mark", typed)
    book.press("Return")
    assert marks(book)[ANN] == mark and book.shows("Nothing needs a look")


def test_a_comment_is_asked_about_once_later_work_is_marked(book, tmp_path):
    book.click("cell:1:1")
    type_at_desk(book, "comment", "Please send it")
    book.click("reply:0")
    add(book, tmp_path / "in.zip", from_canvas([ANN]))
    book.click("desk")
    type_at_desk(book, "mark", "15")
    book.press("Return")
    assert book.shows("since your comment") and sound(book)
    book.click("reply:0", "item:1:0")
    assert marks(book)[ANN] == "15" and not book.shows("Please send it")


def test_stop_works_in_the_middle_of_a_slow_file(book, tmp_path, monkeypatch):
    begun, release = threading.Event(), threading.Event()
    monkeypatch.setattr(reading, "examine", lambda *file: begun.set() or release.wait(120))
    try:
        add(book, tmp_path / "in.zip", from_canvas([ANN]), outcome="Reading…")
        book.wait_until(begun.is_set)
        assert sound(book)
        book.click("stop")
        book.wait_for("Stopped. Nothing was added.")
    finally:
        release.set()
    assert set(marks(book).values()) == {""}


def test_two_windows_lose_no_decision_and_each_undoes_its_own(book):
    (other := Driver()).click("teachers", "cell:1:2")
    book.click("cell:1:1")
    for driver, mark in ((book, "1"), (other, "2")):
        type_at_desk(driver, "mark", mark)
    for driver in (book, other):
        driver.press("Return")
    book.wait_for("Marked (2)")
    book.click("undo")
    assert (marks(other)[ANN], marks(other)[BOB]) == ("", "2")


def test_the_preview_and_then_only_what_has_changed(book, tmp_path):
    canvas = Canvas(SIX, {"Week 1 (501)": 20}, {(BOB, "Week 1 (501)"): "3"})
    add(book, tmp_path / "in.zip", from_canvas(SIX[:3]))
    choose(book, put(tmp_path / "fresh.csv", canvas.export()))
    book.click("export", "fresh_sheet")
    assert book.shows("2 marks go to Canvas") and book.shows("Stays 3, not 20") and sound(book)
    book.click("replace")
    assert book.shows("from 3 to 20")
    book.click("keep", "write", "back")
    out = tmp_path / "CS 115 - Week 1"
    book.wait_until(lambda: book.shows("Exported"))
    canvas.upload((out / "import.csv").read_bytes())
    canvas.cells[ANN, "Week 1 (501)"] = "19"
    type_in(out / "students.csv", "Dale, Di", override="4")
    book.click("export")
    assert (
        book.shows("Did you import the last export?")
        and "write" not in book.actions
        and sound(book)
    )
    book.click("changed")
    assert book.shows("1 mark goes to Canvas") and sound(book)
    book.click("write")
    book.wait_for("The files are written")
    canvas.upload((out / "import.csv").read_bytes())
    assert {name: mark for (name, _), mark in canvas.cells.items()} == {
        ANN: "19",
        BOB: "3",
        CY: "20",
        DI: "4",
    }


def test_the_column_is_asked_for_and_gives_the_points(book, tmp_path):
    set_assignment(book, PIG, name="Homework")
    add(book, tmp_path / "in.zip", from_canvas([ANN], PIG))
    book.click("export")
    assert "write" not in book.actions and sound(book)
    book.click("column")
    assert not book.shows("Week 1 (501)")  # which is another assignment's
    book.type("find", "essay")
    book.press("Return", "Return")
    book.wait_for("The files are written")
    assert sheet(tmp_path / "CS 115 - Homework" / "import.csv")["Ash, Ann"]["Essay (502)"] == "5"


def test_moodle_asks_for_each_weeks_worksheet(driver, tmp_path):
    start_class(driver, tmp_path, Moodle(SIX).export())
    set_assignment(driver, OVER_12)
    moodle = Moodle(SIX, maximum="5.00", first_id=3001, groups={ANN: "Reds", BOB: "Reds"})
    add(driver, tmp_path / "in.zip", {"Reds_2003_assignsubmission_file/g.png": crop(played("Us"))})
    assert set(marks(driver).values()) == {""} and sound(driver)
    choose(driver, put(tmp_path / "worksheet.csv", moodle.export()))
    driver.click("worksheet", "export", "write")
    driver.wait_for("The files are written")
    moodle.upload((tmp_path / "CS 115 - Week 1" / "import.csv").read_bytes())
    assert moodle.grades == {ANN: "5", BOB: "5"}


def test_a_corrected_name_and_a_row_left_out_outlast_a_newer_list(driver, tmp_path):
    start_class(driver, tmp_path, "An Ash\nMr Moss\nBob Birch")
    driver.click("class_list", "toggle:2")
    driver.type("name:1", ANN)
    choose(driver, put(tmp_path / "newer.csv", "An Ash\nMr Moss\nCy Cole"))
    driver.click("newer_list")
    assert driver.shows("It adds Cy Cole. It drops Bob Birch")
    driver.press("Return")
    assert sound(driver)
    driver.press("Escape")
    assert [name for name in (ANN, "Mr Moss", BOB, CY) if driver.shows(name)] == [ANN, CY]


def test_the_book_before_a_batch_is_restored_and_so_is_a_damaged_one(book, tmp_path):
    book.click("cell:1:1", "reply:0", "back")
    add(book, tmp_path / "in.zip", from_canvas([BOB]))
    book.click("back", "backups", "pick:0", "answer:0")
    assert (marks(book)[ANN], marks(book)[BOB]) == ("0", "")
    book.press("Escape")
    put(path_of("CS 115"), b"spoilt")
    book.click("dismiss", "teachers")
    assert book.shows("CS 115 is damaged") and path_of("CS 115").read_bytes() == b"spoilt"
    book.click("pick:0", "answer:0")
    assert (marks(book)[ANN], marks(book)[BOB]) == ("0", "20")


def test_marks_beside_a_download_from_the_first_release_are_brought_in(driver, tmp_path):
    shutil.copytree(DATA / "marks-1", tmp_path / "class - grades")
    start_class(driver, tmp_path, "Ann\nBob\nZoë\nJosé")
    set_assignment(driver, "WE7X-9Y4C", date="1 Oct 2026")
    choose(driver, shutil.copytree(DATA / "hand-ins-1" / "class", tmp_path / "class"))
    driver.click("add", "choose_folder")
    driver.wait_for("is brought in")
    assert marks(driver) == {"Ann": "10", "Bob": "7.5", "Zoë": "10", "José": "4"}


def test_a_class_with_no_list_and_no_code(driver, tmp_path):
    driver.click("teachers")
    driver.type("class_name", "Club")
    driver.click("no_roster", "assign", "game:over-12", "no_code", "save")
    add(driver, tmp_path / "in.zip", from_canvas([ANN]) | from_canvas([BOB], PIG))
    assert marks(driver) == {"ashann": "10", "birchbob": ""}


def test_it_advises_against_marking_twenty_one_by_decisions(book):
    book.click("assign", "for_decisions", "game:twenty-one")
    book.wait_for("seldom has more than 3 decisions")
    assert sound(book)
    book.click("game:pig", "rule:target:50")
    book.wait_until(lambda: book.app.activity.tick(0) is None)
    assert not book.shows("seldom")


@pytest.mark.parametrize("size", [(1120, 640), (1024, 768), (2560, 1080)])
def test_every_screen_fits_with_long_names_and_many_weeks(driver, tmp_path, size):
    driver.window.view = Viewport(*size)
    driver.send(Resized())
    long_name = "Maximiliana Wolfeschlegelsteinhausen-Bergerdorff the Third"
    start_class(
        driver, tmp_path, "\n".join([long_name, *NAMES]), name="Computer Science 115, section 7B"
    )
    for _ in range(8):
        set_assignment(driver, code_for("twenty-one"))
    files = {
        f"{long_name}.png": crop(played(long_name, ANN, BOB, CY)),
        "x.doc": b"\xd0\xcf\x11\xe0",
    }
    add(driver, tmp_path / "in.zip", files)
    route = (
        "desk down reply:0 export back back earlier settings back class_list back backups back back"
    )
    for action in route.split():
        assert faults(driver.screen, driver.window.view.sheet) == [], action
        driver.press("Down") if action == "down" else driver.click(action)
    assert faults(driver.screen, driver.window.view.sheet) == []


def test_the_choices_stay_as_they_are_while_an_export_is_written(book, tmp_path, monkeypatch):
    canvas = Canvas(SIX, {"Week 1 (501)": 20}, {(BOB, "Week 1 (501)"): "3"})
    add(book, tmp_path / "in.zip", from_canvas(SIX[:3]))
    choose(book, put(tmp_path / "fresh.csv", canvas.export()))
    release = threading.Event()
    monkeypatch.setattr(export, "export_term", lambda *where: release.wait(120))
    try:
        book.click("export", "fresh_sheet", "replace", "write", "keep")
    finally:
        release.set()
    book.wait_for("The files are written")
    assert book.shows("from 3 to 20")


def test_an_export_that_fails_after_back_is_reported(book, tmp_path, monkeypatch):
    def refuse(*where):
        raise Refused("the workbook is open in another program")

    add(book, tmp_path / "in.zip", from_canvas([ANN]))
    monkeypatch.setattr(export, "export_term", refuse)
    monkeypatch.setattr(export.Export, "tick", lambda *now: None)  # as if it were still writing
    book.click("export", "write", "back")
    assert book.shows("open in another program")
