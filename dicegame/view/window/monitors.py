"""Chooses the monitor to open on. Under X11, Tk treats all monitors as one screen."""

import tkinter as tk
from contextlib import suppress
from ctypes import CDLL, POINTER, Structure, byref, c_int, c_short, c_void_p
from typing import NamedTuple

from .zelle import is_x11


class Monitor(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    def holds(self, x: int, y: int) -> bool:
        return 0 <= x - self.x < self.width and 0 <= y - self.y < self.height


def monitor_in_use(root: tk.Tk) -> Monitor:
    """Returns the monitor under the pointer on X11, and the main monitor on other systems."""
    whole = Monitor(0, 0, root.winfo_screenwidth(), root.winfo_screenheight())
    if not is_x11(root):
        return whole
    monitors, pointer = _x11_monitors(root.winfo_screen()), root.winfo_pointerxy()
    return next((each for each in monitors if each.holds(*pointer)), [*monitors, whole][0])


def _x11_monitors(display_name: str) -> list[Monitor]:
    with suppress(OSError):  # the Xinerama library is not installed

        class Screen(Structure):
            _fields_ = (("number", c_int), ("area", c_short * 4))

        x11, count = CDLL("libXinerama.so.1"), c_int()
        x11.XOpenDisplay.restype = c_void_p
        x11.XineramaQueryScreens.restype = POINTER(Screen)
        if display := c_void_p(x11.XOpenDisplay(display_name.encode())):
            screens = x11.XineramaQueryScreens(display, byref(count))
            monitors = [Monitor(*screens[n].area) for n in range(count.value)]
            x11.XFree(screens)
            x11.XCloseDisplay(display)
            return monitors
    return []
