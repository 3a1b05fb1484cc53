"""Driving the controller's loop a step at a time, with or without a real window."""

import random
import time
from collections import deque
from dataclasses import fields
from enum import Enum

from dicegame.commands.window import MENU_LINKS
from dicegame.controller.window.app import App
from dicegame.controller.window.places import ToTable
from dicegame.model import settings
from dicegame.model.catalogue import Listing
from dicegame.model.game_setup import GameSetup
from dicegame.presenters.lookup import presenter_for
from dicegame.presenters.selection import holdable_dice
from dicegame.storage.saves import Save
from dicegame.view.paint.faces import Faces
from dicegame.view.paint.pieces import Viewport
from dicegame.view.screens.menu import MenuLink
from dicegame.view.screens.page import OpenKeys
from dicegame.view.shapes import Label
from dicegame.view.window.clock import Clock
from dicegame.view.window.events import DOWN, UP, Key, Mouse, Typed


def name_of(action):
    """An action as the tests write it: `start`, `game:pig`, `pick:3`."""
    if isinstance(action, Enum):
        return action.name.lower()
    if isinstance(action, OpenKeys):
        return f"keys:{action.prompt}"
    if isinstance(action, MenuLink):
        return action.label.split()[-1].lower()
    if isinstance(action, Listing):
        return f"game:{action.key}"
    values = (
        [getattr(action, field.name) for field in fields(action) if field.compare] if action else []
    )
    return action and ":".join(map(str, [type(action).__name__.lower(), *values]))


class StoppedClock:
    def __init__(self, seconds):
        self.seconds = seconds

    def now(self):
        return self.seconds

    def time_of(self, milliseconds):
        return self.seconds


class PaperWindow:
    """Stands in for the window: the same screens and events, and no display."""

    closed = is_full_screen = False
    chosen_path = ""
    view = Viewport(1120, 640)

    def __init__(self):
        self.events, self.clock = deque(), Clock()

    def poll(self, seconds):
        return self.events.popleft() if self.events else None

    def show(self, screen, focus):
        pass

    def ask_path(self, *question):
        return self.chosen_path

    def toggle_full_screen(self):
        self.is_full_screen = not self.is_full_screen

    def copy(self, text):
        self.clipboard = text

    def close(self):
        self.closed = True


class Driver:
    """It presses what a person could press, and reads what a person could read."""

    def __init__(self, window=None, setup=None, faces=None):
        self.app = App(window or PaperWindow(), faces or Faces(), setup or GameSetup(), MENU_LINKS)
        self.window = self.app.window
        self.settle()

    def send(self, event):
        self.window.events.append(event)

    def settle(self):
        """Run the loop until it has dealt with all input and drawn the outcome."""
        while self.window.events:
            self.step()
        for _ in range(3):  # no more, as an animation is always stale
            if self.app.needs_redraw:
                self.step()

    def step(self):
        """Once round the loop, without waiting for input."""
        self.app.next_tick = 0
        self.app.step()

    def wait_until(self, condition, seconds=30):
        deadline = time.monotonic() + seconds
        while not condition():
            assert time.monotonic() < deadline, f"still showing: {self.texts}"
            assert not self.shows("Sorry, something went wrong"), self.texts
            self.step()
            time.sleep(
                min(max(self.app.next_tick - time.monotonic(), 0), 0.001)
            )  # spinning would starve the coach's thread
        self.settle()

    def wait_for(self, text):
        self.wait_until(lambda: self.shows(text))

    @property
    def screen(self):
        return self.app.pointing.screen

    @property
    def texts(self):
        return [shape.text for shape in self.screen.shapes if isinstance(shape, Label)]

    def shows(self, text):
        return text in " ".join(self.texts)

    @property
    def actions(self):
        return [name_of(region.action) for region in self.screen.regions]

    @property
    def focus(self):
        return name_of(self.app.pointing.focus)

    @property
    def match(self):
        return self.app.activity.match

    def centre(self, action):
        regions = (*self.screen.regions, *self.screen.grey)
        (rect,) = (region.rect for region in regions if name_of(region.action) == action)
        return rect.cx, rect.cy

    def sit(self, match):
        """Go straight to this game's table."""
        self.app.go(ToTable(Save(match)))
        self.settle()
        return match

    def stop_the_clock(self):
        """From now on, time passes only in `wait`."""
        self.window.clock = StoppedClock(self.window.clock.now())

    def wait(self, seconds):
        self.window.clock.seconds += seconds
        self.step()
        self.settle()

    def mouse(self, kind, x, y):
        self.send(Mouse(kind, x, y, self.window.clock.now()))
        self.settle()

    def click_at(self, x, y):
        self.send(Mouse(DOWN, x, y))
        self.mouse(UP, x, y)

    def click(self, *actions):
        for action in actions:
            self.wait_until(lambda action=action: action in self.actions)
            self.click_at(*self.centre(action))

    def press(self, *keys):
        for key in keys:
            self.send(Key(key))
            self.settle()

    def type(self, field, text):
        if all(name_of(f.action) != field for f in self.screen.fields):
            self.click(field)  # some fields appear only when they are clicked
        (action,) = (f.action for f in self.screen.fields if name_of(f.action) == field)
        self.send(Typed(action, text))
        self.settle()

    def wait_for_person(self):
        """Until the dice have landed, and a person is to move or the game is over."""
        self.wait_until(self._is_at_rest)

    def _is_at_rest(self):
        view = self.app.activity.view()
        is_still = not self.app.needs_redraw and view == self.app.activity.view_now()
        return is_still and (view.asks_person or view.match.over)

    def clicks_for(self, move):
        if f"makemove:{move}" in (*self.actions, *(name_of(r.action) for r in self.screen.grey)):
            return [f"makemove:{move}"]
        wanted = (
            presenter_for(self.match.listing).picks_of(move)
            - holdable_dice(self.match.state).required
        )
        return [*(f"pick:{n}" for n in sorted(wanted ^ self.app.activity.view().picks)), "play"]

    def play_out(self, seed=0):
        """Make random legal moves by clicking, and check that each click made its move."""
        chooser = random.Random(seed)
        self.wait_for_person()
        while not self.match.over:
            move, made = chooser.choice(self.match.state.moves()), len(self.match.steps)
            self.click(*self.clicks_for(move))
            assert self.match.steps[made].move == move
            self.wait_for_person()


class RealDriver(Driver):
    def __init__(self, setup=None, faces=None):
        from dicegame.view.window.opening import open_window

        faces = faces or Faces()
        window = open_window(faces)
        self.canvas, self.top = window.board.canvas, window.board.top
        super().__init__(window, setup, faces)
        self.flush()

    def step(self):
        self.top.update_idletasks()  # which a loop that never waits would leave undone
        super().step()

    def flush(self):
        """Let the X server catch up, and the loop deal with what it then reports."""
        for _ in range(2):
            self.top.winfo_pointerxy()
            self.top.update()
            self.settle()

    def resize(self, width, height):
        self.top.geometry(f"{width}x{height}+0+0")
        self.wait_until(lambda: self.window.view == (width, height))
        self.flush()

    def on_screen(self, action):
        x, y = self.window.view.to_pixels(*self.centre(action))
        return x + self.canvas.winfo_rootx(), y + self.canvas.winfo_rooty()

    def grab(self):
        from PIL import ImageGrab

        self.flush()
        x, y, (width, height) = (
            self.canvas.winfo_rootx(),
            self.canvas.winfo_rooty(),
            self.window.view,
        )
        return ImageGrab.grab((x, y, x + width, y + height)).convert("RGB")


def hurry_pauses(set_attribute):
    """Take the pauses out of the table. It takes `setattr` or a monkeypatch's."""
    from dicegame.controller.window import animation, table

    for name in ("MAX_READING_SECONDS", "UNEVENTFUL_SECONDS"):
        set_attribute(animation, name, 0)
    for name in vars(table).copy():
        if name.startswith("PAUSE"):
            set_attribute(table, name, 0)


def hurry(set_attribute):
    """The same, and the animations too."""
    from dicegame.controller.window import animation

    hurry_pauses(set_attribute)
    for name in ("SETTLING", "CONFETTI"):
        set_attribute(animation, name, 0)
    for name in ("PAUSE", "WHITEBOARD_PAUSE"):
        set_attribute(settings, name, 0)
