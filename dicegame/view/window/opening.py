"""Opening the window."""

import ctypes
import sys
from contextlib import suppress

from ...no_window import NoWindow, why_no_window
from ..paint.faces import Faces
from .interface import Window


def open_window(faces: Faces) -> Window:
    declare_dpi_awareness()
    # Imported late, because these fail with no tkinter or no display, and the console still works.
    try:
        import tkinter
    except ImportError as error:
        raise NoWindow(why_no_window(error)) from None
    try:
        from .window import ZelleWindow
    except tkinter.TclError as error:
        raise NoWindow(why_no_window(error)) from None
    return ZelleWindow(faces)


def declare_dpi_awareness() -> None:
    """Stops Windows from stretching and blurring the window. Call this before Tk starts."""
    if sys.platform == "win32":
        with suppress(AttributeError, OSError):
            ctypes.windll.shcore.SetProcessDpiAwareness(1)
