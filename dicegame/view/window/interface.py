"""The window interface that the controller uses. Importing this file does not open Tk."""

from typing import Protocol

from ..paint.pieces import Viewport
from ..shapes import Action, Screen
from .clock import Clock
from .events import Event


class Window(Protocol):
    view: Viewport  # the window's size in pixels
    clock: Clock

    @property
    def closed(self) -> bool: ...
    def poll(self, seconds: float) -> Event | None:
        """Returns the next event, or None if there is none within this many seconds."""

    def show(self, screen: Screen, focus: Action | None) -> None: ...
    def show_icon(self) -> None: ...
    def toggle_full_screen(self) -> None: ...
    def copy(self, text: str) -> None: ...
    def ask_path(self, title: str, patterns: str = "", folder: str = "") -> str:
        """Asks for a file or, with no patterns, a folder. Returns "" if the user cancels."""

    def close(self) -> None: ...
