"""Play together, driven as a teacher would."""

import random
from datetime import date

import pytest

from dicegame.grading.screens.dates import shown_date
from dicegame.storage.saves import Save
from dicegame.together.files import lists_played, load_game, save_path
from dicegame.view.layout import Sheet
from dicegame.view.screens.page import Page
from dicegame.view.shapes import Label
from dicegame.view.window.events import DOWN, MOVE, UP

from ..support.desk import choose, start_class
from ..support.driver import Driver
from ..support.games import new
from ..support.school import NAMES, gradebook, put
from ..view.layout import cut_short, faults
from .playing import THREE, at_table, play

FIRST = ["Christopher", "Alexandra", "Mohammed", "Zoë", "Wei", "Valentina", "José", "Jo", "Priya"]
SIXTY = [f"{last}, {first}" for last in "ABCDEFG" for first in FIRST][:60]


IN_ORDER = sorted(NAMES)


def drag(driver, *students):
    first, *others = (driver.centre(f"tap:{student}") for student in students)
    driver.mouse(DOWN, *first)
    for place in others:
        driver.mouse(MOVE, *place)
    driver.mouse(UP, *others[-1])


def test_a_drag_seats_all_that_it_crosses_and_is_one_tap_to_undo(driver):
    game = at_table(driver, names=IN_ORDER, dice=(4, 5))
    driver.click("roll", "tap:0", "roll", "tap:2")
    drag(driver, 0, 4, 14)  # from a student who is seated for good, in two quick strokes
    assert set(range(30)) - set(game.round.standing) == {0, 1, 2, 3, 4, 9, 14}
    driver.click("undo")
    assert set(range(30)) - set(game.round.standing) == {0, 2}
    driver.press("u", "u")
    assert len(game.round.standing) == 29 and game.round.dice == (4, 5)
    assert driver.shows("never a throw")


def test_a_finger_that_drifts_or_leaves_the_window_seats_nobody_else(driver):
    game = at_table(driver, names=IN_ORDER, dice=(4,))
    driver.click("roll")
    (x, y), (next_x, _) = driver.centre("tap:12"), driver.centre("tap:13")
    driver.mouse(DOWN, (x + next_x) / 2 - 8, y)
    driver.mouse(MOVE, -1, -1)
    driver.mouse(UP, (x + next_x) / 2 + 14, y)
    assert set(range(30)) - set(game.round.standing) == {12}


def test_neither_enter_nor_one_click_too_many_throws_or_skips_a_bust(paced):
    game = at_table(paced, dice=(4, 1))
    paced.press("Return")
    assert not game.round.dice and paced.shows("R rolls")
    paced.press("r", "r")
    assert game.round.dice == (4,)
    paced.wait(0.5)
    paced.press("r", "Return")
    assert not paced.shows("lost")
    for _ in range(3):
        paced.wait(0.5)
        paced.click_at(*paced.centre("roll"))
    assert len(game.rounds) == 1 and paced.shows("lost 4") and paced.shows("round is over")


def test_a_tap_while_the_die_rolls_counts_and_a_double_tap_counts_once(paced):
    game = at_table(paced, dice=(4,))
    paced.press("r")
    paced.click("tap:0", "tap:0", "tap:1")
    assert game.round.standing == [2]
    paced.wait(1)
    paced.click("tap:1")
    assert game.round.standing == [1, 2]


def test_from_the_class_book_with_an_absentee_and_again_the_next_week(driver, tmp_path):
    start_class(driver, tmp_path, gradebook(NAMES))
    driver.click("play_together", "game:over-12", "rounds:3", "absent:1", "start")
    names = driver.app.activity.game.names
    assert len(names) == 29 and "Birch, Bob" not in names and driver.shows("round 1 of 3 CS 115")
    driver.click("names")
    assert driver.shows("29 here, 1 absent")
    driver.click("back", "menu", "together")
    assert driver.shows("30 here") and driver.shows("CS 115")


def test_names_from_a_file_and_typing_and_a_list_that_is_too_long(driver, tmp_path):
    driver.click("together")
    for count, outcome in ((73, "at most 60"), (61, "61 here")):
        choose(driver, put(tmp_path / "a.csv", "\n".join([*SIXTY, *NAMES][:count]).encode()))
        driver.click("from_file")
        assert driver.shows(outcome) and ("start" in driver.actions) == (count == 73)
    driver.click("absent:0")
    assert driver.shows("60 here") and "start" in driver.actions
    driver.click("clear")
    driver.type("namefield:0", "Ann, Bbo, Bob")
    driver.press("Return")
    driver.click("absent:1", "remove_absent")
    driver.type("namefield:2", "Ann")
    driver.click("start")
    assert driver.app.activity.game.names == ("Ann", "Bob", "Ann (2)")


def test_a_new_game_replaces_an_unfinished_one_only_when_asked(driver):
    game = at_table(driver, dice=(4,))
    driver.click("roll", "menu", "together", "new_game")
    driver.type("namefield:0", "Ann, Bob, Cy")
    driver.click("start")
    assert driver.shows("A new game would replace it")
    driver.press("Return")
    assert driver.app.activity.game.rounds == game.rounds
    driver.click("menu", "resume", "discard:0", "answer:0")
    assert not save_path(game).exists() and driver.shows("3 here")


def test_resume_reaches_both_kinds_of_game(driver):
    Save(new("pig", moves=["roll"])).write()
    at_table(driver, dice=(4,))
    driver.click("roll", "menu")
    assert driver.shows("Resume (2)")
    driver.click("resume", "answer:1")
    assert "goon:0" in driver.actions
    driver.click("back", "resume", "answer:0")
    assert len(driver.match.steps) == 1


def test_finishing_early_counts_only_whole_rounds_and_hides_the_answer_at_first(driver, home):
    at_table(driver, dice=(4, 5, 1, 6))
    driver.click("roll", "tap:0", "roll", "tap:1", "roll", "next", "roll", "tap:2")
    driver.click("finish", "answer:0")
    (sheet,) = home.glob("screenshots/*.csv")
    assert sheet.read_text().split()[-3:] == ["Ann,4,4", "Bob,9,9", "Cy,0,0"]
    assert not list(home.glob("together/*.json"))
    driver.press("Return")
    assert driver.shows("Never sat") and not driver.shows("8.14") and not driver.shows("6.58")
    driver.press("Return")
    assert driver.shows("20 or 21") and driver.shows("9 6.58 Bob")
    driver.press("Return", "Return")
    assert driver.shows("best play scores 0 points") and driver.shows("2 of the 3 of us beat it")
    driver.click("menu", "together")
    assert "last_result" not in driver.actions  # it was another class's
    driver.type("namefield:0", "Cy, Bob, Ann")
    driver.click("add", "last_result")
    assert driver.shows("1st 9 points Bob") and len(list(home.glob("screenshots/*.csv"))) == 1


def test_a_tap_that_was_missed_before_a_bust_counts_only_when_confirmed(driver):
    game = at_table(driver, dice=(4, 5, 1))
    driver.click("roll", "roll", "roll", "tap:0")
    assert driver.shows("Ann had sat down") and not faults(driver.screen)
    driver.press("Return")
    assert game.totals() == [0, 0, 0]
    driver.click("tap:0", "answer:0", "tap:1", "answer:0")
    assert game.totals() == load_game(save_path(game)).totals() == [9, 9, 0]
    assert "tap:2" not in driver.actions  # the die was thrown for somebody
    driver.click("undo")
    assert (game.totals(), game.round.dice) == ([9, 0, 0], (4, 5, 1))


def test_undo_goes_back_to_the_last_round_until_the_next_roll(driver):
    game = at_table(driver, dice=(4, 5, 1, 3))
    driver.click("roll", "roll", "roll", "next", "undo", "tap:0", "answer:0")
    assert load_game(save_path(game)).totals() == [9, 0, 0] and len(game.rounds) == 1
    driver.click("next", "roll")
    assert "undo" not in driver.actions and game.round.dice == (3,)


def test_an_absentee_keeps_their_place_in_the_list(driver):
    at_table(driver, dice=(1,), rounds=1, title="7B")
    driver.click("names", "absent:0", "start", "roll", "next")
    assert lists_played() == {"7B": ("Ann", "Bob", "Cy")}
    driver.click("again", "absent:0", "start")
    assert driver.app.activity.game.names == ("Ann", "Bob", "Cy")


def test_the_lesson_sets_best_play_apart_and_rounds_halves_up(driver):
    at_table(driver, key="over-12", names=(*THREE, "Di"), dice=(6, 5), rounds=1)
    driver.click("roll", "tap:0", "tap:1", "tap:2", "roll", "tap:3", "next")
    driver.press("Return", "Return")
    assert driver.shows("Best 9.16 Di") and not faults(driver.screen)
    driver.press("Return")
    assert driver.shows("We averaged 7.3")  # 29 / 4


def test_the_lesson_gives_no_stop_to_who_never_sat_and_leaves_out_who_never_played(driver):
    game = at_table(driver, dice=(4, 5, 1), rounds=1)
    driver.click("roll", "tap:0")
    game.add_latecomer("Di")
    driver.click("roll", "roll", "next")
    driver.press("Return", "Return")
    assert driver.shows("Never sat Bob, Cy") and not driver.shows("Di")
    driver.press("Return")
    assert driver.shows("1 of the 3 of us beat it") and driver.shows("We averaged 1.3")


def test_a_file_that_has_played_is_offered_again_with_its_result(driver):
    for title, names in (("Period 2", NAMES[:2]), ("Period 5", NAMES[2:4])):
        at_table(driver, dice=(1,), rounds=1, title=title, names=names, absent=["Zed"])
        driver.click("roll", "next", "menu")
    driver.click("together", "from_class")
    driver.click(next(action for action in driver.actions if action.endswith(":0")))
    assert driver.shows("3 here Period 2") and driver.shows("Ann")
    driver.click("last_result")
    assert driver.shows(f"Period 2  ·  {shown_date(str(date.today()))}")


def test_latecomers_join_with_a_rounds_first_roll_and_survive_a_crash(driver, home):
    at_table(driver, dice=(4, 1, 5), rounds=2, absent=["Di"])
    driver.click("roll", "tap:0", "latecomer", "arrived:0", "undo", "tap:1")
    driver.click_at(*driver.centre("tap:3"))
    assert driver.shows("came late") and driver.shows("2 standing, 1 seated")
    driver.click("roll", "next", "latecomer")
    driver.type("name", "Abe")
    driver.press("Return")
    assert driver.texts.index("Abe") < driver.texts.index("Ann")
    after = Driver()
    after.click("resume", "goon:0", "roll", "everyone_sits", "next")
    (sheet,) = home.glob("screenshots/*.csv")
    assert sheet.read_text().split()[-4:] == ["Bob,9,4,5", "Cy,5,0,5", "Di,5,,5", "Abe,5,,5"]
    assert not list(home.glob("together/*.json"))
    after.press("Return", "Return", "Return")
    assert after.shows("1.3") and after.shows("5.0")


@pytest.mark.parametrize(
    ("key", "names", "rounds"),
    [
        ("pig", (), 5),
        ("over-12", NAMES[:2], 1),
        ("over-12", NAMES[:13], 5),
        ("pig", NAMES, 20),
        ("pig", SIXTY[:37], 10),
        ("over-12", SIXTY, 5),
        ("pig", SIXTY, 20),
    ],
    ids=lambda value: len(value) if isinstance(value, list | tuple) else value,
)
def test_every_screen_is_legible(driver, key, names, rounds):
    def check():
        wide = Page(Sheet(1400, 640))
        driver.app.activity.draw(wide)
        assert not faults(driver.screen) + faults(wide.screen(), wide.sheet)
        assert set(cut_short(driver.screen)) <= {"From a class…", "From a file…", "…"}

    game = at_table(driver, key=key, names=names, rounds=rounds, dice=(6, 5, 6, 6, 6))
    for action in ("names", "absent:0" if names else "game:over-12", "back", "rules", "back"):
        driver.click(action)
        check()
    driver.click("roll", "tap:1" if names else "roll", "roll")
    if 0 < len(names) < 60:
        driver.click("latecomer")
        check()
        driver.click("back")
    check()
    short = [s for s in driver.screen.shapes if isinstance(s, Label) and s.text.startswith("Jo")]
    assert all(label.size >= 20 for label in short) and bool(short) == (len(names) > 2)
    chooser = random.Random(1)
    play(game, [chooser.randint(2, 45 if key == "pig" else 12) for _ in names] or [9])
    driver.app.redraw()
    driver.settle()
    while "next" in driver.actions:
        check()
        driver.click("next")
    check()
    assert driver.shows("On the same dice")


def test_namesakes_keep_their_numbers_and_long_names_stay_apart(driver):
    twins = ["Lee, Sam", "Lee, Sam", "Montgomery, Christopher", "Montague, Christopher"]
    driver.click("together")
    driver.type("namefield:0", "\n".join([*twins, *NAMES]))
    driver.click("add", "absent:0", "start")
    assert driver.app.activity.game.names[0] == "Lee, Sam (2)"
    assert {text[-5:] for text in driver.texts if text.startswith("Ch")} == {"Montg", "Monta"}


def test_a_refused_drag_leaves_a_missed_tap_in_place(driver):
    game = at_table(driver, names=IN_ORDER[:5], dice=(5, 5, 1))
    driver.click("roll")
    drag(driver, 0, 1, 2)
    driver.click("roll", "roll", "tap:3", "answer:0")
    drag(driver, 4, 3, 2)  # from the one for whom the die was thrown
    assert game.totals() == [5, 5, 5, 10, 0]
