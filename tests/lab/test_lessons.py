"""The three lessons, a step at a time."""

import shutil

import pytest

from dicegame.lab.screens import best_play
from dicegame.lab.screens.games import PIG_RACE
from dicegame.lab.screens.lessons import LESSONS
from dicegame.lab.strategy import from_file
from dicegame.model import settings
from dicegame.view.paint.pieces import Viewport
from dicegame.view.shapes import Label, Strip
from dicegame.view.window.events import Resized

from ..support.display import xdotool
from ..support.driver import RealDriver
from .pressing import bench_of, chart_of, layout_faults, press, slide_to


def start(driver, number):
    driver.click("lab")
    press(driver, f"Lesson {number}")


def go_on(driver):
    assert layout_faults(driver) == []
    driver.press("Return")


def test_are_the_dice_fair(driver):
    start(driver, 1)
    press(driver, "guess 7", "guess 12", "guess 7", "guess 3", "guess Undo")
    assert "press:100" not in driver.actions
    go_on(driver)
    press(driver, "1", "100")
    go_on(driver)
    press(driver, "10,000")
    assert driver.shows("10,101 throws") and not driver.shows("Exact")
    press(driver, "answer")
    assert driver.shows("Exact, if fair") and chart_of(driver).votes == [(7, 2), (12, 1)]
    go_on(driver)
    assert not any(isinstance(shape, Strip) for shape in driver.screen.shapes)
    press(driver, "answer")
    pairs = [shape for shape in driver.screen.shapes if isinstance(shape, Strip)]
    assert len({pair.numbers for pair in pairs}) == len(pairs) == 36
    assert len({(sum(pair.numbers), pair.rect.x) for pair in pairs}) == 11
    told = []
    for amount in ("100", "10,000"):
        go_on(driver)
        for _ in range(2):
            press(driver, amount)
            assert not driver.shows("It is") and not driver.shows("Exact")
            press(driver, "Fair")
            told.append(chart_of(driver).title)
            assert driver.shows("A fair die gives counts this uneven")
            assert layout_faults(driver) == []
            press(driver, "Another die")
    assert {title.split("!")[0] for title in told} == {"Right", "Fooled"}
    go_on(driver)
    assert "press:Lesson 2" in driver.actions


def test_when_to_hold(driver, monkeypatch):
    # The whole of the race's two charts takes seconds to work out, so these show only a part.
    bank, turn, other = best_play.DIALS[PIG_RACE]
    monkeypatch.setitem(
        best_play.DIALS, PIG_RACE, (bank._replace(values=range(18, 23)), turn, other)
    )
    start(driver, 2)
    for guess in (8, 30):
        slide_to(driver, "yours", guess)
        press(driver, "100")
    go_on(driver)
    press(driver, "10,000")
    assert [(guess.name, guess.result[-12:]) for guess in chart_of(driver).key] == [
        ("Hold at 30", "10,100 games"),
        ("Hold at 8", "10,100 games"),
    ]
    assert driver.shows("Hold at 30 leads")
    go_on(driver)
    assert [[x for x, _ in series.points] for series in chart_of(driver).series] == [[8, 30]]
    press(driver, "answer")
    assert driver.shows("best to hold at 20 or 21: 8.142 points") and driver.shows("five faces")
    go_on(driver)
    bench_of(driver).game = PIG_RACE._replace(thresholds=range(10, 27))
    press(driver, "100")
    go_on(driver)
    assert not driver.shows("25:") and not driver.shows("four good turns")
    press(driver, "answer")
    assert driver.shows("best to hold at 25: 51.2% of games won")
    go_on(driver)
    assert not chart_of(driver).series
    press(driver, "answer")
    assert (
        driver.shows("Roll at the box: your bank 20, this turn 30")
        and driver.shows("Their bank: 85")
        and layout_faults(driver) == []
    )


def test_the_tournament(driver, home):
    start(driver, 3)
    slide_to(driver, "usual", 22)
    go_on(driver)
    slide_to(driver, "behind", 6)
    slide_to(driver, "ahead", -4)
    go_on(driver)
    slide_to(driver, "dash", 75)
    press(driver, "Try it")
    slide_to(driver, "usual", 5)
    press(driver, "Try it")
    go_on(driver)
    for name in ("Ann", "Bob"):
        driver.type("type:Your name", name)
        driver.press("Return")  # which saves, while the name is being typed
        assert driver.shows("Step 4 of 6") and driver.shows(f"Hand in {name}")
        driver.click("dismiss")
        press(driver, "Use my best try")
    assert chart_of(driver).quote == (
        "Hold at 22. When I am 10 or more behind, hold at 28. When I am 10 or more ahead, hold at "
        "18. Once the other player has 75, keep rolling for the win."
    )
    assert from_file((home / "screenshots/Bob-Pig-to-100.strategy").read_bytes()).name == "Bob"
    go_on(driver)
    (home / "screenshots" / "cy.py").write_text("")
    shutil.copy(home / "screenshots/Ann-Pig-to-100.strategy", home / "screenshots/again.strategy")
    driver.window.chosen_path = str(home / "screenshots")
    press(driver, "A folder…")
    assert [rank.name for rank in chart_of(driver).ranking] == ["Bob", "Ann", "Ann"]
    assert driver.shows("1 file did not play: cy.py") and driver.shows("entry played as Ann")
    assert layout_faults(driver) == []
    assert (home / "screenshots - tournament" / "index.html").exists()
    go_on(driver)
    assert driver.shows("Step 6 of 6")


@pytest.mark.parametrize("size", [(1120, 640), (1024, 768)])
def test_every_step_opens_legibly_with_its_controls_and_no_answer(driver, size):
    driver.window.view = Viewport(*size)
    driver.send(Resized())
    driver.click("lab")
    for number, lesson in enumerate(LESSONS, start=1):
        assert layout_faults(driver) == []
        press(driver, f"Lesson {number}")
        for count, step in enumerate(lesson.steps, start=1):
            sizes = {s.text: s.size for s in driver.screen.shapes if isinstance(s, Label)}
            assert sizes[step.question] >= 30 and sizes[step.what_to_do] >= 20
            assert f"Step {count} of {len(lesson.steps)}" in sizes and not driver.shows("Exact")
            missing = set(step.controls) - set(bench_of(driver).lesson_controls())
            assert missing <= {"pages", "pairings", "left out"}  # these come with the standings
            go_on(driver)


@pytest.mark.parametrize("way", [["Start again"], ["Lessons", "Lesson 1"]])
def test_the_next_class_finds_nothing_left_showing(driver, way):
    start(driver, 1)
    first = driver.texts
    press(driver, "guess 7", "Next", "100", "Next", "answer", "Back")
    assert driver.shows("100 throws of") and not driver.shows("Exact")
    if "Lessons" in way:
        press(driver, "Lessons")
        driver.click("answer:1")
        assert driver.shows("100 throws of")
        press(driver, "Lessons")
        driver.click("answer:0")
    press(driver, way[-1])
    assert driver.texts == first


def test_a_real_window_takes_a_drag_enter_and_a_click_on_the_chart(x_display, monkeypatch):
    monkeypatch.setattr(settings, "PAUSE", 0)  # or clicks this quick would count as double ones
    real = RealDriver()
    try:
        start(real, 2)
        x, y = real.on_screen("slide:yours")
        xdotool(*f"mousemove {x - 60} {y} mousedown 1 mousemove {x} {y + 90} mouseup 1".split())
        real.flush()
        real.wait_for("You: hold at 26")
        real.canvas.focus_force()
        xdotool("key", "Return")
        real.flush()
        real.wait_for("Step 2 of 6")
        real.click("press:Lessons", "answer:0")
        press(real, "Best play", "game", "game Over 12", "answer")
        assert real.shows("Roll at the box")
        x, y = real.on_screen("slide:chart")
        xdotool("mousemove", x + 200, y, "click", 1)
        real.flush()
        real.wait_for("Stay at the box")
    finally:
        real.window.close()
