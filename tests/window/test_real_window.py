"""The Zelle window itself, on a virtual screen."""

import gc
import os
import signal
import subprocess
import sys
import time
from itertools import chain

import pytest
from PIL import ImageChops

from dicegame.model.catalogue import find_game
from dicegame.storage.folders import saved_games
from dicegame.storage.winners import Winners
from dicegame.view.paint.picture import paint

from ..support.display import xdotool
from ..support.games import ROOT, new
from ..support.sweeps import sampled


def x_click(real, action):
    real.wait_until(lambda: action in real.actions)
    xdotool("mousemove", *real.on_screen(action), "click", 1)
    real.flush()


def test_from_the_menu_to_a_winner_with_real_clicks_and_keys(real):
    x_click(real, "game:twenty-one")
    xdotool("type", "Pru R")  # these letters are shortcuts anywhere but in a field
    real.flush()
    xdotool("key", "Tab")
    real.flush()
    xdotool("type", "Hugo")
    real.flush()
    x_click(real, "seed")
    xdotool("type", "25")
    real.flush()
    x_click(real, "start")
    assert real.match.names == ("Pru R", "Hugo")
    for turn in range(4):
        x_click(real, "play")
        assert len(real.match.steps) == turn + 1
    for _ in range(10):
        real.wait_for_person()
        xdotool("key", "r")
        real.flush()
    real.wait_for("Pru R wins!")
    assert [result.scores for result in Winners(print).results()] == [[20, 23]]


def test_a_field_that_appears_does_not_take_the_keyboard(real):
    x_click(real, "game:pig")
    x_click(real, "count:3")
    xdotool("type", "Ann")
    real.flush()
    assert real.app.activity.form.names == ["Ann", "", "", ""]
    x_click(real, "back")
    x_click(real, "teachers")
    x_click(real, "assign")
    x_click(real, "same_dice")
    assert real.top.focus_lastfor() is real.canvas


def test_typing_goes_on_while_the_screen_changes(real):
    for action in ("teachers", "assign", "same_dice", "code"):
        x_click(real, action)
    for keys in (["9"], ["8"], ["C"], ["ctrl+a"], ["K"], ["5"]):
        xdotool("key", *keys)
        real.flush()
        if keys == ["C"]:
            assert real.shows("98C")
    assert real.shows("K5") and not real.shows("98C")


def test_a_click_on_a_number_selects_it_so_that_typing_replaces_it(real):
    for action in ("teachers", "assign", "same_dice", "seed"):
        x_click(real, action)
    for number in ("4040", "5151"):
        x_click(real, "code")
        x_click(real, "seed")
        xdotool("type", number)
        real.flush()
    assert real.shows("5151") and not real.shows("4040")


def test_real_keys_play_and_a_chord_does_not(real):
    real.sit(new("yahtzee"))
    real.flush()
    for keys in (["ctrl+r"], ["R"], ["2", "KP_4"], ["r"]):
        xdotool("key", *keys)
        real.flush()
        real.wait_for_person()
    assert [step.move for step in real.match.steps] == ["roll", "keep b d"]


def difference(real):
    grabbed, painted = real.grab(), paint(real.screen, real.app.faces, real.window.view)
    return max(high for _, high in ImageChops.difference(grabbed, painted).getextrema())


GAMES_BY_SIZE = {
    (1366, 768): ["shut-the-box", "spider"],
    (1920, 1080): ["twenty-one"],
    (800, 700): ["yahtzee"],
}


@pytest.mark.parametrize("size", GAMES_BY_SIZE)
def test_the_window_and_the_png_are_alike(real, size):
    real.resize(*size)
    assert difference(real) == 0
    for key in sampled(GAMES_BY_SIZE[size], chain(*GAMES_BY_SIZE.values())):
        real.sit(new(key, sampled(find_game(key).game.seats[0], 2)))
        real.play_out()  # so that the picture has been built up change by change
        assert difference(real) == 0, key


def test_going_round_the_screens_leaves_nothing_behind(real):
    def after_a_game(seed):
        real.click("game:twenty-one", "start")
        real.play_out(seed)
        real.click("menu")
        real.flush()
        gc.collect()
        counts = real.canvas.find_all(), real.top.image_names(), real.top.winfo_children()
        return list(map(len, counts))

    after_a_game(0)  # by now, what earlier tests' windows left has been collected
    assert after_a_game(1) == after_a_game(2) == after_a_game(3)


def test_entries_keep_their_colours_under_a_dark_theme(real):
    for option in ("foreground", "insertBackground", "selectForeground"):
        real.top.option_add(f"*Entry.{option}", "white")
    real.click("game:pig")
    real.flush()
    real.top.option_clear()
    entry = real.top.focus_lastfor()
    assert "white" not in {
        entry[name] for name in ("foreground", "insertbackground", "selectforeground")
    }


@pytest.mark.parametrize(
    ("screen", "size"),
    [((1366, 768), (1120, 640)), ((1024, 768), (1004, 668)), ((3840, 2160), (2704, 1545))],
)
def test_the_window_opens_at_a_size_to_suit_the_screen(x_display, screen, size):
    from dicegame.view.window.window import opening_size

    assert opening_size(*screen) == size


# The program in a process of its own, with its title bar's close button on a signal.
CLOSABLE = """
import signal, sys
from dicegame.cli import main
from dicegame.controller.window.app import App
run = App.run
def closable(app):
    top = app.window.board.top
    close = top.protocol("WM_DELETE_WINDOW")
    signal.signal(signal.SIGUSR1, lambda *_: top.tk.call("after", 0, close))
    app.after_drawing(lambda: print("drawn", file=sys.__stdout__, flush=True))
    run(app)
App.run = closable
if "--no-streams" in sys.argv:
    sys.argv.remove("--no-streams")
    sys.stdin = sys.stdout = sys.stderr = None
sys.exit(main())
"""


def start(arguments):
    command = [sys.executable, "-c", CLOSABLE, *arguments.split()]
    game = subprocess.Popen(
        command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    )
    assert game.stdout.readline() == "drawn\n"
    return game


@pytest.mark.parametrize("way", ["SIGINT", "SIGUSR1"], ids=["Ctrl-C", "close"])
@pytest.mark.parametrize(
    ("arguments", "keys"),
    [
        ("", ""),
        ("play pig", ""),
        ("play spider --players A,B", "a"),
        ("play yahtzee --players A", "h"),
    ],
    ids=["menu", "set-up", "tumbling", "thinking"],
)
def test_it_exits_silently(x_display, way, arguments, keys):
    game = start(arguments)
    if keys:
        xdotool("mousemove", 960, 200, "sleep", 0.6, "key", keys, "sleep", 0.15)
    game.send_signal(getattr(signal, way))
    assert (game.communicate(timeout=30), game.returncode) == (("", ""), 0)


def test_it_plays_with_no_streams_and_missing_faces(x_display, home):
    game = start(f"play pig --players A,B --faces {os.devnull} --no-streams")
    xdotool("mousemove", 960, 200, "sleep", 0.6, "key", "r", "F12")
    deadline = time.monotonic() + 30
    while not any(path.stat().st_size for path in home.glob("screenshots/*.png")):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    game.send_signal(signal.SIGINT)
    assert (game.communicate(timeout=30), game.returncode, len(saved_games())) == (("", ""), 0, 1)
