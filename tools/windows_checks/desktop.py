"""Double-clicking, reading message boxes and clicking, through Windows' own functions."""

import ctypes
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from ctypes import byref, wintypes
from pathlib import Path
from typing import TypeVar

assert sys.platform == "win32"

T = TypeVar("T")
user32 = ctypes.windll.user32
BOX, GAME = "#32770", "TkTopLevel"  # window class names
WM_CLOSE, LEFT_DOWN, LEFT_UP, TEXT_OF_BOX = 0x10, 0x2, 0x4, 0xFFFF


def wait_for(what: str, check: Callable[[], T | None], seconds: float = 240) -> T:
    deadline = time.monotonic() + seconds
    while not (found := check()):
        assert time.monotonic() < deadline, f"{what} never came"
        time.sleep(0.2)
    return found


def window(kind: str, title: str = "Dice Games") -> int | None:
    handle = user32.FindWindowW(kind, title)
    return handle if handle and user32.IsWindowVisible(handle) else None


def close(handle: int) -> None:
    user32.PostMessageW(handle, WM_CLOSE, 0, 0)


def read_box() -> str:
    """Waits for a message box, closes it and returns its text."""
    box, text = wait_for("a message box", lambda: window(BOX)), ctypes.create_unicode_buffer(2000)
    user32.GetDlgItemTextW(box, TEXT_OF_BOX, text, len(text))
    close(box)
    wait_for("the end of the box", lambda: not user32.IsWindow(box))
    return text.value


def expect_box(words: str) -> None:
    assert words in (text := read_box()), text


def game_window() -> int:
    handle = wait_for("the window", lambda: window(GAME) or window(BOX))
    assert not window(BOX), f"a box came in place of the window: {read_box()}"
    time.sleep(2)
    return handle


def click(handle: int, x: float, y: float) -> None:
    point = wintypes.POINT(round(x), round(y))
    user32.ClientToScreen(handle, byref(point))
    user32.SetCursorPos(point.x, point.y)
    for event in (LEFT_DOWN, LEFT_UP):
        time.sleep(0.05)
        user32.mouse_event(event, 0, 0, 0, 0)


@contextmanager
def double_click(script: Path, **variables: str) -> Iterator[None]:
    """Starts a script as Explorer does, with `pythonw`. Fails if it keeps running once closed."""
    command = [str(Path(sys.executable).with_name("pythonw.exe")), str(script)]
    flags = subprocess.DETACHED_PROCESS
    with subprocess.Popen(command, env=os.environ | variables, creationflags=flags) as program:
        try:
            yield
            if handle := window(GAME):
                close(handle)
            program.wait(30)
        finally:
            program.kill()
