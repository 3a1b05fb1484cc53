"""A whiteboard: no keyboard, no hover, and a finger that is neither small nor steady."""

import pytest

from dicegame.controller.window.places import ToReview
from dicegame.view.layout import MIN_TOUCH_SIZE
from dicegame.view.screens.keyboard import ALPHABETS
from dicegame.view.window.events import DOWN, MOVE, UP, Mouse

from ..support.driver import Driver, name_of
from ..support.games import KEYS, new, play_out
from ..view.layout import cut_short, faults


def too_small(driver):
    """What does not have a finger's room to itself, across and down."""
    pointing = driver.app.pointing

    def has_room(region, dx, dy):
        hits = 0
        for step in sorted(range(-MIN_TOUCH_SIZE, MIN_TOUCH_SIZE), key=abs):
            pointing.mouse(Mouse(MOVE, region.rect.cx + step * dx, region.rect.cy + step * dy), 0)
            hits += pointing.pointer.hover == region.action
            if hits == MIN_TOUCH_SIZE - 1:
                return True
        return False

    small = (r for r in driver.screen.regions if min(r.rect.w, r.rect.h) < MIN_TOUCH_SIZE)
    found = [name_of(r.action) for r in small if not (has_room(r, 0, 1) and has_room(r, 1, 0))]
    pointing.mouse(Mouse(MOVE, -1, -1), 0)
    return found


@pytest.mark.parametrize("key", KEYS)
def test_every_games_targets_are_finger_sized(driver, key):
    driver.click(f"game:{key}")
    driver.click(*[action for action in driver.actions if action.startswith("count")][-1:])
    assert too_small(driver) == []
    match = play_out(new(key, 2 if key == "twenty-one" else 4))
    for moves in (1, len(match.steps) // 2, len(match.steps)):
        driver.sit(match.as_of(moves))
        if "large_boxes" in driver.actions:
            assert too_small(driver)  # the card's own rows, for which these stand in
            driver.click("large_boxes")
            assert faults(driver.screen) + cut_short(driver.screen) == []
        assert too_small(driver) == []


def test_so_are_the_other_screens(driver):
    tabs = [f"press:{tab}" for tab in ("Strategies", "Best play", "Any game")]
    route = "winners back teachers assign same_dice back tournament back back lab"
    for action in [*route.split(), *tabs, "menu", "screenshot"]:
        driver.click(action)
        assert too_small(driver) == [], action
    driver.app.go(ToReview(play_out(new("over-12", 4))))
    driver.wait_for("Costliest")
    assert too_small(driver) == []


def spell(driver, text):
    driver.click(*(f"letter:{letter}" for letter in text))


def test_an_assignment_is_played_with_no_keyboard(driver, dicegame):
    code = dicegame("assign", "balut", "--seed", 25).out.split()[0]
    driver.click("full_screen", "keys:Assignment code")
    spell(driver, code + "9")
    driver.click("delete", "done", "go", "keys:Player 1's name")
    spell(driver, "Zo")
    driver.click("alphabet:ÁÑÖ", "letter:ë", "letter: ", "alphabet:ABC", "letter:M", "letter:c")
    driver.click("shift", "letter:K", "done", "keys:Player 1's name", "clear", "back", "start")
    driver.play_out()
    assert (driver.match.names[0], driver.match.assignment.code) == ("Zoë McK", code)
    assert driver.window.is_full_screen


@pytest.mark.parametrize(
    ("route", "text"),
    [
        (["game:pig", "keys:Number for the dice"], "-42"),
        (["teachers", "assign", "same_dice", "keys:Seed"], "77"),
        (["teachers", "keys:The class's name"], "Art"),
        (["lab", "press:Dice", "keys:Seed"], "123"),
        (["lab", "press:Build", "keys:Your name"], "Ann"),
    ],
)
def test_every_kind_of_field_takes_the_keys_on_the_screen(driver, route, text):
    driver.click(*route)
    spell(driver, text)
    assert faults(driver.screen) + too_small(driver) == []
    driver.click("done")
    assert text in driver.texts and "done" not in driver.actions


@pytest.mark.parametrize("alphabet", ALPHABETS)
def test_each_alphabet_fits(driver, alphabet):
    driver.click("game:pig", "keys:Player 2's name", f"alphabet:{alphabet}")
    for _ in range(2):
        assert faults(driver.screen) + too_small(driver) == []
        assert len(set(driver.actions)) == len(driver.actions)
        driver.click("shift")


def test_yahtzee_is_scored_from_large_boxes(driver):
    driver.sit(new("yahtzee", dice=[2, 2, 3, 3, 3], moves=["roll"]))
    driver.click("large_boxes", "makemove:score full-house")
    driver.wait_for_person()
    assert driver.match.state.scores()[0] == 25 and driver.shows("Total")


def test_its_key_puts_the_focus_on_the_first_of_them(driver):
    driver.sit(new("yahtzee", moves=["roll"]))
    driver.press("s", "Down", "Return")
    assert driver.match.steps[-1].move == "score twos"


@pytest.fixture
def board(paced):
    paced.click("whiteboard", "dismiss")
    paced.wait(2)
    return paced


def tap(board, *actions):
    for action in actions:
        board.click(action)
        board.wait(2)


def test_the_setting_for_whiteboards_says_what_it_does_and_is_remembered(paced):
    paced.click("whiteboard")
    assert paced.shows("rest for a second") and Driver().shows("on Whiteboard")


@pytest.mark.parametrize(("seconds", "apart"), [(0.05, 0), (0.4, 16), (0.7, 60), (0.9, -165)])
@pytest.mark.parametrize("motion", [True, False])
def test_a_sloppy_double_tap_never_plays_the_next_turn(board, motion, seconds, apart):
    board.app.settings = board.app.settings._replace(motion=motion)
    board.sit(new("twenty-one"))
    board.wait(2)
    x, y = board.centre("play")
    board.click_at(x, y)
    board.wait(seconds)
    assert not {"play", "makemove:pass"} & set(board.actions)
    board.click_at(x + apart, y)
    assert len(board.match.steps) == 1
    board.wait(1.01 - seconds)
    board.click_at(x, y)
    assert len(board.match.steps) == 2


@pytest.mark.parametrize(
    ("route", "twice", "then_shows"),
    [
        (["teachers"], "back", "Pick a game"),
        ([], "game:yahtzee", "How to play"),
        (["game:pig", "keys:Player 1's name"], "done", "How to play"),
        (["game:yahtzee", "start"], "play", "throw 1 of 3"),
        (["game:yahtzee", "start", "play", "large_boxes"], "pick:0", "Held"),
    ],
)
def test_a_slow_double_tap_counts_once_anywhere(board, route, twice, then_shows):
    tap(board, *route)
    x, y = board.centre(twice)
    board.click_at(x, y + 5)
    board.wait(0.6)
    board.click_at(x + 12, y + 14)
    board.wait(2)
    assert board.shows(then_shows) and not board.window.closed


def test_a_quick_hand_may_go_from_one_pick_or_letter_to_the_next(board):
    board.sit(new("yahtzee", moves=["roll"]))
    board.wait(2)
    (x, y), (beside, _) = board.centre("pick:0"), board.centre("pick:1")
    for near_the_gap in ((x + beside) / 2 - 20, (x + beside) / 2 + 20):
        board.wait(0.2)
        board.click_at(near_the_gap, y)
    assert board.app.activity.view().picks == {0, 1}
    tap(board, "menu", "game:pig", "keys:Player 1's name", "clear", "letter:A")
    for _ in range(2):
        board.click("letter:n")
        board.wait(0.2)
    assert "Ann" in board.texts


@pytest.mark.parametrize(("down", "up", "moves"), [(38, 38, 1), (25, 50, 1), (0, -90, 0)])
def test_a_near_miss_counts_and_sliding_well_off_does_not(driver, down, up, moves):
    driver.sit(new("twenty-one"))
    x, y = driver.centre("play")
    driver.send(Mouse(DOWN, x, y + down))
    driver.mouse(UP, x, y + up)
    assert len(driver.match.steps) == moves
