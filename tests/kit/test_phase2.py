"""The kit's graphics program, clicked for real under a Python that sees no installed package."""

import ctypes
import json
import re
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from ..support.display import xdotool

pytestmark = pytest.mark.usefixtures("x_display")
WATCH = Path(__file__).with_name("watch.py")


class Game:
    def __init__(self, process):
        self.process = process
        found = xdotool("search", "--sync", "--onlyvisible", "--name", "^Twenty-One$")
        self.window = int(found)

    def look(self):
        """Wait for the next thing that the program shows."""
        line = self.process.stdout.readline()
        assert line, self.process.stderr.read()
        self.view = json.loads(line)
        self.texts = [" ".join(words.split()) for words, _, _ in self.view["texts"]]

    def click_at(self, x, y):
        xdotool("mousemove", "--window", self.window, int(x), int(y), "click", "--delay", 0, 1)

    def press(self, label):
        self.click_at(*self.view["texts"][self.texts.index(label)][1:])

    def start(self, *names):
        self.look()
        xdotool("windowfocus", self.window)
        for box, name in zip(sorted(self.view["entries"]), names, strict=False):
            self.click_at(*box)
            xdotool("type", name)
        self.play("Start")

    def play(self, *labels):
        for label in labels:
            self.press(label)
            self.look()

    def close(self):
        """Send what a window manager sends for the close box. The virtual screen has none."""
        x11, long = ctypes.CDLL("libX11.so.6"), ctypes.c_long
        x11.XOpenDisplay.restype = ctypes.c_void_p
        display = ctypes.c_void_p(x11.XOpenDisplay(None))
        kind = x11.XInternAtom(display, b"WM_PROTOCOLS", False)
        request = x11.XInternAtom(display, b"WM_DELETE_WINDOW", False)
        # An XClientMessageEvent: type, serial, sent, display, window, message type, format, data.
        event = (long * 24)(33, 0, 0, 0, self.window, kind, 32, request)
        x11.XSendEvent(display, long(self.window), False, long(0), event)
        x11.XCloseDisplay(display)

    def ending(self):
        errors = self.process.communicate(timeout=30)[1]
        return self.process.returncode, errors


@contextmanager
def running(*arguments, folder):
    command, pipe = [sys.executable, *arguments], subprocess.PIPE
    with subprocess.Popen(command, cwd=folder, stdout=pipe, stderr=pipe, text=True) as process:
        try:
            yield Game(process)
        finally:
            process.kill()


@pytest.fixture
def game(kit):
    """Started from another folder, as a double-click may start it."""
    with running("-I", "-S", WATCH, kit / "phase2.py", folder=kit.parent) as game:
        yield game


@pytest.mark.parametrize(
    ("names", "answers", "unasked", "winner"),
    [(["Ann", " Bob "], "RPRRRPRPRR", 1, "Bob"), ([], "PPPPPP", 14, "Player 1")],
    ids=["some passes", "no names and no passes"],
)
def test_it_is_clicked_to_the_console_games_winner(game, dicegame, names, answers, unasked, winner):
    typed = [*(names or ["Player 1", "Player 2"]), *answers]
    console = dicegame("play", "twenty-one", "--text", "--seed", 25, typed=typed).out
    clicks = [{"P": "Pass", "R": "Roll"}[answer] for answer in answers]

    game.start(*names)
    for turn in re.findall(r"^.* (?:rolled a \d|passed the roll)$", console, re.MULTILINE):
        if "Roll" in game.texts:
            game.press(clicks.pop(0))
        else:
            assert f"{turn.split(' rolled')[0]} has no passes left. Rolling..." in game.texts
            unasked -= 1
        game.look()
        assert turn in game.texts
        assert game.view["die"] == ("0.gif" if "passed" in turn else f"{turn[-1]}.gif")

    assert (clicks, unasked) == ([], 0)
    assert f"{winner} won!" in game.texts and f"{winner} won!" in console
    scores = re.findall(r"total roll (\d+) passes (\d)", console)[-2:]
    shown = [text for text in game.texts if text.startswith("Total")]
    assert shown == [f"Total {total} Passes {passes}" for total, passes in scores]
    game.look()
    game.press("Close")
    assert game.ending() == (0, "")


def test_a_click_beside_the_buttons_does_nothing(game):
    game.start()
    _, x, y = game.view["texts"][game.texts.index("Roll")]
    for miss in [(x + 85, y), (x, y - 35)]:
        game.click_at(*miss)
        time.sleep(0.2)  # getMouse keeps only the last of two quick clicks
    game.play("Pass")
    assert "Player 1 passed the roll" in game.texts


@pytest.mark.parametrize("clicks", [["Roll"], ["Pass"] * 6], ids=["asking", "rolling unasked"])
def test_closing_it_in_mid_game_is_silent(game, clicks):
    game.start()
    game.play(*clicks)
    game.close()
    assert game.ending() == (0, "")


def test_it_runs_by_itself_and_closes_silently_before_the_names(kit):
    # -I would also hide the program's own folder, where graphics.py is.
    with running("-E", "-S", "phase2.py", folder=kit) as game:
        game.close()
        assert game.ending() == (0, "")


def test_a_students_mistake_is_not_taken_for_a_closed_window(kit):
    program = kit / "phase2.py"
    program.write_text(program.read_text().replace("setSize(size)", "setSize(99)"))
    command = [sys.executable, "-E", "-S", program]
    run = subprocess.run(command, capture_output=True, text=True, timeout=30)
    assert run.returncode == 1 and "GraphicsError" in run.stderr
