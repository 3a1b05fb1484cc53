"""One plain folder that students hand in to, week after week."""

import os
import time

import pytest

from dicegame.grading.rows import file_row

from ..support.desk import (
    add,
    marks,
    set_assignment,
    set_programs,
    set_tournament,
    start_class,
    type_at_desk,
)
from ..support.school import (
    DESIGN,
    NAMES,
    OVER_12,
    PIG,
    crop,
    entry,
    gradebook,
    played,
    program,
    put,
)
from ..view.layout import cut_short, faults

ANN, BOB, CY = NAMES[:3]
DAY = 86_400
NOBODY = "pick:4"  # after another assignment and the three students
QUESTION = "Which assignment is each file for?"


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
    weeks = range(len(driver.app.activity.opened.book.assignments()))
    return [[name for name, mark in marks(driver, week).items() if mark] for week in weeks]


def files_of(driver, key):
    return [file.name for file in driver.app.activity.opened.book.arrivals(key).values()]


def enter_decides_nothing(driver):
    driver.press("Return")
    return driver.shows("your answer.")


def open_week(driver, key):
    driver.app.activity.opened.chosen = key
    driver.app.redraw()


def a_tournament(driver):
    set_tournament(driver, "over-12")


ALIKE = pytest.mark.parametrize(
    ("set_one", "work"),
    [(a_tournament, strategy), (lambda driver: set_assignment(driver, OVER_12), picture)],
)


def test_games_are_sorted_by_their_codes_and_can_all_be_taken_out(driver, hand_in):
    set_assignment(driver, OVER_12)
    hand_in(picture(ANN), "marked")
    set_assignment(driver, PIG)
    hand_in(picture(BOB) | picture(CY, PIG))
    assert driver.shows("Files to add: 1 to Week 1 and 1 to Week 2. 1 file is left out.")
    driver.press("Return")
    assert driver.shows("Other files were added: 1 to Week 1.") and not faults(driver.screen)
    assert who_has_marks(driver) == [[ANN, BOB], [CY]]
    driver.click("take_out")
    assert who_has_marks(driver) == [[ANN], []]


@ALIKE
@pytest.mark.parametrize(
    ("answer", "expected"), [(1, [[ANN, BOB, CY], [ANN]]), (2, [[ANN, BOB], [ANN, CY]])]
)
def test_work_that_may_be_late_is_asked_about(driver, hand_in, set_one, work, answer, expected):
    set_one(driver)
    hand_in(work(ANN) | work(BOB), "marked")
    set_one(driver)
    hand_in(work(CY) | {f"second {name}": data for name, data in another(work, ANN).items()})
    assert driver.shows(f"{CY} has nothing in for Week 1") and enter_decides_nothing(driver)
    driver.click(f"put:0:{answer}")
    assert driver.shows("this could be a correction") and enter_decides_nothing(driver)
    driver.click("put:1:2")
    driver.press("Return")
    assert who_has_marks(driver) == expected


def test_work_may_be_two_tournaments_late(driver, hand_in):
    a_tournament(driver)
    hand_in(strategy(ANN), "marked")
    a_tournament(driver)
    hand_in(strategy(BOB, 7))
    driver.click("put:0:2")
    driver.press("Return", "Escape")
    a_tournament(driver)
    hand_in(strategy(BOB, 9))
    assert driver.shows(f"{BOB} has nothing in for Week 1") and enter_decides_nothing(driver)


def test_a_corrected_entry_is_not_taken_for_the_next_weeks(driver, hand_in):
    a_tournament(driver)
    hand_in({f"{ANN}.strategy": entry(ANN, game="pig")}, "marked")
    a_tournament(driver)
    hand_in(strategy(ANN))
    assert driver.shows("has no accepted work in for Week 1") and enter_decides_nothing(driver)


def test_a_file_saved_again_is_noticed_while_its_first_week_is_open(driver, hand_in, tmp_path):
    a_tournament(driver)
    hand_in(strategy(ANN), "marked")
    a_tournament(driver)
    os.utime(tmp_path / "shared" / f"{ANN} 8.strategy", (time.time() + 60,) * 2)
    open_week(driver, 1)
    hand_in({})
    assert driver.shows("saved again") and "put:0:2" in driver.actions


def test_counting_old_files_again_takes_only_those_that_suit(driver, hand_in):
    set_assignment(driver, OVER_12)
    hand_in(picture(ANN), "marked")
    a_tournament(driver)
    hand_in(strategy(BOB))
    driver.press("Return", "Escape")
    a_tournament(driver)
    driver.click("add")
    driver.press("Return")  # the shared folder is offered first
    driver.wait_for(QUESTION)
    driver.click("count_again", "add_sorted")
    assert files_of(driver, 3) == [*strategy(BOB)]


@ALIKE
def test_the_desk_moves_a_file_to_another_week(driver, hand_in, set_one, work):
    set_one(driver)
    set_one(driver)
    hand_in(work(ANN), "marked")
    driver.click("cell:2:1", "someone_else")
    driver.click("pick:0", "pick:0")
    driver.press("Escape")
    assert who_has_marks(driver) == [[ANN], []]


def move_anns_file(driver, week):
    driver.click(f"cell:{week}:1", "someone_else", "pick:0", "pick:0", "dismiss")


@ALIKE
@pytest.mark.parametrize("desk", [1, 2])
def test_undo_at_either_desk_takes_back_the_whole_move(driver, hand_in, set_one, work, desk):
    set_one(driver)
    set_one(driver)
    hand_in(work(ANN), "marked")
    driver.click("cell:2:1")
    type_at_desk(driver, "mark", "7")
    driver.press("Return", "Escape")
    move_anns_file(driver, 2)
    driver.press("Escape")
    driver.click(f"cell:{desk}:1")
    driver.press("Control-z", "Escape")
    assert [marks(driver, week)[ANN] for week in (0, 1)] == ["", "7"] and not files_of(driver, 1)


@ALIKE
def test_a_file_can_be_moved_back(driver, hand_in, set_one, work):
    set_one(driver)
    set_one(driver)
    hand_in(work(ANN), "marked")
    for week in (2, 1):
        move_anns_file(driver, week)
        driver.press("Escape")
    assert who_has_marks(driver) == [[], [ANN]]
    driver.click("cell:2:1")
    driver.press("Control-z", "Escape")
    assert who_has_marks(driver) == [[ANN], []]


def test_a_mark_that_is_still_being_typed_moves_with_the_file(driver, hand_in):
    a_tournament(driver)
    a_tournament(driver)
    hand_in(strategy(ANN), "marked")
    driver.click("cell:2:1")
    type_at_desk(driver, "mark", "7")
    driver.click("someone_else", "pick:0", "pick:0")
    assert [marks(driver, week)[ANN] for week in (0, 1)] == ["7", ""]


def test_the_owner_that_the_teacher_named_moves_with_the_file(driver, hand_in):
    a_tournament(driver)
    a_tournament(driver)
    hand_in(strategy(BOB), "marked")
    driver.click("cell:2:2", "someone_else", "pick:1")
    driver.press("Escape")
    assert who_has_marks(driver) == [[], [ANN]]
    move_anns_file(driver, 2)
    assert who_has_marks(driver) == [[ANN], []]


def test_a_moved_file_leaves_the_desk_and_the_sheet_says_where_it_went(driver, hand_in):
    a_tournament(driver)
    a_tournament(driver)
    hand_in(strategy(ANN), "marked")
    move_anns_file(driver, 2)
    (left,) = driver.app.activity.opened.marking(2).hand_ins
    assert file_row(left).reason == "you moved it to Week 1" and not driver.shows("Nobody's")
    driver.press("Escape")
    driver.app.activity.book.delete_assignment(1)
    driver.app.activity.opened.refresh()
    (left,) = driver.app.activity.opened.marking(2).hand_ins
    assert file_row(left).reason == "you set it aside"


def test_enter_does_not_give_back_a_file_that_was_set_aside(driver, hand_in):
    a_tournament(driver)
    hand_in(strategy(ANN), "marked")
    driver.click("cell:1:1", "someone_else", "pick:3")
    driver.click("item:0:1")
    assert driver.shows("You set it aside")
    driver.press("Return", "Return")
    assert driver.shows("Whose is it?")
    driver.press("Escape")
    assert marks(driver)[ANN] == ""


def test_what_was_typed_beside_two_files_is_asked_about_when_one_goes(driver, hand_in):
    a_tournament(driver)
    a_tournament(driver)
    hand_in(strategy(ANN) | strategy(ANN, 9), "marked")
    driver.click("cell:2:1")
    type_at_desk(driver, "comment", "better")
    type_at_desk(driver, "mark", "9")
    driver.click("someone_else", "pick:0", "pick:0")
    assert driver.shows("but not all that you typed") and driver.shows("a file has gone")
    driver.press("Return")
    assert driver.shows("a file has gone")
    driver.click("reply:0")
    assert driver.shows("A file that you commented on")
    driver.press("Return")
    driver.click("reply:0")
    ann = driver.app.activity.opened.marking(2).results[0]
    assert (ann.mark, ann.comment, ann.look) == ("10", "", None)
    driver.press("Escape")
    driver.click("cell:1:1")
    driver.press("Return")
    assert driver.shows("In Week 2 you typed 9")
    type_at_desk(driver, "mark", "9")
    driver.press("Return")
    assert marks(driver, 0)[ANN] == "9" and not driver.shows("Need a look")


def test_a_move_is_not_undone_under_a_later_mark(driver, hand_in):
    a_tournament(driver)
    a_tournament(driver)
    hand_in(strategy(ANN), "marked")
    move_anns_file(driver, 2)
    driver.press("Escape")
    driver.click("cell:1:1")
    type_at_desk(driver, "mark", "7")
    driver.press("Return", "Escape")
    driver.click("cell:2:1")
    driver.press("Control-z")
    assert driver.shows("move the file back") and who_has_marks(driver) == [[ANN], []]


@pytest.mark.parametrize("picks", [["pick:1"], ["pick:0", "pick:0"]], ids=["together", "singly"])
def test_the_lines_of_a_key_move_with_the_last_file(driver, hand_in, picks):
    for _ in range(2):
        set_programs(driver, "due:phase1", "due:phase2")
    hand_in({f"{ANN}/design.txt": "begin", f"{ANN}/notes.txt": "end"}, "to look at")
    driver.click("cell:2:1")
    type_at_desk(driver, "design", "15")
    for pick in picks:
        driver.click("someone_else")
        assert not faults(driver.screen)
        driver.click(pick, "pick:0", "dismiss")
        assert marks(driver)[ANN] == ""
    assert marks(driver, 0)[ANN] == "15" and driver.shows("Nothing in")
    assert not driver.app.activity.opened.marking(1).looks_needed


def test_a_line_that_stayed_behind_is_shown_once_the_key_is_complete(driver, hand_in):
    for _ in range(2):
        set_programs(driver, "due:phase1", "due:phase2")
    hand_in({f"{ANN}/design.txt": "begin", f"{ANN}/notes.txt": "end"}, "to look at")
    driver.click("cell:2:1")
    type_at_desk(driver, "design", "15")
    driver.click("someone_else", "pick:0", "pick:0", "dismiss")
    driver.press("Escape")
    driver.click("cell:1:1")
    type_at_desk(driver, "design", "20")
    driver.press("Return")
    assert driver.shows("you typed Design 15") and not faults(driver.screen)
    driver.click("reply:0")
    assert marks(driver, 0)[ANN] == "20" and not driver.shows("Need a look")


def test_a_mark_whose_file_was_set_aside_is_asked_about_and_exported_again(driver, hand_in):
    a_tournament(driver)
    a_tournament(driver)
    hand_in(strategy(ANN) | strategy(BOB), "marked")
    driver.click("cell:2:1")
    type_at_desk(driver, "mark", "7")
    driver.press("Return", "Escape")
    driver.app.activity.book.change_assignment(2, exported='{"1": ["7", ""], "2": ["10", ""]}')
    driver.click("cell:2:1", "someone_else", NOBODY)
    assert driver.shows("the work has gone")
    driver.press("Return", "Escape")
    assert marks(driver)[ANN] == "" and not driver.shows("Exported")


def test_a_lines_mark_does_not_outlive_its_file(driver, hand_in):
    for _ in range(2):
        set_programs(driver, "due:phase1", "due:phase2")
    hand_in({f"{ANN}/design.txt": "begin"}, "to look at")
    driver.click("cell:2:1")
    type_at_desk(driver, "design", "15")
    driver.press("Return", "Escape")
    assert marks(driver)[ANN] == "15"
    driver.click("cell:2:1", "someone_else", NOBODY)
    assert marks(driver)[ANN] == "" and driver.shows("a file that has gone")
    driver.press("Control-z", "Escape")
    driver.click("cell:2:1", "someone_else", "pick:0", "pick:0")
    assert marks(driver)[ANN] == "" and not driver.shows("Need a look")


def test_a_typed_mark_and_comment_move_with_their_file(driver, hand_in):
    a_tournament(driver)
    a_tournament(driver)
    hand_in(strategy(ANN), "marked")
    driver.click("cell:2:1")
    type_at_desk(driver, "comment", "late")
    type_at_desk(driver, "mark", "7")
    driver.press("Return", "Escape")
    driver.click("cell:2:1", "someone_else", "pick:0", "pick:0", "dismiss")
    results = [driver.app.activity.opened.marking(key).results[0] for key in (1, 2)]
    assert [(r.mark, r.comment, r.look) for r in results] == [("7", "late", None), ("", "", None)]
    driver.press("Escape")
    a_tournament(driver)
    hand_in({})
    assert driver.shows("Week 1 has it already")


def test_only_the_part_that_is_due_goes_to_the_open_week_unasked(driver, hand_in):
    set_programs(driver, "due:phase2", "due:design")
    hand_in({f"{ANN}/notes.txt": "notes"}, "to look at")
    set_programs(driver, "due:phase1", "due:design")
    hand_in({f"{ANN}/{n}.py": program(f"phase{n}_sheet") for n in (1, 2)})
    assert driver.shows("1 file needs") and driver.shows("Phase I, which is due in Week 1")


def another(work, name):
    return strategy(name, 9) if work is strategy else picture(name)


def test_collecting_late_work_leaves_the_next_weeks_entries_to_that_week(driver, hand_in):
    a_tournament(driver)
    hand_in({"ann ash.strategy": entry(ANN, 7)} | strategy(BOB), "marked")
    a_tournament(driver)
    hand_in(strategy(BOB, 9))
    driver.click("put:0:2")
    driver.press("Return", "Escape")
    open_week(driver, 1)
    hand_in({"ann ash.strategy": entry(ANN, 10)} | {"cy cole.strategy": entry(CY)})
    driver.click("put:0:1", "put:1:2")
    driver.press("Return")
    assert who_has_marks(driver) == [[ANN, BOB, CY], [ANN, BOB]]
    assert files_of(driver, 1).count("ann ash.strategy") == 1


def test_a_folder_may_be_shared_with_a_week_that_is_not_yet_collected(driver, hand_in):
    a_tournament(driver)
    hand_in(strategy(ANN), "marked")
    a_tournament(driver)
    open_week(driver, 1)
    hand_in(strategy(ANN, 9) | strategy(BOB))
    assert enter_decides_nothing(driver)
    driver.click("therest:2")
    driver.press("Return")
    assert who_has_marks(driver) == [[ANN], [ANN, BOB]]


def test_a_second_file_from_before_the_week_was_set_is_asked_about(driver, hand_in, tmp_path):
    a_tournament(driver)
    hand_in(strategy(ANN), "marked")
    (name,) = put(tmp_path / "shared", strategy(ANN, 9)).glob("* 9.strategy")
    os.utime(name, (time.time() - 2 * DAY,) * 2)
    a_tournament(driver)
    hand_in({})
    assert driver.shows("made it before Week 2 was set") and enter_decides_nothing(driver)


def test_each_kind_of_file_finds_its_week_whichever_is_open(driver, hand_in):
    set_assignment(driver, OVER_12)
    hand_in(picture(ANN), "marked")
    a_tournament(driver)
    hand_in(picture(BOB) | strategy(BOB))
    driver.press("Return", "Escape")
    open_week(driver, 1)
    hand_in(picture(CY) | strategy(CY))
    driver.press("Return")
    assert who_has_marks(driver) == [[ANN, BOB, CY], [BOB, CY]]
    assert files_of(driver, 2) == [*strategy(BOB), *strategy(CY)]


def test_a_late_program_finds_its_week(driver, hand_in):
    set_programs(driver)
    set_assignment(driver, OVER_12)
    hand_in(picture(ANN) | {f"{CY}/design2.py": DESIGN})
    driver.press("Return", "Escape")
    assert [files_of(driver, key) for key in (1, 2)] == [[f"{CY}/design2.py"], [f"{ANN}.png"]]


def test_last_weeks_code_typed_again_by_mistake_is_asked_about(driver, hand_in):
    set_assignment(driver, OVER_12)
    hand_in(picture(ANN), "marked")
    set_assignment(driver, PIG)
    hand_in({f"{ANN} 2.png": crop(played(ANN))})
    assert driver.shows(f"where {ANN} has work in already") and enter_decides_nothing(driver)


def test_the_same_strategy_saved_again_can_earn_its_marks(driver, hand_in, tmp_path):
    a_tournament(driver)
    hand_in(strategy(ANN) | strategy(BOB), "marked")
    a_tournament(driver)
    os.utime(tmp_path / "shared" / f"{ANN} 8.strategy", (time.time() + 60,) * 2)
    hand_in({})
    assert driver.shows("saved again") and enter_decides_nothing(driver)
    driver.click("put:0:2")
    driver.press("Return", "Return")
    assert driver.shows("the same strategy as before")
    driver.press("Return")
    assert marks(driver) == {ANN: "10", BOB: "", CY: ""}


def test_any_file_can_be_sent_elsewhere(driver, hand_in):
    set_assignment(driver, OVER_12)
    hand_in(picture(ANN), "marked")
    set_assignment(driver, PIG)
    hand_in(picture(BOB, PIG))
    driver.click("elsewhere:0", "pick:1")
    assert not faults(driver.screen)
    driver.press("Return")
    assert files_of(driver, 1) == [f"{ANN}.png", f"{BOB}.png"] and not files_of(driver, 2)


def test_a_class_that_entered_another_game_can_have_it_set(driver, tmp_path, hand_in):
    set_tournament(driver, "pig-100")
    add(driver, tmp_path / "in", strategy(ANN) | strategy(BOB))
    driver.click("use_their_game")
    assert who_has_marks(driver) == [[ANN, BOB]]
    driver.click("back", "assign", "tournament")
    assert driver.shows('Pick "Over 12"')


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
    a_tournament(driver)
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
