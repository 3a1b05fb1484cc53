"""The window: it shows screens, and queues every click and key for the controller to poll.

graphics.py's own `getMouse` and `checkKey` are slow and drop input, so handlers are used instead.
They only queue events, since Tk would swallow their exceptions.
"""

from __future__ import annotations

import sys
import tkinter as tk
from collections import deque
from contextlib import suppress

from ..assets import ASSETS
from ..layout import HEIGHT, WIDTH
from ..paint.faces import Faces
from ..paint.pieces import Viewport
from ..shapes import Action, Screen
from ..theme import BAR
from .clock import Clock
from .dialogs import ask_path
from .entries import Entries, edit
from .events import DOWN, MOVE, UP, WHEEL_DOWN, WHEEL_UP, Event, Key, Mouse, Resized
from .keys import HeldKey, key_name
from .monitors import Monitor, monitor_in_use
from .painter import Painter
from .zelle import Board, root

TITLE = "Dice Games"
SHIFT, CONTROL = 0x1, 0x4
ALT = {"win32": 0x20000, "darwin": 0x18}.get(sys.platform, 0x8)  # on macOS, Command and Option


def opening_size(screen_width: int, screen_height: int) -> Viewport:
    """Returns the first size: standard on a laptop, larger on a big screen, filling a small one."""
    room = Viewport(screen_width - 20, screen_height - 100)
    if room.scale < 1:
        return room
    scale = max(1.0, room.scale * 0.75)
    return Viewport(round(WIDTH * scale), round(HEIGHT * scale))


class ZelleWindow:
    def __init__(self, faces: Faces) -> None:
        self._root = root()
        monitor = monitor_in_use(self._root)
        self.view = opening_size(monitor.width, monitor.height)
        self.board = Board(TITLE, *self.view, BAR)
        self.events: deque[Event] = deque()
        self._wake = tk.BooleanVar(self._root)
        self.clock, self._held_key = Clock(), HeldKey(trusts_releases=not self.board.is_x11)
        self._painter = Painter(self.board, faces)
        self._entries = Entries(self.board, self._report)
        self._configure(monitor)
        self._listen()

    def _configure(self, monitor: Monitor) -> None:
        top = self.board.top
        left = monitor.x + (monitor.width - self.view.width) // 2
        above = monitor.y + (monitor.height - self.view.height) // 3
        top.geometry(f"{self.view.width}x{self.view.height}+{left}+{above}")
        top.resizable(True, True)
        top.minsize(WIDTH // 2, HEIGHT // 2)
        self.board.canvas.pack_configure(fill="both", expand=True)
        self.board.canvas.focus_force()
        if sys.platform == "darwin":  # or Command-Q would destroy the root while the loop runs
            self._root.createcommand("tk::mac::Quit", self.close)

    def _listen(self) -> None:
        canvas, top = self.board.canvas, self.board.top
        self.board.on_click(lambda x, y: self._mouse(DOWN, x, y))
        canvas.bind(
            "<ButtonRelease-1>", lambda event: self._mouse(UP, event.x, event.y, event.time)
        )
        canvas.bind("<Motion>", lambda event: self._mouse(MOVE, event.x, event.y, event.time))
        canvas.bind("<Leave>", lambda event: self._mouse(MOVE, -1, -1))
        canvas.bind("<Configure>", self._on_resize)
        canvas.bind("<Destroy>", lambda event: self._wake.set(True))
        top.bind("<MouseWheel>", lambda event: self._on_wheel(event.delta > 0))
        if self.board.is_x11:  # where Tk 8 reports the wheel as two more buttons
            top.bind("<Button-4>", lambda event: self._on_wheel(True))
            top.bind("<Button-5>", lambda event: self._on_wheel(False))
        top.bind("<Key>", self._on_key)
        top.bind("<KeyRelease>", lambda event: self._held_key.release(event.keycode, event.time))
        top.bind("<FocusOut>", lambda event: self._held_key.release())

    def _report(self, event: Event) -> None:
        self.events.append(event)
        self._wake.set(True)

    def _mouse(self, kind: str, x: float, y: float, milliseconds: int = 0) -> None:
        seconds = self.clock.time_of(milliseconds) if milliseconds else self.clock.now()
        self._report(Mouse(kind, *self.view.to_sheet(x, y), seconds))

    def _on_wheel(self, is_up: bool) -> None:
        self._report(Key(WHEEL_UP if is_up else WHEEL_DOWN))

    def _on_resize(self, event: tk.Event[tk.Canvas]) -> None:
        if (event.width, event.height) != self.view and min(event.width, event.height) > 1:
            self.view = Viewport(event.width, event.height)
            self._report(Resized())

    def _on_key(self, event: tk.Event[tk.Misc]) -> str:
        repeated, modifiers = self._held_key.press(event.keycode, event.time), int(event.state)
        name = key_name(event.keysym, event.keysym_num, event.char, event.keycode)
        if name == "Tab" and modifiers & SHIFT:
            name = "Shift-Tab"
        if not modifiers & (CONTROL | ALT):
            self._report(Key(name, repeated))
        elif modifiers & CONTROL and event.widget is self.board.canvas and name == "c":
            self._report(Key("Control-c"))
        elif modifiers & CONTROL and not modifiers & ALT and name == "z":
            self._report(Key("Control-z", repeated))
        elif modifiers & CONTROL and not modifiers & ALT and name != event.keysym.lower():
            edit(event.widget, name)
        return "break" if name.endswith("Tab") else ""

    @property
    def closed(self) -> bool:
        return self.board.closed

    def poll(self, seconds: float) -> Event | None:
        if not self.events and not self.closed:
            timer = self._root.after(round(seconds * 1000), self._wake.set, True)
            self._root.wait_variable(self._wake)
            self._root.after_cancel(timer)
        return self.events.popleft() if self.events else None

    def show(self, screen: Screen, focus: Action | None) -> None:
        self._painter.show(screen.shapes, self.view)
        self._entries.show(screen.fields, self.view, focus)
        self._root.update_idletasks()

    def show_icon(self) -> None:
        with suppress(tk.TclError):  # if the file is missing, Tk's icon is used
            self._icon = tk.PhotoImage(master=self.board.top, file=ASSETS / "icon.png")
            self.board.top.iconphoto(True, self._icon)

    def toggle_full_screen(self) -> None:
        self.board.top.attributes("-fullscreen", not self.board.top.attributes("-fullscreen"))

    def copy(self, text: str) -> None:
        self._root.clipboard_clear()
        self._root.clipboard_append(text)

    def ask_path(self, title: str, patterns: str = "", folder: str = "") -> str:
        path = ask_path(self.board.top, self.view.scale, title, patterns, folder)
        self._held_key.release()
        return path

    def close(self) -> None:
        self.board.close()
        self._root.update_idletasks()
