"""The screen "Check my program"."""

import threading

import pytest

from dicegame.checking import saves
from dicegame.checking.report import Fault, Frame, Item, Remark, Report, Step, Trial
from dicegame.checking.saves import SaveWatcher
from dicegame.checking.screens import my_program
from dicegame.checking.screens.checklist import next_selection
from dicegame.checking.screens.listing_view import code_rows
from dicegame.view.paint.pieces import Viewport
from dicegame.view.shapes import Photo
from dicegame.view.window.events import Resized

from ..view.layout import cut_short, faults
from .slips import PROGRAMS

LONG = "Your program did something that takes a great many words to explain. " * 2


@pytest.fixture
def file(tmp_path, driver, monkeypatch):
    """The file that the dialog will give, with the screen open."""
    monkeypatch.setattr(saves, "SETTLING", 0.02)
    monkeypatch.setattr(saves, "REAPPEARING", 0.05)
    driver.window.chosen_path = str(path := tmp_path / "mine.py")
    driver.press("c")
    return path


def made_up(*verdicts, remarks=()):
    """A report with a trial for each verdict: alternately with a window, and in the console."""
    trials = []
    for number, verdict in enumerate(verdicts):
        frame = Frame(300 + 200 * number, 500, "", [Item("text", [90, 90], {"text": "Roll"})])
        steps = [Step(LONG, None if number % 2 else frame, "R", (9, 9), "Clicked Roll")] * (
            1 + 9 * number
        )
        fault = None if verdict == "right" else Fault(verdict, LONG, LONG, 2 + number, number)
        trials.append(Trial(f"Game {number}", verdict, fault, tuple(steps)))
    source = f"def main():\n\tprint('{LONG}')\n" * 4
    return Report(
        "mine.py", "phase2", source, tuple(trials), remarks, {"a": "No globals", "b": "A prolog"}
    )


def test_a_fault_is_shown_with_screenshots_and_its_line_and_saved_by_keys_alone(driver, file):
    assert driver.shows("Does your program play by the rules?") and faults(driver.screen) == []
    source = (PROGRAMS / "phase2_sheet.py").read_text(encoding="utf-8")
    file.write_text(source.replace("if total1 < 21:", "if total2 < 21:"), encoding="utf-8")
    driver.press("Return")
    driver.wait_for("had lost")
    assert driver.shows("Twenty-One, Phase II") and driver.shows("look here")
    assert sum(isinstance(shape, Photo) for shape in driver.screen.shapes) == 2
    assert faults(driver.screen) + cut_short(driver.screen) == []
    driver.press("z", "Left")
    assert sum(isinstance(shape, Photo) for shape in driver.screen.shapes) == 1
    driver.press("Escape", "s")
    driver.wait_for("Saved as index.html")
    assert "had lost" in (file.parent / "mine - report" / "index.html").read_text(encoding="utf-8")


def test_it_is_checked_again_at_every_kind_of_save(driver, file):
    file.write_text("def score(rolls):\n    return sum(rolls\n")
    driver.click("game:pig", "choose")
    driver.wait_for("Python cannot read")
    assert driver.shows("return sum(rolls")
    file.write_text("")
    driver.wait_for("The file is empty")
    file.write_text("def score(rolls):\n    return sum(rolls)\n")
    driver.wait_for("score([1]) returned 1")
    file.unlink()
    driver.wait_for("It is no longer there")
    (new := file.with_suffix(".tmp")).write_text(
        "def score(r):\n    return 0 if 1 in r else sum(r)\n"
    )
    new.replace(file)
    driver.wait_for("Every answer agreed")


def test_a_save_counts_once_and_only_when_it_has_finished(tmp_path):
    (path := tmp_path / "a.py").write_text("x")
    watcher = SaveWatcher(path)
    watcher.also_watch([module := tmp_path / "b.py"])
    assert not watcher.was_saved(10)
    path.unlink()
    assert not watcher.was_saved(11) and not watcher.was_saved(11.5)
    path.write_text("xy")
    assert [watcher.was_saved(now) for now in (11.6, 11.7, 12, 13)] == [False, False, True, False]
    module.write_text("z")
    assert [watcher.was_saved(now) for now in (14, 15)] == [False, True]


@pytest.mark.parametrize(
    ("before", "selected", "after", "expected"),
    [
        ("", 0, "right unsure wrong", 2),
        ("right wrong wrong", 2, "wrong wrong wrong", 2),  # still at work on it
        ("right wrong wrong", 1, "right right wrong", 2),  # mended
        ("right wrong right", 1, "right right right", 1),
        ("right wrong right", 2, "right wrong right", 2),  # nothing is new
        ("right right right", 2, "right wrong right", 1),
        ("right right right", 2, "wrong", 0),
    ],
)
def test_the_selection_follows_the_work(before, selected, after, expected):
    old = made_up(*before.split()) if before else None
    assert (
        next_selection(made_up(*after.split()), old, f"trial Game {selected}")
        == f"trial Game {expected}"
    )


@pytest.mark.parametrize("size", [(1120, 640), (1500, 640), (1120, 900)])
def test_every_row_is_laid_out_well(driver, file, monkeypatch, size):
    remarks = Remark("a", 2, "Line 2 uses global."), Remark("a", 0, LONG)
    report = made_up(*["wrong", "unsure", "unsure", "wrong", "right", "right"] * 2, remarks=remarks)
    monkeypatch.setattr(my_program, "check", lambda *arguments: report)
    file.write_text("print()")
    driver.window.view = Viewport(*size)
    driver.send(Resized())
    driver.click("choose")
    driver.wait_for("4 of 12 checks are right")
    for trial in (*report.trials, None, None):
        assert driver.shows("costs no marks") == bool(trial and trial.verdict == "unsure")
        for keys in (["Right"], ["z"], ["Escape", "Down"]) if trial else (["Right"], ["Down"]):
            assert faults(driver.screen, driver.window.view.sheet) == []
            driver.press(*keys)
    assert driver.shows("A prolog")


def test_the_choices_reach_the_checker_and_leaving_cancels_it(driver, file, monkeypatch):
    asked, ended = [], threading.Event()

    def check(program, part, passes, game, progress):
        asked.append((passes, game))
        try:
            while not ended.wait(0.01):
                progress()
        finally:
            ended.set()

    monkeypatch.setattr(my_program, "check", check)
    file.write_text("print()")
    driver.click("passes:2", "choose")
    driver.wait_until(lambda: asked == [(2, None)])
    assert driver.shows("Checking mine.py")
    driver.press("Escape")
    assert driver.shows("Pick a game") and ended.wait(5)


def test_code_keeps_its_indentation_and_its_line_numbers():
    rows = code_rows(f"if a:\r\n    b\x0c\n\tc\n        # {LONG}\nd", 500)
    assert [row.line for row in rows if row.is_first] == [1, 2, 3, 4, 5] and len(rows) > 5
    assert rows[0].indent == 0 < rows[1].indent == rows[2].indent == rows[3].indent / 2
