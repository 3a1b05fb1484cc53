"""The only module that touches graphics.py, which has no type hints and opens Tk on import."""

import tkinter as tk
from collections.abc import Callable
from typing import Any, Protocol

import graphics

from ..paint.pieces import Fill


class Drawn(Protocol):
    id: int

    def undraw(self) -> None: ...


class Board:
    """A `GraphWin`, and the Zelle objects that are drawn in it."""

    def __init__(self, title: str, width: int, height: int, background: str) -> None:
        self._win: Any = graphics.GraphWin(title, width, height, autoflush=False)
        self._win.setBackground(background)
        self.canvas: tk.Canvas = self._win
        self.top: tk.Toplevel = self._win.master
        self.is_x11 = is_x11(self.top)

    @property
    def closed(self) -> bool:
        return bool(self._win.isClosed())

    def close(self) -> None:
        self._win.close()

    def on_click(self, handler: Callable[[float, float], None]) -> None:
        self._win.setMouseHandler(lambda point: handler(point.getX(), point.getY()))

    def rectangle(self, fill: Fill) -> Drawn:
        corners = (fill.x, fill.y), (fill.x + fill.width, fill.y + fill.height)
        rectangle = graphics.Rectangle(*(graphics.Point(*corner) for corner in corners))
        rectangle.setFill(fill.colour)
        rectangle.setOutline("")
        return self._draw(rectangle)

    def image(self, photo: object, left: int, top: int, size: tuple[int, int]) -> Drawn:
        return self._draw(_Sprite(graphics.Point(left + size[0] // 2, top + size[1] // 2), photo))

    def entry(self, text: str, font: tuple[str, int]) -> tuple[Drawn, tk.Entry, tk.StringVar]:
        entry = graphics.Entry(graphics.Point(0, 0), 1)
        entry.setText(text)
        entry.font = font  # Zelle's setters allow only four faces and 36 sizes
        return self._draw(entry), entry.entry, entry.text

    def _draw(self, shape: Any) -> Drawn:
        shape.draw(self._win)
        drawn: Drawn = shape
        return drawn


class _Sprite(graphics.Image):  # type: ignore[misc]
    """A Zelle `Image` that wraps an existing photo, so that sprites can share photos."""

    def __init__(self, anchor: Any, photo: object) -> None:
        graphics.GraphicsObject.__init__(self, [])
        self.anchor, self.img, self.imageId = anchor, photo, id(self)


def is_x11(widget: tk.Misc) -> bool:
    return str(widget.tk.call("tk", "windowingsystem")) == "x11"


def root() -> tk.Tk:
    """Returns graphics.py's hidden root window. It outlives the game's, so timers use it."""
    hidden: tk.Tk = graphics._root
    return hidden
