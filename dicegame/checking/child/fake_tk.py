"""Stands in for `tkinter` beneath the real graphics.py, and remembers what is drawn."""

from __future__ import annotations

import os
import struct
import sys
from itertools import count
from types import ModuleType
from typing import Any

from . import clicks
from .watcher import Watcher

MAX_PAUSES, MAX_ITEMS = 40, 1500  # frames kept between two waits, and items kept in a frame
HARMLESS = (
    *("update", "update_idletasks", "withdraw", "protocol", "title", "resizable", "lift", "pack"),
    *("bind", "bind_all", "focus_set", "focus_force", "focus", "geometry", "attributes", "quit"),
)

watcher: Watcher
windows: list[Canvas] = []  # those that are open, with the one last used at the end
_ids = count(1)


class TclError(Exception):
    pass


class Widget:
    def __init__(self, master: Any = None, **options: Any) -> None:
        self.master, self._options, self._child = master, options, None
        if master is not None:
            master._child = self

    def configure(self, **options: Any) -> None:
        self._options.update(options)

    config = configure

    def destroy(self) -> None:
        for window in [window for window in windows if self in (window, window.master)]:
            watcher.record("closed", window._unseen)
            windows.remove(window)

    def mainloop(self) -> None:
        snapshot()
        watcher.finish("mainloop")


for _name in HARMLESS:
    setattr(Widget, _name, lambda *arguments, **options: None)


class StringVar:
    def __init__(self, master: object = None) -> None:
        self._text = ""

    def set(self, text: object) -> None:
        self._text = str(text)

    def get(self) -> str:
        watcher.record("read", self._text)
        return self._text


class PhotoImage:
    def __init__(self, master: object = None, file: Any = "", width: int = 0, height: int = 0):
        self.file, self.size = "", (width, height)
        if file != "":
            self.file = _found(str(file))
            with open(self.file, "rb") as picture:
                header = picture.read(24).ljust(24)
            if header.startswith(b"GIF"):
                self.size = struct.unpack("<HH", header[6:10])
            elif header.startswith(b"\x89PNG"):
                self.size = struct.unpack(">II", header[16:])
            elif not header.startswith(b"P"):
                raise TclError(f'couldn\'t recognize data in image file "{file}"')

    def width(self) -> int:
        return self.size[0]

    def height(self) -> int:
        return self.size[1]

    def copy(self) -> PhotoImage:
        return self


def _found(file: str) -> str:
    """Finds a picture as Windows would, where capitals and the kind of slash do not matter."""
    path = os.path.normpath(file.replace("\\", "/")).lower()
    for folder, _, names in os.walk("."):
        for own in (os.path.normpath(os.path.join(folder, name)) for name in names):
            if path in (own.lower(), os.path.abspath(own).lower()):
                return own.replace(os.sep, "/")
    raise TclError(f'couldn\'t open "{file}": no such file or directory')


class Canvas(Widget):
    def __init__(self, master: Any = None, **options: Any) -> None:
        Widget.__init__(self, master, **options)
        self._drawn: dict[int, list[Any]] = {}
        self._unseen: list[str] = []  # the texts that nobody has had time to read
        self._last_frame: list[Any] = []
        windows.append(self)
        clicks.take_over(type(self), watcher, _wait)

    def _create(self, kind: str, *arguments: Any, **options: Any) -> int:
        points = [float(n) for n in arguments if not isinstance(n, dict)]
        self._drawn[item := next(_ids)] = [kind, points, {}, 0]
        self.itemconfig(item, *(n for n in arguments if isinstance(n, dict)), **options)
        return item

    def itemconfig(self, item: int, given: dict[str, Any] | None = None, **options: Any) -> None:
        options = {**(given or {}), **options}
        drawn = self._drawn[item]
        if image := options.pop("image", None):
            options.update(file=image.file, size=image.size)
            watcher.record("image", image.file)
        if "text" in options:
            text = options["text"]
            text = " ".join(map(str, text)) if isinstance(text, tuple | list) else str(text)
            options["text"] = text = text[:2000]
            if text != drawn[2].get("text"):
                watcher.record("text", text)
                self._unseen.append(text)
        drawn[2], drawn[3] = {**drawn[2], **options}, watcher.line()
        self._bring_forward()

    def _bring_forward(self) -> None:
        if self in windows:
            windows.append(windows.pop(windows.index(self)))

    def delete(self, item: Any) -> None:
        for each in list(self._drawn) if item == "all" else [item]:
            self._drawn.pop(each, None)

    def move(self, item: int, *distances: float) -> None:
        if drawn := self._drawn.get(item):
            drawn[1] = [n + distances[i % 2] for i, n in enumerate(drawn[1])]

    def _frame(self) -> list[Any]:
        items = []
        for item, (kind, points, options, line) in list(self._drawn.items())[-MAX_ITEMS:]:
            if kind == "window":
                kind, options = "entry", dict(options["window"]._child._options, id=item)
                options["text"] = options.pop("textvariable")._text
            items.append([kind, points, options, line])
        size = (int(float(self._options[side])) for side in ("width", "height"))
        return [*size, str(self._options.get("bg", "")), items]


def _creator(kind: str) -> Any:
    return lambda self, *arguments, **options: self._create(kind, *arguments, **options)


for _name in ("rectangle", "oval", "line", "polygon", "text", "image", "window"):
    setattr(Canvas, f"create_{_name}", _creator(_name))

_pauses = 0


def snapshot() -> None:
    """Records each window that has changed. The program is pausing, so a player could see it."""
    global _pauses
    has_changed = False  # the parent clicks in the last frame, so the window in use ends the list
    for window in windows:
        window._unseen = []
        if _pauses < MAX_PAUSES:
            frame = window._frame()
            if frame != window._last_frame or (has_changed and window is windows[-1]):
                watcher.record("frame", frame)
                window._last_frame, has_changed = frame, True
    _pauses += has_changed


def snapshot_anyway() -> None:
    global _pauses
    _pauses = 0
    for window in windows[-1:]:
        window._last_frame = []
    snapshot()


def _wait(window: Canvas, state: str) -> Any:
    window._bring_forward()
    snapshot_anyway()
    reply = watcher.wait(state)
    for item, text in reply.get("entries", ()):
        window._drawn[item][2]["window"]._child._options["textvariable"].set(text)
    return reply


def install(program_watcher: Watcher) -> None:
    global watcher
    watcher = program_watcher
    watcher.before_pause = snapshot
    module = sys.modules["tkinter"] = ModuleType("tkinter")
    vars(module).update(dict.fromkeys(("Tk", "Toplevel", "Frame", "Entry"), Widget))
    vars(module).update({c.__name__: c for c in (Canvas, StringVar, PhotoImage, TclError)})
