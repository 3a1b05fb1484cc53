"""Driving the controller's loop a step at a time, with or without a real window."""

import random
import time
from collections import deque

from dicegame.controller.window.app import App
from dicegame.controller.window.table import Table
from dicegame.model.moves import KEEP, ROLL, SHUT, verb
from dicegame.model.offers import dice_grip, picks_of
from dicegame.model.plan import Plan
from dicegame.storage.saves import Save
from dicegame.view.paint.faces import Faces
from dicegame.view.shapes import Label
from dicegame.view.window.events import DOWN, UP, Key, Mouse, Typed


class PaperWindow:
    """Stands in for the window: the same screens and events, and no display."""

    closed = False
    chosen_path = ""

    def __init__(self):
        self.events = deque()

    def poll(self, seconds):
        return self.events.popleft() if self.events else None

    def show(self, screen, focus):
        pass

    def ask_path(self, *question):
        return self.chosen_path

    def close(self):
        self.closed = True


class Driver:
    """It presses what a person could press, and reads what a person could read."""

    def __init__(self, window=None, plan=None, faces=None):
        self.app = App(window or PaperWindow(), faces or Faces(), plan or Plan())
        self.window = self.app.window
        self.clock = 0.0
        self.settle()

    def send(self, event):
        self.window.events.append(event)

    def settle(self):
        """Run the loop until it has dealt with all input and drawn the outcome."""
        while self.window.events:
            self.step()
        for _ in range(3):  # no more, as an animation is always stale
            if self.app.stale:
                self.step()

    def step(self):
        """Once round the loop, without waiting for input."""
        self.app.wait = 0
        self.app.step()

    def wait_until(self, condition, seconds=30):
        deadline = time.monotonic() + seconds
        while not condition():
            assert time.monotonic() < deadline, f"still showing: {self.texts}"
            self.step()
            time.sleep(min(self.app.wait, 0.001))  # spinning would starve the coach's thread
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
        return [region.action for region in self.screen.regions]

    @property
    def match(self):
        return self.app.activity.match

    def centre(self, action):
        (rect,) = (region.rect for region in self.screen.regions if region.action == action)
        return rect.cx, rect.cy

    def sit(self, match):
        """Go straight to this game's table."""
        self.app.go(Table(self.app, Save(match)))
        self.settle()
        return match

    def click_at(self, x, y, after=1.0):
        self.clock += after
        self.send(Mouse(DOWN, x, y))
        self.send(Mouse(UP, x, y, self.clock))
        self.settle()

    def click(self, *actions):
        for action in actions:
            self.wait_until(lambda action=action: action in self.actions)
            self.click_at(*self.centre(action))

    def press(self, *keys):
        for key in keys:
            self.send(Key(key))
            self.settle()

    def type(self, field, text):
        self.send(Typed(field, text))
        self.settle()

    def wait_for_person(self):
        """Until the dice have landed, and a person is to move or the game is over."""
        self.wait_until(lambda: not self.shows(" rolls…") and self._is_at_rest())

    def _is_at_rest(self):
        view = self.app.activity.view()
        return not self.app.stale and (view.asks_person or view.match.over)

    def clicks_for(self, move):
        if verb(move) not in (ROLL, KEEP, SHUT):
            return [f"move:{move}"]
        wanted = picks_of(move) - dice_grip(self.match.state).bound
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
    def __init__(self, plan=None, faces=None):
        from dicegame.view.window.opening import open_window

        faces = faces or Faces()
        window = open_window(faces)
        self.canvas, self.top = window.board.canvas, window.board.top
        super().__init__(window, plan, faces)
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


def hurry(set_attribute):
    """Take the pauses and the tumble out of the table. It takes `setattr` or a monkeypatch's."""
    from dicegame.controller.window import table

    for name in vars(table).copy():
        if name.startswith("PAUSE"):
            set_attribute(table, name, 0)
    set_attribute(table, "FRAME_SECONDS", 1e-6)
