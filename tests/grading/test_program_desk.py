"""A programs assignment in the window."""

import threading
from pathlib import Path

import pytest

from dicegame.checking.likeness import kit_programs
from dicegame.checking.supplies import supplies
from dicegame.grading.programs import running
from dicegame.grading.screens import work_viewer
from dicegame.view.shapes import Photo

from ..support.desk import (
    add,
    add_programs,
    choose,
    marks,
    set_programs,
    start_class,
    type_at_desk,
)
from ..support.school import (
    DESIGN,
    NAMES,
    both_phases,
    pdf_file,
    sent_to_canvas,
    sheet,
    slipped,
    word_file,
)
from ..support.sites import Canvas
from ..view.layout import faults
from .test_programs import ANN, BOB, CY, DI, FOUR, RIGHT, ROSTER, UNSURE, WRONG

ONLY_PHASE_1 = ("due:design", "due:phase2")


@pytest.fixture
def desk(driver, tmp_path, checked):
    """Opens the desk of an assignment for Phase I, whose key is the tests and the phase."""

    def open_with(files):
        start_class(driver, tmp_path, ROSTER)
        set_programs(driver, *ONLY_PHASE_1)
        add_programs(driver, tmp_path / "in.zip", files)
        driver.click("back", "desk")
        assert not faults(driver.screen)
        return driver

    return open_with


def has_picture(driver):
    return any(isinstance(shape, Photo) for shape in driver.screen.shapes)


def test_programs_go_from_the_download_to_canvas_by_keys(driver, tmp_path):
    canvas = Canvas(FOUR, {"Week 1 (5)": 185})
    start_class(driver, tmp_path, canvas.export())
    set_programs(driver, style="10")
    files = sent_to_canvas(ANN, both_phases(ANN, 4) | {"design2.py": DESIGN} | supplies())
    slip = {"phase2.py": slipped("phase2_sheet", BOB), "plan.docx": word_file("main", "\tplay")}
    files |= sent_to_canvas(BOB, both_phases(BOB, 5) | slip)
    add_programs(driver, tmp_path / "in.zip", files)
    assert driver.shows("4 programs checked: 3 right and 1 wrong.")
    driver.press("Return")

    def give(line, mark, shown):
        driver.wait_for(shown)
        driver.click(*{"dismiss"}.intersection(driver.actions))  # it lies over the subtitle
        assert driver.focus.startswith(f"typing:{line}") and not faults(driver.screen)
        type_at_desk(driver, line, mark)
        driver.press("Return")

    give("design", "18", "while neither player has lost")
    assert marks(driver)[ANN] == ""
    give("style", "9", "on style")
    give("design", "15", "The text")
    assert has_picture(driver) and driver.shows("it went wrong here")
    give("phase2", "50", "tests went wrong")
    give("style", "5", "on style")
    assert driver.shows("Nothing needs a look")
    driver.press("Return", "Return")
    driver.wait_for("The files are written")
    canvas.upload((tmp_path / "CS 115 - Week 1" / "import.csv").read_bytes())
    assert canvas.cells == {(ANN, "Week 1 (5)"): "182", (BOB, "Week 1 (5)"): "160"}


def test_nothing_is_run_until_the_teacher_says_so(driver, tmp_path, checked):
    start_class(driver, tmp_path, ROSTER)
    set_programs(driver, *ONLY_PHASE_1)
    add(driver, tmp_path / "in.zip", sent_to_canvas(ANN, {"a.py": RIGHT}), "Run 1 program that")
    assert not faults(driver.screen)
    driver.press("Return", "Return")
    assert driver.shows("print('right')") and driver.shows("has not been run")
    driver.press("Return", "Return", "Return")
    assert not checked and marks(driver)[ANN] == ""
    driver.click("run", "run")
    driver.wait_until(lambda: driver.shows("Marked (1)"))
    assert marks(driver)[ANN] == "90"


def test_stop_keeps_what_is_checked_and_two_run_at_a_time(driver, tmp_path, checked, monkeypatch):
    quick, stuck = running.check, []

    def check(program, part, passes, game, progress):
        if "slow" in program.source:
            stuck.append(program)
            while not threading.Event().wait(0.005):
                progress()
        return quick(program, part, passes, game, progress)

    monkeypatch.setattr(running, "check", check)
    start_class(driver, tmp_path, ROSTER)
    set_programs(driver, *ONLY_PHASE_1)
    files = {f"{name}.py": RIGHT + f"# slow {name}".encode() * (name != ANN) for name in FOUR}
    add(driver, tmp_path / "in.zip", files, "Run 4 programs")
    driver.click("run")
    driver.wait_until(lambda: len(stuck) == 2 and driver.shows("Checked 1 of 4"))
    driver.click("stop")
    driver.wait_for("3 programs have not been run")
    assert len(stuck) == 2 and marks(driver)[ANN] == "90"


def test_a_suggestion_stands_only_once_it_is_taken_and_can_be_undone(desk):
    driver = desk({"Ann Ash.py": WRONG, "Bob Birch.py": UNSURE})
    driver.press("Down", "Up")
    assert marks(driver)[ANN] == "" and driver.shows("Give 52.5 for Phase I")
    driver.press("Return")
    assert marks(driver)[ANN] == "67.5" and driver.shows("We are unsure")
    type_at_desk(driver, "tests", "21")
    driver.press("Return")
    assert driver.shows("type a number from 0 to 20")
    driver.press("Escape", "Control-z")
    assert marks(driver) == dict.fromkeys(FOUR, "")
    type_at_desk(driver, "mark", "EX")
    driver.press("Return")
    assert marks(driver)[ANN] == "EX"


def test_new_work_after_a_typed_line_is_asked_about(desk, tmp_path):
    driver = desk(sent_to_canvas(ANN, {"a.py": WRONG}))
    driver.press("Return")
    add_programs(driver, tmp_path / "late.zip", sent_to_canvas(ANN, {"a-1.py": RIGHT}))
    driver.click("desk")
    assert driver.shows("Your 52.5 was for older work") and marks(driver)[ANN] == ""
    assert driver.shows("Give 70 for Phase I")
    driver.press("Return")
    assert marks(driver)[ANN] == "90" and driver.shows("Nothing needs a look")


def test_a_key_of_old_and_new_marks_is_exported_only_after_a_look(driver, tmp_path, checked):
    canvas = Canvas(FOUR, {"Week 1 (5)": 90})
    start_class(driver, tmp_path, canvas.export())
    set_programs(driver, *ONLY_PHASE_1)
    files = sent_to_canvas(ANN, {"a.py": WRONG}) | sent_to_canvas(BOB, {"b.py": RIGHT + b"#"})
    add_programs(driver, tmp_path / "in.zip", files)
    driver.press("Return", "Return")
    add_programs(driver, tmp_path / "late.zip", sent_to_canvas(ANN, {"a-1.py": RIGHT}))
    driver.click("desk", "export", "write")
    driver.wait_for("The files are written")
    canvas.upload((imported := tmp_path / "CS 115 - Week 1" / "import.csv").read_bytes())
    assert canvas.cells == {(BOB, "Week 1 (5)"): "90"}
    driver.click("done")
    type_at_desk(driver, "phase1", "52.5")
    driver.press("Return")
    driver.click("export", "changed", "write")
    driver.wait_for("The files are written")
    canvas.upload(imported.read_bytes())
    assert canvas.cells[ANN, "Week 1 (5)"] == "72.5"


@pytest.mark.parametrize("first_click", [(), ("reply:0",)])
def test_late_work_is_marked_by_the_key_in_place_of_a_0(desk, tmp_path, first_click):
    driver = desk(sent_to_canvas(ANN, {"a.py": RIGHT}))
    driver.click("item:2:0", "reply:0")
    assert marks(driver)[BOB] == "0"
    add_programs(driver, tmp_path / "late.zip", sent_to_canvas(BOB, {"b.py": UNSURE}))
    driver.click("desk", *first_click)
    for line, mark in (("tests", "17"), ("phase1", "12")):
        assert driver.focus.startswith(f"typing:{line}")
        type_at_desk(driver, line, mark)
        driver.press("Return")
    assert marks(driver) == {ANN: "90", BOB: "29", CY: "", DI: ""}


def test_a_0_from_before_late_work_waits_and_goes_out_if_it_is_kept(driver, tmp_path, checked):
    canvas = Canvas(FOUR, {"Week 1 (5)": 90})
    start_class(driver, tmp_path, canvas.export())
    set_programs(driver, *ONLY_PHASE_1)
    add_programs(driver, tmp_path / "in.zip", sent_to_canvas(ANN, {"a.py": RIGHT}))
    driver.click("back", "desk", "item:2:0", "reply:0")
    add_programs(driver, tmp_path / "late.zip", sent_to_canvas(BOB, {"b.py": UNSURE}))
    for clicks, expected in (
        (["desk", "export"], None),
        (["done", "reply:1", "export", "changed"], "0"),
    ):
        driver.click(*clicks, "write")
        driver.wait_for("The files are written")
        canvas.upload((tmp_path / "CS 115 - Week 1" / "import.csv").read_bytes())
        assert canvas.cells.get((BOB, "Week 1 (5)")) == expected
        page = (tmp_path / "CS 115 - Week 1" / "feedback" / f"{BOB}.html").read_text("utf-8")
        assert ("No mark yet" in page) == (expected is None)


def test_those_with_nothing_in_get_their_0_one_after_another(desk):
    driver = desk({"Ann Ash.py": RIGHT})
    driver.click("item:1:0")
    assert not driver.focus
    driver.click("item:2:0")
    for _ in range(3):
        type_at_desk(driver, "mark", "0")
        driver.press("Return")
    assert marks(driver) == {ANN: "90", BOB: "0", CY: "0", DI: "0"}


def test_after_a_mark_the_next_one_typed_cannot_replace_a_classmates(desk):
    driver = desk({"Ann Ash.py": RIGHT, "Bob Birch.py": RIGHT + b"#"})
    driver.click("item:1:0")
    type_at_desk(driver, "mark", "50")
    driver.press("Return")
    assert driver.shows("in place of the key's 90") and driver.shows("Nothing needs a look")


def test_the_column_is_the_one_for_the_game_with_the_keys_points(driver, tmp_path, checked):
    start_class(
        driver, tmp_path, Canvas(FOUR, {"Dice game (8)": 20, "Twenty-One (7)": 90}).export()
    )
    set_programs(driver, *ONLY_PHASE_1)
    add_programs(driver, tmp_path / "in.zip", sent_to_canvas(ANN, {"a.py": RIGHT}))
    driver.click("back", "export")
    assert driver.shows("Twenty-One (7)") and not driver.shows("anyway")
    driver.click("column")
    driver.type("find", "Dice")
    driver.press("Return")
    assert driver.shows("Write them anyway") and not faults(driver.screen)
    driver.press("Return")
    assert driver.shows("Which column in Canvas?")


def test_an_unsure_program_is_put_in_a_folder_to_try(desk, monkeypatch):
    opened = []
    monkeypatch.setattr(work_viewer, "reveal", opened.append)
    desk(sent_to_canvas(ANN, {"a.py": UNSURE})).click("folder")
    assert [file.read_bytes() for file in opened[0].iterdir()] == [UNSURE]


def test_one_answer_places_a_folder_and_another_picks_its_program(desk, checked):
    files = {"Didi/a.py": WRONG, "Didi/1.gif": b"GIF8", "Didi/plan.txt": b"begin"}
    driver = desk(files | sent_to_canvas(ANN, {"a.py": WRONG + b"#", "b.py": RIGHT}))
    assert driver.shows("Need a look (2)") and driver.shows("covers 2 other files")
    driver.click("someone_else")
    driver.type("find", "Dale")
    driver.press("Return")
    assert driver.shows("Which is Phase I?") and len(checked) == 2
    driver.click("this_one")
    assert marks(driver)[ANN] == "90"
    driver.click("item:4:0")
    assert driver.shows("plan.txt") and driver.shows("a.py has not been run")


def test_the_kits_program_is_shown_beside_the_kit(desk):
    source = next(source for name, source in kit_programs().values() if name == "phase1.py")
    driver = desk({"Cy Cole.py": b"# by Cy\n" + source.encode()})
    assert driver.shows("the same as the kit's") and marks(driver)[CY] == "90"
    driver.press("Return")
    assert driver.shows("The kit's phase1.py") and driver.shows("# by Cy")
    assert not faults(driver.screen)
    driver.press("Escape")
    assert not driver.shows("Need a look") and marks(driver)[CY] == "90"


def test_a_likeness_waits_until_the_marks_are_typed(desk):
    source = next(source for name, source in kit_programs().values() if name == "phase1.py")
    driver = desk({"Ann Ash.py": source.encode(), "Bob Birch.py": UNSURE})
    type_at_desk(driver, "phase1", "60")
    driver.press("Return")
    assert driver.focus.startswith("typing:tests") and driver.shows("Need a look (2)")


def test_documents_are_shown_or_say_why_not(desk, monkeypatch):
    opened = []
    monkeypatch.setattr(work_viewer, "reveal", opened.append)
    old_word = b"\xd0\xcf\x11\xe0 and so on"
    files = {"e.bat": b"echo", "d.doc": old_word, "c.pdf": b"%PDF broken", "b.pdf": pdf_file("x")}
    driver = desk(sent_to_canvas(DI, files | {"a.py": WRONG}))
    for text in ("Page 1, part 1 of 2", "The PDF is damaged", "old Office file"):
        driver.press("F2")
        driver.wait_for(text)
        assert not faults(driver.screen)
    driver.click("open")
    assert [Path(path).read_bytes() for path in opened] == [old_word]
    driver.press("F2", "F5")
    driver.wait_for("echo")
    assert "open" not in driver.actions and not faults(driver.screen)


def test_the_key_follows_the_parts_and_refuses_odd_points(driver, tmp_path):
    start_class(driver, tmp_path, ROSTER)
    driver.click("assign", "programs", "a_game", "programs")
    assert driver.shows("Out of 190") and not faults(driver.screen)
    driver.click("due:design", "due:phase1")
    assert driver.shows("Out of 80")
    driver.type("box:style", "lots")
    assert "save" not in driver.actions and driver.shows("a number of points")
    driver.click("one_game", "game:pig", "save")
    assert driver.shows("Pig programs") and driver.shows("out of 20")


def test_allocated_games_are_shown_changed_and_saved(driver, tmp_path):
    start_class(driver, tmp_path, Canvas(NAMES, {}).export())
    set_programs(driver, "allocated")
    assert driver.shows("Who has which game") and not faults(driver.screen)
    driver.click("change:2")
    driver.type("find", "yah")
    driver.press("Return")
    choose(driver, tmp_path)
    driver.click("save_list")
    games = sheet(tmp_path / "CS 115 - Week 1 games.csv")
    assert len(games) == 30 and games["Birch, Bob"]["game"] == "Yahtzee"


def test_for_teachers_leads_to_the_hand_outs_and_back(driver):
    driver.click("teachers", "hand_outs")
    assert driver.app.activity.name == "hand-outs"
    driver.press("Escape")
    assert driver.shows("For teachers")
