"""What looks live is live. DICEGAME_REAL_TIME=1 makes the real clicks wait in real time."""

import os
import random
import time

import pytest

from dicegame.model.settings import Settings
from dicegame.view.window.clock import Clock
from dicegame.view.window.events import DOWN, UP, Mouse
from dicegame.view.window.keys import HeldKey

from ..support.display import xdotool
from ..support.driver import RealDriver, name_of
from ..support.games import KEYS, VARIANTS, label, new, play_out
from ..support.sweeps import FULL, sampled

IN_REAL_TIME = bool(os.environ.get("DICEGAME_REAL_TIME"))
CLICKS = 12 if IN_REAL_TIME else 4
MOVE_BUTTONS = ("play", "makemove:pass", "makemove:stay")


def places(driver):
    """Of everything that can be pressed, lit or grey."""
    regions = (*driver.screen.regions, *driver.screen.grey)
    # Only a lit button has a shadow, which is part of its height.
    return {name_of(r.action): r.rect._replace(h=min(r.rect.h, 60)) for r in regions}


@pytest.fixture
def real_paced(x_display, shared_tables):
    real = RealDriver()
    if not IN_REAL_TIME:
        real.stop_the_clock()
    yield real
    real.window.close()


@pytest.mark.parametrize("key", KEYS if IN_REAL_TIME else sampled(KEYS[::3], KEYS))
def test_real_clicks_all_count_at_a_brisk_pace(real_paced, key):
    real = real_paced
    at_every_pace = FULL or IN_REAL_TIME or key == "twenty-one"
    for seconds in (0.5, 0.7, 1) if at_every_pace else (0.5,):
        match, last_click = real.sit(new(key, seed=7)), time.monotonic()
        clicks = []
        for _ in range(CLICKS):
            if IN_REAL_TIME:
                real.wait_until(lambda due=last_click + seconds: time.monotonic() >= due)
            else:
                real.wait(seconds)
            if not clicks:
                if match.over:
                    break
                move, made = match.state.moves()[0], len(match.steps)
                clicks = real.clicks_for(move)
            picks = real.app.activity.view().picks
            xdotool("mousemove", *real.on_screen(clicks.pop(0)), "click", 1)
            last_click = time.monotonic()
            real.flush()
            if clicks:
                assert real.app.activity.view().picks != picks
            else:
                assert [step.move for step in match.steps[made:]] == [move]
        assert match.steps


@pytest.mark.parametrize(("key", "options"), VARIANTS, ids=label)
def test_every_move_of_a_game_can_be_made_half_a_second_after_the_last(paced, key, options):
    match, chooser = paced.sit(new(key, options=options)), random.Random(2)
    while not match.over and len(match.steps) < 30:
        paced.wait(0.5)
        if paced.app.activity.view().asks_person:
            move, made = chooser.choice(match.state.moves()), len(match.steps)
            for action in paced.clicks_for(move):
                paced.click_at(*paced.centre(action))
                paced.wait(0.5 if action.startswith("pick") else 0)
            assert [step.move for step in match.steps[made:]] == [move]


@pytest.mark.parametrize("motion", [True, False])
@pytest.mark.parametrize("action", ["play", "makemove:pass"])
def test_the_buttons_are_grey_for_just_as_long_as_they_absorb_a_click(paced, action, motion):
    paced.app.settings = Settings(motion=motion)
    match = paced.sit(new("twenty-one"))
    paced.wait(1)
    place = paced.centre(action)
    paced.click_at(*place)
    for _ in range(3):
        paced.wait(0.13)
        assert not set(MOVE_BUTTONS) & set(paced.actions)
        assert paced.shows("Rolling…" if action == "play" else "One moment…")
        paced.click_at(*place)
        paced.press("r")
    assert len(match.steps) == 1
    paced.wait(0.02)
    assert action in paced.actions
    paced.click_at(*place)
    assert len(match.steps) == 2


@pytest.mark.parametrize(("pressed", "handled", "moves"), [(0.3, 0.9, 1), (0.45, 0.45, 2)])
def test_a_click_is_judged_by_when_it_was_made_and_not_by_the_last_frame(
    paced, pressed, handled, moves
):
    match = paced.sit(new("twenty-one"))
    paced.wait(1)
    place, began = paced.centre("play"), paced.window.clock.now()
    paced.click_at(*place)
    paced.window.clock.seconds += handled
    paced.send(Mouse(DOWN, *place))
    paced.send(Mouse(UP, *place, began + pressed))
    paced.settle()
    assert len(match.steps) == moves


def test_a_player_with_no_passes_can_click_for_their_own_roll(paced):
    match = paced.sit(new("twenty-one", dice=[1] * 20, moves=["pass", "roll"] * 3))
    for _ in range(8):
        paced.wait(0.7)
        paced.click_at(*paced.centre("play"))
    assert len(match.steps) == 6 + 8


def test_a_late_click_for_a_roll_that_was_made_unasked_does_not_roll_for_the_other(paced):
    match = paced.sit(new("twenty-one", dice=[1] * 20, moves=["pass", "roll"] * 3))
    paced.wait(1)
    assert len(match.steps) == 7
    paced.wait(1.2)
    paced.click_at(*paced.centre("play"))
    assert len(match.steps) == 7 and "play" not in paced.actions


def test_a_double_click_on_start_does_not_roll(paced):
    paced.click("game:twenty-one")
    paced.wait(1)
    paced.click("start")
    paced.wait(0.2)
    paced.click_at(*paced.centre("play"))
    assert paced.match.steps == []


@pytest.mark.parametrize(
    ("game", "button", "why"),
    [
        (new("pig"), "makemove:stay", "oll"),
        (new("pig"), "undo", "no move to take back"),
        (new("yahtzee"), "large_boxes", "Roll first"),
        (new("shut-the-box", dice=[4, 5], moves=["roll"]), "play", "9"),
        (new("pig", ["computer:easy", "Ann"]), "play", "It is Pip's turn"),
    ],
)
def test_a_grey_button_says_why_when_it_is_pressed(paced, game, button, why):
    paced.sit(game.as_of())
    paced.wait(0.45)
    before = paced.texts
    paced.click_at(*paced.centre(button))
    said = " ".join(text for text in paced.texts if text not in before)
    assert why in said and len(paced.match.steps) == len(game.steps)


@pytest.mark.parametrize("key", KEYS)
def test_every_grey_button_at_a_table_has_its_sentence(driver, key):
    match = play_out(new(key))
    for moves in (0, 1):
        driver.sit(match.as_of(moves))
        for grey in driver.screen.grey:
            driver.click_at(grey.rect.cx, grey.rect.cy)
            assert driver.shows(grey.why_not) and grey.why_not.endswith(".")


@pytest.mark.parametrize(("key", "options"), VARIANTS, ids=label)
def test_the_move_buttons_never_move_and_a_result_has_nothing_there(driver, key, options):
    match, seen = play_out(new(key, options=options), 3), {}
    for moves in range(min(len(match.steps), 12)):
        if not (position := match.as_of(moves)).waits_for_person(position.state):
            continue
        driver.sit(position)
        for asks_for_hint in (True, False):
            for action, rect in places(driver).items():
                if action in MOVE_BUTTONS or action in ("hint", "undo", "menu"):
                    assert seen.setdefault(action, rect) == rect, (action, moves)
            if asks_for_hint and moves in (1, 2):
                before = places(driver)
                driver.press("h")
                driver.wait_until(lambda: driver.app.activity.view().hint)
                assert all(
                    before.get(a, rect) == rect
                    for a, rect in places(driver).items()
                    if not a.startswith(("throw", "skip", "pick"))  # the dice make room for a hint
                )
    driver.sit(match)
    for action in set(MOVE_BUTTONS) & set(seen):
        assert [a for a, rect in places(driver).items() if overlap(rect, seen[action])] == []


def overlap(a, b):
    return a.x < b.right and b.x < a.right and a.y < b.bottom and b.y < a.bottom


def test_clicking_on_after_the_end_leaves_the_result(paced):
    match = paced.sit(new("twenty-one", dice=[6, 1, 6, 1, 6, 1, 6]))
    place = paced.centre("play")
    for _ in range(20):
        paced.wait(0.5)
        paced.click_at(*place)
    assert paced.match is match and len(match.steps) == 7 and paced.shows("Bob wins!")


@pytest.mark.parametrize(
    ("events", "repeats"),
    [
        ([("press", 0), ("press", 500), ("press", 530)], [False, True, True]),
        ([("press", 0), ("release", 500), ("press", 500)], [False, True]),
        ([("press", 0), ("release", 500), ("press", 501)], [False, True]),
        ([("press", 0), ("release", 80), ("press", 160)], [False, False]),
    ],
    ids=["Windows", "X11", "macOS", "two presses"],
)
def test_a_held_key_is_told_from_a_second_press(events, repeats):
    key = HeldKey(trusts_releases=True)
    answers = [getattr(key, kind)(15, milliseconds) for kind, milliseconds in events]
    assert [answer for answer in answers if answer is not None] == repeats


def test_an_event_that_waited_keeps_its_own_time(monkeypatch):
    clock = Clock()
    times = []
    for now, stamp in [(100, 5000), (100.9, 5200), (101, 0)]:  # then the stamps start again
        monkeypatch.setattr(clock, "now", lambda now=now: now)
        times.append(clock.time_of(stamp))
    assert times == pytest.approx([100, 100.2, 101])
