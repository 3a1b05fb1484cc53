"""The window's controller, driven through its click regions with no display."""

import math
import os
import re
import threading
import time

import pytest

from dicegame.coach.coach import Coach
from dicegame.controller.window.table import Table
from dicegame.hand_ins.opening import read_game
from dicegame.storage.folders import saved_games
from dicegame.storage.winners import Winners
from dicegame.view.shapes import Face
from dicegame.view.window.events import DOWN, MOVE, UP, Key, Mouse

from ..support.driver import Driver
from ..support.games import KEYS, new, play_out
from ..support.pictures import resave, write_screenshot
from ..view.layout import faults


def moves(match):
    return [step.move for step in match.steps]


@pytest.mark.parametrize("key", KEYS)
def test_every_game_plays_to_its_end_by_clicking(driver, key):
    driver.click(f"game:{key}")
    driver.type("name:0", "Zoë")
    driver.type("seed", "25")
    driver.click("start")
    driver.play_out()
    match = driver.match
    assert match.names == ("Zoë", "Player 2") and driver.shows("Seed 25")
    assert [result.winners for result in Winners(print).results()] == [match.winners]
    driver.click("screenshot")
    assert read_game(next(driver.app.notices.current.folder.iterdir())).match.state == match.state
    driver.click("review")
    driver.wait_for("Costliest choices")
    driver.click("back", "set_up")
    assert [field.text for field in driver.screen.fields] == ["Zoë", "Player 2", "25"]


@pytest.mark.parametrize("key", KEYS)
def test_the_keyboard_reaches_everything_on_every_screen(driver, key):
    def tab_round():
        reached = set()
        for _ in range(len(driver.actions) + 1):
            driver.press("Tab")
            reached.add(driver.focus)
        # Roll does what a click on the dice does, and a keyboard needs no keys on the screen.
        assert reached == {a for a in driver.actions if not a.startswith(("throw", "keys:"))}

    while driver.focus != f"game:{key}":
        driver.press("Tab")
    driver.press("Return")
    driver.type("seed", "3")
    tab_round()
    driver.click("start")
    driver.press("r")
    driver.wait_for_person()
    tab_round()


def test_arrows_move_across_the_menu(driver):
    driver.press("Down", "Down", "Down", "Left", "Left", "Left", "Left", "Left", "Right", "space")
    across = math.ceil(len(KEYS[1:]) / 3)
    assert driver.app.activity.form.listing.key == KEYS[1 + across + 1]  # the second row's second


def test_a_click_outside_or_dragged_off_a_button_does_nothing(driver):
    match = driver.sit(new("twenty-one"))
    driver.click_at(40, 560)
    driver.send(Mouse(DOWN, *driver.centre("play")))
    driver.mouse(UP, *driver.centre("makemove:pass"))
    assert moves(match) == []


def test_a_held_key_plays_once(driver):
    match = driver.sit(new("twenty-one"))
    driver.press("p")
    driver.send(Key("p", repeated=True))
    driver.settle()
    assert moves(match) == ["pass"]


def test_buttons_show_hover_press_focus_and_disabled(driver):
    driver.sit(new("twenty-one", moves=["pass", "roll"] * 2))
    looks, place = [driver.screen.shapes], driver.centre("makemove:pass")
    for event in (Mouse(MOVE, *place), Mouse(DOWN, *place), Mouse(MOVE, 0, 0), Key("Tab")):
        driver.send(event)
        driver.settle()
        looks.append(driver.screen.shapes)
    assert len({tuple(look) for look in looks}) == 4 and looks[0] == looks[3]
    driver.sit(new("pig"))
    assert driver.shows("Hold") and "makemove:stay" not in driver.actions


def test_everything_that_can_be_clicked_answers_the_press(driver):
    driver.sit(new("yahtzee", moves=["roll"]))
    for action in driver.actions:
        looks = []
        for kind in (MOVE, DOWN):
            driver.send(Mouse(kind, *driver.centre(action)))
            driver.settle()
            looks.append(driver.screen.shapes)
        assert looks[0] != looks[1], action


def test_pressing_a_tile_moves_no_die(driver):
    driver.sit(new("shut-the-box", dice=[4, 5], moves=["roll"]))
    dice = {shape for shape in driver.screen.shapes if isinstance(shape, Face)}
    driver.send(Mouse(DOWN, *driver.centre("pick:1")))
    driver.settle()
    assert dice and dice <= set(driver.screen.shapes)


def record_frames(driver):
    """The texts of every frame that is drawn from now on."""
    frames = []
    driver.window.show = lambda screen, focus: frames.append(driver.texts)
    return frames


def test_with_no_passes_each_roll_is_made_unasked_and_is_seen(driver):
    dice, frames = [6, 1, 5, 2, 4, 3, 6], record_frames(driver)
    driver.sit(new("twenty-one", dice=dice, moves=["pass"] * 6))
    driver.wait_for("Bob wins!")
    told = (re.search(r"\w+ rolled a \d", text) for frame in frames for text in frame)
    seen = dict.fromkeys(found[0] for found in told if found)
    rolls = [
        f"{name} rolled a {face}" for name, face in zip(["Ann", "Bob"] * 4, dice, strict=False)
    ]
    assert list(seen) == list(dict.fromkeys(rolls))


def test_the_button_says_what_it_will_do_or_why_it_cannot(driver):
    driver.sit(new("zilch", dice=[2, 2, 2, 1, 3, 4], moves=["roll"]))
    assert (
        "pick:4" not in driver.actions
        and driver.shows("Can't hold")
        and driver.shows("Stay with 300")
    )
    driver.press("1")
    assert "play" not in driver.actions and driver.shows("three of a kind.")
    driver.press("2", "3")
    assert "play" in driver.actions and driver.shows("Roll 3 dice")
    driver.sit(new("shut-the-box", dice=[4, 5], moves=["roll"]))
    driver.press("2")
    assert driver.shows("you need 7 more")


def test_held_dice_stay_held_in_yahtzee(driver):
    match = driver.sit(new("yahtzee", moves=["roll"]))
    driver.click("pick:0", "pick:3", "play", "play")
    assert moves(match) == ["roll", "keep a d", "keep a d"]


def test_roll_for_me_plays_on_until_it_is_stopped(driver):
    match = driver.sit(new("spider", dice=[2] * 400))
    driver.click("auto")
    driver.wait_until(lambda: len(match.steps) > 5)
    driver.press("a")
    driver.wait_for_person()
    assert driver.shows("Roll for all") and not match.over
    driver.press("a")
    driver.wait_until(lambda: match.over)


@pytest.fixture
def release(monkeypatch):
    """The coach does not answer until this event is set."""
    event, advise = threading.Event(), Coach.advise
    monkeypatch.setattr(Coach, "advise", lambda *question: event.wait(60) and advise(*question))
    return event


def test_a_hint_is_shown_only_when_asked_for_marks_the_move_and_counts_once(driver, release):
    match = driver.sit(new("bunco", 1, dice=[1, 1, 3, 4, 5, 6], moves=["roll"]))
    assert not driver.shows("Best")
    driver.press("h", "h")
    release.set()
    driver.wait_for("Expected final score")
    assert all(map(driver.shows, ("Keep 1, 1", "2.7", "Best", "Roll 4 dice", "1 hint used")))
    driver.press("r")
    assert moves(match)[-1] == "keep a b"


def test_the_window_answers_while_the_coach_thinks(driver, release):
    driver.sit(new("pig", dice=[4], moves=["roll"]))
    driver.press("h")
    driver.wait_for("Working out the odds")
    driver.press("F1")
    assert driver.shows("How to play")
    release.set()
    driver.press("Escape")
    driver.wait_for("Chance to win")


def test_a_computer_shows_what_it_holds_and_then_plays(driver):
    frames = record_frames(driver)
    driver.sit(new("bunco", ["computer:expert"], dice=[1, 1, 3, 4, 5, 6], moves=["roll"]))
    driver.wait_for("Rex scored")
    assert any(frame.count("Held") == 2 and "Rex is playing" in frame for frame in frames)


def test_set_up_gives_the_game_that_was_asked_for(driver):
    driver.click("game:spider", "count:3", "kind:2:expert", "rule:legs:8", "unaided:True")
    assert driver.shows("8 legs")
    driver.type("seed", "twenty")
    driver.click("start")
    assert driver.shows("The seed must be a whole number")
    driver.type("seed", "")
    driver.click("start")
    assert driver.match.players == (("Player 1", None), ("Player 2", None), ("Expert", "expert"))
    assert driver.match.options == {"legs": 8} and not {"hint", "undo"} & set(driver.actions)


def test_a_choice_at_set_up_leaves_the_cursor_in_the_name(driver):
    driver.click("game:pig", "count:3")
    assert driver.focus == "name:0"


def test_undo_after_the_end_enters_the_game_once(driver):
    driver.sit(new("over-12", dice=[5, 4, 6], moves=["roll", "stay", "roll"]))
    driver.click("makemove:stay")
    driver.wait_for_person()
    assert driver.shows("Games won so far: 1 to Ann, 0 to Bob")
    driver.click("undo", "play", "makemove:stay")
    driver.wait_for_person()
    assert driver.shows("Games won so far: 0 to Ann, 1 to Bob") and driver.shows("1 undo used")
    assert [result.winners for result in Winners(print).results()] == [["Bob"]]


def test_leaving_can_be_taken_back_even_with_no_disk(driver, home):
    home.write_text("a file where the folder should be")
    match = driver.sit(new("pig", dice=[4, 5]))
    driver.click("play")
    driver.wait_for("cannot be stored")
    driver.click("dismiss", "menu", "resume", "play")
    assert moves(match) == ["roll", "roll"] and driver.app.notices.current is None


def test_the_window_and_the_console_resume_each_others_games(driver, dicegame):
    driver.sit(new("pig", dice=[2, 3, 4]))
    driver.click("play", "menu")
    dicegame("resume", "--text", typed=["roll"])
    later = Driver()
    later.click("resume", "play")
    later.wait_for("Hold 9")


def test_open_steps_back_and_forth_through_a_screenshot(driver, tmp_path):
    match = new("twenty-one", seed=25, moves=["roll"] * 3)
    driver.window.chosen_path = write_screenshot(tmp_path / "g.png", match)
    driver.click("open")
    driver.press("Home", "Right", "Right", "Left")
    assert driver.shows("move 1 of 3") and driver.shows("Ann rolled a 4")
    driver.click("last", "play_on", "play", "menu")
    driver.window.chosen_path = tmp_path
    driver.click("open")
    assert driver.shows("it is a folder") and driver.shows("Pick a game")


@pytest.mark.parametrize("action", ["screenshot", "play_on"])
def test_an_altered_screenshot_can_only_be_looked_at(driver, tmp_path, home, action):
    png = write_screenshot(tmp_path / "g.png", new("twenty-one", moves=["roll"]))
    driver.window.chosen_path = resave(png, lambda picture, _: picture.putpixel((5, 5), (0, 0, 0)))
    driver.click("open", action)
    assert driver.shows("can only be looked at") and driver.shows("move 1 of 1")
    assert not list(home.rglob("*.png"))


def test_winners_are_cleared_only_after_confirming(driver):
    Winners(print).enter(play_out(new("balut")))
    driver.click("winners", "clear")
    driver.press("Return")
    assert driver.shows("1 game finished")
    driver.click("clear", "answer:0")
    assert driver.shows("0 games finished")


def test_an_unexpected_error_is_told_logged_and_leaves_the_game_resumable(
    driver, home, monkeypatch
):
    driver.sit(new("pig", dice=[4]))
    driver.click("play")
    monkeypatch.setattr(Table, "_undo", lambda *_: 1 / 0)
    driver.click("undo")
    assert (
        driver.shows("something went wrong") and "ZeroDivision" in (home / "errors.log").read_text()
    )
    (home / "errors.log").unlink()
    driver.click("answer:0", "resume")
    assert driver.shows("Hold 4")


def test_a_click_on_the_dice_rolls_them_unless_they_can_be_held(driver):
    match = driver.sit(new("bunco"))
    driver.click("throw")
    driver.wait_for_person()
    assert moves(match) == ["roll"] and "throw" not in driver.actions


def test_roll_for_me_stops_at_the_end_of_the_turn(driver):
    match = driver.sit(new("seven-eleven", dice=[2, 2, 3, 3, 4, 4, 1, 3]))
    driver.click("auto")
    driver.wait_until(lambda: len(match.steps) == 4)
    driver.wait_for_person()
    assert len(match.steps) == 4 and driver.shows("Bob's turn")


def test_only_keyboard_players_are_shown_the_keys(driver):
    driver.sit(new("cee-lo"))
    driver.click("play")
    driver.wait_for_person()
    assert not driver.shows("key 2") and "R" not in driver.texts
    driver.press("1")
    assert driver.shows("key 2") and "R" in driver.texts
    driver.click("pick:0")
    assert not driver.shows("key 2")


def test_a_hint_with_one_legal_move_is_not_counted(driver):
    match = driver.sit(new("pig"))
    driver.press("h")
    driver.wait_for("it is your only move")
    assert match.hints == 0


def test_a_hint_can_be_put_away_and_had_again_for_nothing(driver):
    match = driver.sit(new("pig", dice=[4], moves=["roll"]))
    driver.press("h")
    driver.wait_for("6 such rolls")
    for keys, is_shown in (("h", False), ("h", True), ("g", False), ("h", True)):
        driver.press(keys)
        assert driver.shows("6 such rolls") == is_shown
    assert match.hints == 1


@pytest.mark.parametrize(
    ("key", "has", "lacks"),
    [
        ("twenty-one", ["Pass"], ["Hold a die", "Roll on by itself"]),
        ("pig", ["Hold"], ["Pass", "Hold a die"]),
        ("cee-lo", ["1 to 3", "Stay"], ["Pass"]),
        ("shut-the-box", ["Pick a tile"], ["Stay"]),
    ],
)
def test_the_rules_list_only_the_keys_that_the_game_has(driver, key, has, lacks):
    driver.sit(new(key, unaided=True))
    driver.press("F1")
    assert set(has) <= set(driver.texts) and not {*lacks, "Hint", "Undo"} & set(driver.texts)


def test_a_costly_choice_opens_the_replay_there_with_its_hint(driver):
    driver.sit(new("over-12", dice=[2, 6, 3], moves=["roll", "stay", "roll", "stay"]))
    driver.click("review", "revisit:2")
    assert driver.shows("just before move 2") and driver.shows('Ann played "Stay" here.')
    assert driver.shows("no face can take you over 12")
    driver.click("next")
    assert not driver.shows("no face")
    driver.click("back")
    assert driver.shows("Costliest choices")


@pytest.mark.parametrize("key", ["h", "g"])
def test_escape_closes_a_panel_before_it_leaves_the_game(driver, key):
    driver.sit(new("pig", dice=[4], moves=["roll"]))
    driver.press(key)
    driver.wait_for("6 such rolls" if key == "h" else "Every throw")
    driver.press("Escape")
    assert driver.shows("at risk") and not driver.shows("5 faces") and not driver.shows("Every")
    driver.press("Escape")
    assert driver.shows("Pick a game")


def test_a_click_hurries_a_computer(paced):
    match = paced.sit(new("balut", ["computer:easy", "Ann"]))
    paced.wait(0.5)
    assert moves(match) == []
    paced.click("skip")
    assert moves(match) == ["roll"]


def leave_unfinished(driver, *games):
    for number, (key, name) in enumerate(games):
        driver.sit(new(key, [name, "computer:easy"], dice=[4] * 6))
        driver.click("play", "menu")
        os.utime(saved_games()[0], (time.time() - 1000 + number,) * 2)


def test_resume_names_a_lone_game_and_lists_several(driver):
    leave_unfinished(driver, ("pig", "Ann"))
    assert driver.shows("Resume Ann's Pig")
    leave_unfinished(driver, *(("bunco", f"Student {n}") for n in range(11)))
    later = Driver()
    later.click("resume")
    assert later.shows("Student 10 and Pip Bunco  ·  1 move") and not faults(later.screen)
    later.click("older", "goon:10")
    assert later.match.names[0] in ("Ann", "Student 0") and not later.match.played_on


def test_a_save_dated_in_the_future_does_not_come_first(driver, dicegame):
    leave_unfinished(driver, ("pig", "Ann"), ("over-12", "Bob"))
    os.utime(saved_games()[1], (time.time() + 3600,) * 2)
    first, second = dicegame("resume", "--list").out.splitlines()
    assert "Bob and Pip  Over 12" in first and "Ann and Pip  Pig" in second
    assert "Resuming Over 12, for Bob and Pip." in dicegame("resume", "--text").out
    assert "Resuming Pig" in dicegame("resume", "--text", "--number", "2").out
    assert "no unfinished game 3" in dicegame("resume", "--text", "--number", "3").err
