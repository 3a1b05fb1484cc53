"""Other keyboards, two monitors and a dark theme, at the real window."""

import shutil
import subprocess
import sys

import pytest

from dicegame.view.window.keys import key_name

from ..support.display import xdotool
from ..support.driver import RealDriver
from ..support.games import new

# X11's codes for the places of these keys on a US keyboard.
ONE, TWO, Q, R, P, M, V, SEMICOLON, KEYPAD_6 = 10, 11, 24, 27, 33, 58, 55, 47, 85


@pytest.fixture
def desktop(x_display, lacking):
    """Run one of X's own programs."""

    def run(*command):
        if not shutil.which(command[0]):
            lacking(f"WINDOW TEST NOT RUN: it needs {command[0]}")
        subprocess.run(command, check=True, capture_output=True)

    return run


@pytest.fixture
def layout(desktop):
    xdotool("key", "shift")  # or xdotool's first key would put its own layout back
    yield lambda name: desktop("setxkbmap", name)
    desktop("setxkbmap", "us")


def press(real, *codes):
    for code in codes:
        real.flush()
        xdotool("key", code)
        real.flush()


@pytest.mark.parametrize("name", ["ru", "gr", "il", "ara", "th"])
def test_shortcuts_follow_the_keys_place_in_another_alphabet(real, layout, name):
    layout(name)
    real.sit(new("twenty-one"))
    for code in (R, P):
        press(real, code)
        real.wait_for_person()
    assert [step.move for step in real.match.steps] == ["roll", "pass"]


def test_a_french_keyboard_holds_dice_unshifted_and_keeps_its_own_letters(real, layout):
    layout("fr")
    real.sit(new("yahtzee", moves=["roll"]))
    press(real, ONE, TWO, R, M)
    assert real.match.steps[-1].move == "keep a b" and not real.app.settings.sound
    press(real, SEMICOLON)  # where its M is
    assert real.app.settings.sound


def test_names_are_typed_and_codes_are_pasted_on_a_russian_keyboard(real, layout):
    layout("ru")
    real.click("game:pig")
    real.window.copy("Ann")
    press(real, R, f"ctrl+{V}")
    assert real.app.activity.form.names[0] == "кAnn"


@pytest.mark.parametrize(("name", "typed"), [("fr", "12r"), ("ru", "12R")])
def test_a_code_is_typed_by_the_keys_place(real, layout, name, typed):
    layout(name)
    real.click("code")
    press(real, ONE, TWO, R)
    assert real.top.focus_lastfor().get() == typed


def test_enter_works_at_once_after_enter_in_a_field_that_has_gone(real):
    real.type("code", "WE7X-9Y4C")
    real.flush()
    for _ in range(2):
        xdotool("key", "--delay", 0, "Return")
        real.flush()
    assert real.shows("Type each player's name")


def test_the_keypads_arrows_move(real):
    press(real, KEYPAD_6, KEYPAD_6)
    assert real.focus == "together"
    press(real, KEYPAD_6)
    assert real.focus == "code"
    xdotool("type", "AC")
    press(real, "KP_Left", "B")
    assert real.shows("Dice Games") and real.top.focus_lastfor().get() == "ABC"


@pytest.mark.parametrize(
    ("platform", "event", "name"),
    [
        ("win32", ("??", 0, "к", 82), "r"),
        ("win32", ("Cyrillic_ka", 0x6CB, "к", 82), "r"),
        ("win32", ("ampersand", 38, "&", 49), "1"),
        ("win32", ("F1", 0xFFBE, "", 112), "F1"),
        ("win32", ("1", 49, "1", 97), "1"),
        ("darwin", ("к", 0x43A, "к", 15 << 24 | 0x43A), "r"),
        ("darwin", ("eacute", 0xE9, "é", 19 << 24 | 0xE9), "2"),
        ("darwin", ("Return", 0xFF0D, "\r", 36 << 24 | 13), "Return"),
        ("linux", ("p", 112, "p", R), "p"),  # Dvorak
        ("linux", ("Farsi_1", 0x10006F1, "۱", ONE), "1"),
        ("linux", ("Return", 0xFF0D, "\r", Q), "Return"),  # a remote desktop, with other codes
    ],
)
def test_what_each_system_reports(monkeypatch, platform, event, name):
    monkeypatch.setattr(sys, "platform", platform)
    assert key_name(*event) == name


@pytest.mark.parametrize(("pointer", "left", "right"), [(100, 0, 900), (1500, 900, 1920)])
def test_with_two_monitors_it_opens_on_the_one_in_use(desktop, pointer, left, right):
    monitors = {"A": "900/200x700/150+0+0", "B": "1020/250x768/200+900+0"}
    for name, area in monitors.items():
        desktop("xrandr", "--setmonitor", name, area, "screen" if name == "A" else "none")
    xdotool("mousemove", pointer, 300)
    real = RealDriver()
    x, width = real.top.winfo_rootx(), real.top.winfo_width()
    real.window.close()
    for name in monitors:
        desktop("xrandr", "--delmonitor", name)
    assert left <= x and x + width <= right and width > 800


def test_under_a_dark_theme_the_files_can_be_read(real, tmp_path):
    (tmp_path / "game.png").touch()
    real.top.option_add("*foreground", "white", "userDefault")
    colours = []

    def look_and_cancel():
        dialog = f"{real.top}.__tk_filedialog.contents"
        canvas = f"{dialog}.icons.cHull.canvas"
        colours.append(real.top.tk.eval(f"{canvas} itemcget text -fill"))
        colours.append(real.top.tk.eval(f"{canvas} cget -background"))
        real.top.tk.eval(f"{dialog}.f2.cancel invoke")

    real.top.after(700, look_and_cancel)
    assert real.window.ask_path("Pictures", "*.png", str(tmp_path)) == ""
    real.top.option_clear()
    assert colours == ["#1d2420", "white"]
