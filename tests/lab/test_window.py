"""The lab in the window."""

import csv
import subprocess
import sys
import threading
import time

import pytest
from PIL import Image

from dicegame.lab import duel, supervision
from dicegame.lab.screens import bench
from dicegame.model import settings
from dicegame.view.layout import sheet_for
from dicegame.view.paint.pieces import Viewport
from dicegame.view.window.events import Resized

from ..support.display import xdotool
from ..support.driver import RealDriver
from ..support.games import KEYS, ROOT
from ..view.layout import faults


@pytest.fixture(autouse=True)
def no_growing(monkeypatch):
    monkeypatch.setattr(bench, "GROWING_SECONDS", 1e-6)


@pytest.fixture
def real(x_display, shared_tables, monkeypatch):
    monkeypatch.setattr(settings, "PAUSE", 0)  # or clicks this quick would count as double ones
    driver = RealDriver()
    yield driver
    driver.window.close()


def press(driver, *names):
    for name in names:
        driver.click(f"press:{name}")
        driver.wait_until(
            lambda: not driver.app.activity.is_busy and "press:Stop" not in driver.actions
        )


def slide_to(driver, name, value):
    while not any(text.endswith(f" at {value}") and text.startswith(name) for text in driver.texts):
        (now,) = (int(text.split()[-1]) for text in driver.texts if text.startswith(f"{name}: "))
        driver.click(
            f"press:{'yours' if name == 'You' else 'against'} {1 if now < value else -1:+}"
        )


def test_the_first_lesson_are_the_dice_fair(real, home):
    real.click("lab")
    real.type("type:Seed", "1")
    press(real, "1", "100", "10,000")
    real.wait_for("10,101 throws of 2 dice")
    press(real, "Save the chart")
    (picture,), (sheet,) = (list(home.glob(f"screenshots/*.{kind}")) for kind in ("png", "csv"))
    rows = list(csv.DictReader(sheet.open(encoding="utf-8-sig")))
    assert (
        sum(int(row["Times"]) for row in rows) == 10_101 and rows[5]["Exact, if fair"] == "0.166667"
    )
    assert Image.open(picture).size == (1680, 960)
    press(real, "kind Mystery die")
    told = []
    for amount in ("100", "100", "10,000", "10,000"):
        press(real, amount)
        assert not real.shows("It is")
        press(real, "Fair")
        told.append(next(text for text in real.texts if "It is" in text))
        assert real.shows("A fair die gives counts this uneven")
        press(real, "Another die")
    assert {text.split("!")[0] for text in told} == {"Right", "Fooled"}


def test_the_second_lesson_when_to_hold_with_a_real_drag(real):
    real.click("lab")
    press(real, "Strategies", "game Pig", "against Alone", "100", "10,000")
    real.wait_for("Your average over 10,100 games")
    x, y = real.on_screen("slide:yours")
    xdotool(
        "mousemove",
        x - 60,
        y,
        "mousedown",
        1,
        "mousemove",
        x - 30,
        y,
        "mousemove",
        x,
        y + 90,
        "mouseup",
        1,
    )
    real.flush()
    real.wait_for("Hold at 26, alone")
    press(real, "chart Every threshold")
    assert real.shows("the best threshold is 20 or 21, with 8.142")
    press(real, "game Pig 100")
    slide_to(real, "Against", 20)
    real.wait_for("Against Hold at 20, the best threshold is 25, with 51.2%")
    press(real, "Best play")
    x, y = real.on_screen("slide:chart")
    xdotool("mousemove", x - 150, y, "click", 1)
    real.flush()
    real.wait_for("Here: hold")


def test_the_third_lesson_the_tournament(real, home, tmp_path):
    real.click("lab")
    press(real, "Strategies")
    for name, threshold in (("Ann", 12), ("Bob", 14)):
        slide_to(real, "You", threshold)
        real.type("type:Your name", name)
        press(real, "Save to hand in")
    real.window.ask_path = lambda *question: str(program)
    (program := tmp_path / "cy.py").write_text(
        "def strategy(turn_total, other_score):\n"
        '    return "hold" if turn_total >= 22 and other_score < 80 else "roll"\n'
    )
    press(real, "yours File…")
    real.type("type:Your name", "Cy")
    press(real, "Save to hand in")
    real.window.ask_path = lambda *question: str(home / "screenshots")
    real.click("dismiss", "menu", "teachers", "tournament")
    press(real, "A folder…")
    assert [text for text in real.texts if text in ("Ann", "Bob", "Cy")] == ["Cy", "Bob", "Ann"]
    assert (home / "screenshots - tournament" / "index.html").exists()


def test_the_window_plays_the_run_that_the_console_does(driver):
    driver.click("lab")
    press(driver, "Strategies")
    driver.type("type:Seed", "4")
    press(driver, "10,000")
    wins = duel("pig", "at:10", "at:26", rule={"target": 100}, games=10_000, seed=4).simulated
    driver.wait_for(f"You won {wins * 10_000:,.0f} of 10,000 games")


def test_a_bench_is_found_as_it_was_left(driver):
    driver.click("lab")
    press(driver, "kind Mystery die", "100", "Strategies", "yours +1", "Dice")
    assert driver.shows("100 throws of the mystery die")
    driver.click("menu", "lab")
    press(driver, "Strategies")
    assert driver.shows("You: hold at 11") and driver.shows("Exact: ")


def test_one_game_at_a_time_still_takes_turns_to_go_first(driver):
    driver.click("lab")
    press(driver, "Strategies", "game Twenty-One")
    slide_to(driver, "You", 15)
    slide_to(driver, "Against", 15)
    driver.type("type:Seed", "1")
    press(driver, *["1"] * 400)
    assert (
        driver.app.activity._outcomes[::2].mean()
        < 0.46
        < 0.54
        < driver.app.activity._outcomes[1::2].mean()
    )


def test_an_endless_loop_leaves_the_window_answering_and_then_is_explained(
    driver, tmp_path, monkeypatch
):
    monkeypatch.setattr(supervision, "MAX_ANSWER_SECONDS", 0.5)
    driver.window.chosen_path = str(tmp_path / "mine.py")
    (tmp_path / "mine.py").write_text("def strategy():\n    while True:\n        pass\n")
    driver.click("lab", "press:Strategies", "press:yours File…")
    driver.wait_for("Reading it…")
    driver.wait_for("loop that never ends")
    assert "press:Save to hand in" not in driver.actions
    press(driver, "100")
    assert driver.shows("of 100 games")


def test_a_long_run_shows_progress_and_stops(driver):
    threads = threading.active_count()
    driver.click("lab", "press:Any game", *["press:game +1"] * 7, "press:10,000")
    driver.wait_until(lambda: driver.shows("Playing…") and driver.shows("Share of wins"))
    press(driver, "Stop")
    deadline = time.monotonic() + 10
    while threading.active_count() > threads:
        assert time.monotonic() < deadline
        time.sleep(0.01)
    assert driver.shows("Spider: ") and not driver.shows("10,000 games")


@pytest.mark.parametrize("size", [(1120, 640), (1024, 768)])
def test_no_screen_of_it_is_crowded(driver, size):
    driver.window.view = Viewport(*size)
    driver.send(Resized())
    driver.click("lab")
    steps = ["1", "dice 6", "10,000", "kind Mystery die", "10,000", "Loaded", "Strategies"]
    for game in ("Twenty-One", "Over 12", "Pig"):
        steps += [f"game {game}", "against Expert", "100", "chart Every threshold"]
    steps += [
        "against Alone",
        "1",
        "Best play",
        "game Twenty-One",
        "game Over 12",
        "seat First",
        "game Pig",
    ]
    steps += ["Any game", "100", "game +1", "players 4" if size[1] == 640 else "players 1"]
    steps += ["100", "game +1"] * (len(KEYS) - 2)
    for step in steps:
        if f"press:{step}" in driver.actions:
            press(driver, step)
        assert faults(driver.screen, sheet_for(*size)) == [], step
        assert all(t == "File…" for t in driver.texts if t.endswith("…")), step


def test_the_menu_loads_none_of_it():
    program = "import sys, dicegame.controller.window.app; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True)
    assert "window.menu" in loaded and ".lab" not in loaded and "numpy" not in loaded
