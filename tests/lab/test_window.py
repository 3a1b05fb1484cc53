"""The lab's free tabs."""

import subprocess
import sys
import threading

import pytest
from PIL import Image

from dicegame.lab import duel, supervision
from dicegame.lab.screens import any_game
from dicegame.lab.screens.chart_view import percentages
from dicegame.lab.screens.games import LAB_GAMES, PIG_TURN
from dicegame.model.catalogue import CATALOGUE
from dicegame.view.paint.pieces import Viewport
from dicegame.view.window.events import Resized

from ..support.games import ROOT
from .pressing import bench_of, chart_of, choose_game, layout_faults, press, saved_rows, slide_to


@pytest.fixture
def lab(driver):
    driver.click("lab")
    return driver


@pytest.mark.parametrize(
    ("route", "on_screen", "in_sheet"),
    [
        (["Dice", "100"], "Exact, if fair", "0.166667"),
        (["Strategies", "game", "game Pig, one turn", "against Alone", "1"], "6.874", "6.873714"),
        (["Strategies", "game", "game Over 12", "1", "chart Every number"], "best to", "Exact"),
        (["Any game", "game", "game Over 12", "100"], "Exact share", "Exact share"),
    ],
)
def test_no_exact_value_is_shown_or_saved_until_asked_for(lab, home, route, on_screen, in_sheet):
    press(lab, *route)
    before = lab.texts
    assert not lab.shows(on_screen) and not lab.shows("xact")
    assert in_sheet not in str(saved_rows(lab, home))
    press(lab, "answer")
    assert lab.shows(on_screen) and in_sheet in str(saved_rows(lab, home))
    assert {Image.open(path).size for path in home.glob("screenshots/*.png")} == {(1680, 960)}
    lab.click("menu", "lab")
    press(lab, route[0])
    assert lab.texts == before  # the results are kept, and the answer is hidden again


def test_an_empty_charts_axis_gives_nothing_away_and_a_share_never_passes_100(lab):
    press(lab, "Dice")
    for step in ("dice 6", "dice 2", "1"):
        press(lab, step)
        assert chart_of(lab).axes[1].high == 1
    assert all(n / 100 <= percentages(n / 100).high <= 1 for n in range(101))


def test_guesses_at_a_sum_stay_until_they_are_cleared(lab, home):
    press(lab, "Dice", "guess 7", "dice 6", "guess +1", "Add this guess", "Add this guess", "100")
    assert chart_of(lab).votes == [(7, 2)]
    press(lab, "dice 2", "100")
    assert saved_rows(lab, home)[5]["Guesses"] == "1"
    press(lab, "Clear")
    assert not chart_of(lab).votes and lab.shows("0 throws")


def test_a_second_guess_keeps_the_first_and_does_not_show_its_own_answer(lab):
    press(lab, "Strategies", "100", "answer")
    first = chart_of(lab).series[1].points
    press(lab, "yours +1")
    assert not lab.shows("xact")
    press(lab, "100", "against +1")
    assert not chart_of(lab).key  # these guesses have not met this opponent
    press(lab, "against -1")
    assert {guess.name for guess in chart_of(lab).key} == {"Hold at 10", "Hold at 11"}
    assert chart_of(lab).series[0].points == first
    press(lab, "Clear")
    assert not chart_of(lab).key


def test_the_window_plays_the_run_that_the_console_does(lab):
    press(lab, "Strategies")
    lab.type("type:Seed", "4")
    press(lab, "10,000")
    wins = duel("pig", "at:10", "at:15", rule={"target": 100}, games=10_000, seed=4).simulated
    assert lab.shows(f"Hold at 10 won {wins * 10_000:,.0f} of 10,000 games")


def test_one_game_at_a_time_still_takes_turns_to_go_first(lab):
    press(lab, "Strategies")
    choose_game(lab, "Twenty-One")
    slide_to(lab, "yours", 0)
    slide_to(lab, "against", 0)
    arena, firsts = bench_of(lab).game.arena, []

    def first_player_wins(first, second, games, rng):
        firsts.append(games)
        return rng.integers(1, 2, games)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(arena, "play", first_player_wins)
        press(lab, *["1"] * 4)
    assert bench_of(lab).run.outcomes.tolist() == [1, 0, 1, 0] and sum(firsts) == 4


def test_a_file_is_played_and_saved_to_hand_in(lab, home, tmp_path):
    (file := tmp_path / "mine.py").write_text(
        'def strategy(total):\n    return "stay" if total >= 10 else "roll"\n'
    )
    lab.window.chosen_path = str(file)
    press(lab, "Build", "game", "game Over 12", "File…", "Try it")
    exact = sum(duel("over-12", "at:10", "at:9")[:2]) / 2
    assert not lab.shows("Exact")
    press(lab, "answer")
    won, shown = chart_of(lab).ranking[0].figures
    assert shown == f"{exact:.1%}" and float(won[:-1]) == pytest.approx(exact * 100, abs=0.6)
    press(lab, "Save to hand in")
    assert lab.shows("Type your name first")
    lab.type("type:Your name", "Cy")
    press(lab, "Save to hand in")
    (saved,) = home.glob("screenshots/*.strategy")
    assert duel("over-12", saved) == duel("over-12", "at:10")
    lab.window.chosen_path = str(saved)
    press(lab, "Strategies", "game", "game Over 12", "yours File…", "against File…", "1", "answer")
    assert lab.shows("You: Cy") and lab.shows("Against: Cy") and lab.shows("Exact: 50.0%")


def test_an_endless_loop_leaves_the_window_answering_and_then_is_explained(
    lab, tmp_path, monkeypatch
):
    monkeypatch.setattr(supervision, "MAX_ANSWER_SECONDS", 0.3)
    lab.window.chosen_path = str(tmp_path / "mine.py")
    (tmp_path / "mine.py").write_text("def strategy():\n    while True:\n        pass\n")
    lab.click("press:Build", "press:File…")
    lab.wait_for("Reading it…")
    lab.wait_for("loop that never ends")
    assert "press:Save to hand in" not in lab.actions
    press(lab, "Go back to the sliders")
    assert "press:Save to hand in" in lab.actions


def test_a_long_run_shows_progress_and_stops(lab):
    threads = threading.active_count()
    press(lab, "Any game", "game", "game Spider")
    lab.click("press:10,000")
    lab.wait_until(lambda: lab.shows("Playing…") and lab.shows("Share of wins"))
    press(lab, "Stop")
    lab.wait_until(lambda: threading.active_count() <= threads)
    assert lab.shows("Spider: ") and not lab.shows("10,000 games")


def assert_uncrowded(driver, steps):
    """Checks the screen after each step that is on offer, in a wide window and a tall one."""
    for step in steps:
        if f"press:{step}" not in driver.actions:
            continue
        press(driver, step)
        for size in ((1024, 768), (1120, 640)):
            driver.window.view = Viewport(*size)
            driver.send(Resized())
            driver.settle()
            assert layout_faults(driver) == [], (step, size)


def test_no_screen_of_dice_is_crowded(lab):
    steps = ["Dice", "guess 12", "1", "chart The 36 ways", "dice 6", "Add this guess", "10,000"]
    assert_uncrowded(lab, [*steps, "answer", "kind Mystery die", "10,000", "Loaded"])


@pytest.mark.parametrize("title", LAB_GAMES)
def test_nor_of_strategies_build_and_best_play(lab, title):
    choose = ["game", f"game {title}"]
    # The lessons' tests draw the race's answers, which are slow to work out.
    answer = ["answer"] * (not LAB_GAMES[title].rules)
    steps = ["Strategies", *choose, "100", *answer, "chart Every number", *answer, "against Alone"]
    steps += ["Build", *choose, "tie -1", "dash -1", "Best play", *choose]
    steps += ["seat First", *answer] if title == PIG_TURN.title else [*answer, "seat First"]
    assert_uncrowded(lab, steps)


def test_nor_with_many_guesses_or_tries(lab):
    press(lab, "Strategies", "game", "game Over 12", *["1", "yours -1"] * 6, *["10,000"] * 9)
    assert_uncrowded(lab, ["10,000", "answer", "against Expert", "1"])
    press(lab, "Build", "game", "game Over 12", "tie -1", *["Try it", "tie -1"] * 5)
    assert_uncrowded(lab, ["Try it", "answer"])


def test_nor_of_any_game(lab, monkeypatch):
    monkeypatch.setattr(any_game, "AMOUNTS", (20,))
    press(lab, "Any game")
    for number, listing in enumerate(CATALOGUE):
        choose_game(lab, listing.title)
        # The coach takes seconds to solve some games for four, so those seats are only laid out.
        assert_uncrowded(lab, ["players 4", "players 2" if number % 5 == 0 else "players 1", "20"])
        assert lab.shows(f"{listing.title}: 20 games")
    choose_game(lab, "Over 12")
    assert_uncrowded(lab, ["players 4", "20", "answer", "Seat 4"])
    assert lab.shows("Seat 4: easy")


def test_the_menu_loads_none_of_it():
    program = "import sys, dicegame.controller.window.app; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], cwd=ROOT, text=True)
    assert "window.menu" in loaded and ".lab" not in loaded and "numpy" not in loaded
