"""Opening the window, or saying why it cannot be opened."""

from __future__ import annotations

import sys
from contextlib import suppress
from typing import TYPE_CHECKING

from ...model.errors import Refused

if TYPE_CHECKING:
    from ..paint.faces import Faces
    from .first_screen import FirstScreen
    from .window import Window

NO_TKINTER = (
    "this Python has no tkinter, which the window needs (Debian and Ubuntu: "
    "sudo apt install python3-tk; Homebrew: brew install python-tk)"
)


class NoWindow(Refused):
    pass


def open_window(faces: Faces, first: FirstScreen | None = None) -> Window:
    declare_dpi_awareness()
    try:
        import tkinter
    except ImportError:
        raise NoWindow(NO_TKINTER) from None
    try:
        from .window import Window
    except tkinter.TclError:
        raise NoWindow("there is no display to open a window on") from None
    return Window(faces, first)


def declare_dpi_awareness() -> None:
    """Or Windows would stretch the window's pixels, and blur them. It must precede Tk."""
    if sys.platform == "win32":
        import ctypes

        with suppress(AttributeError, OSError):
            ctypes.windll.shcore.SetProcessDpiAwareness(1)
