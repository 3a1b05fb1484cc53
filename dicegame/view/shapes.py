"""A screen is plain data: shapes to paint, in order, and regions to click."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from enum import Enum, auto
from typing import NamedTuple

# Identifies a button or a field. Each screen has its own action types: see `Page`.
Action = Hashable


class Rect(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def overlaps(self, other: Rect) -> bool:
        return (
            self.x < other.right
            and other.x < self.right
            and self.y < other.bottom
            and other.y < self.bottom
        )

    def grown(self, by: float) -> Rect:
        return Rect(self.x - by, self.y - by, self.w + 2 * by, self.h + 2 * by)

    def moved(self, dx: float, dy: float) -> Rect:
        return Rect(self.x + dx, self.y + dy, self.w, self.h)

    def narrowed(self, by: float) -> Rect:
        return Rect(self.x + by, self.y, self.w - 2 * by, self.h)

    def centred(self, width: float) -> Rect:
        return self.narrowed((self.w - width) / 2)

    def square(self, side: float) -> Rect:
        """Returns a square with the same centre."""
        return Rect(self.cx - side / 2, self.cy - side / 2, side, side)

    def band(self, height: float) -> Rect:
        """Returns a full-width strip with the same centre."""
        return Rect(self.x, self.cy - height / 2, self.w, height)

    # Each cut_ method returns both parts: (top, bottom) or (left, right).

    def cut_top(self, height: float, gap: float = 0) -> tuple[Rect, Rect]:
        rest = Rect(self.x, self.y + height + gap, self.w, self.h - height - gap)
        return self._replace(h=height), rest

    def cut_bottom(self, height: float, gap: float = 0) -> tuple[Rect, Rect]:
        return self.cut_top(self.h - height - gap, gap)

    def cut_left(self, width: float, gap: float = 0) -> tuple[Rect, Rect]:
        rest = Rect(self.x + width + gap, self.y, self.w - width - gap, self.h)
        return self._replace(w=width), rest

    def cut_right(self, width: float, gap: float = 0) -> tuple[Rect, Rect]:
        return self.cut_left(self.w - width - gap, gap)

    def columns(self, count: int, gap: float) -> list[Rect]:
        width = (self.w - gap * (count - 1)) / count
        return [Rect(self.x + n * (width + gap), self.y, width, self.h) for n in range(count)]

    def rows(self, count: int, gap: float) -> list[Rect]:
        height = (self.h - gap * (count - 1)) / count
        return [Rect(self.x, self.y + n * (height + gap), self.w, height) for n in range(count)]


class Box(NamedTuple):
    rect: Rect
    fill: str
    radius: float = 0
    inset: float = 0  # whole pixels taken off each side, so that a border is even all round


class Label(NamedTuple):
    text: str
    x: float  # the left edge
    y: float  # the vertical centre of the capital letters
    size: float
    colour: str
    bold: bool


class Face(NamedTuple):
    """One of the pictures 0.gif to 6.gif."""

    rect: Rect
    number: int
    faded: bool = False
    tilt: int = 0


class Strip(NamedTuple):
    """A row of small dice, as tall as `rect`. One shape, because a history has hundreds of dice."""

    rect: Rect
    numbers: tuple[int, ...]
    faded: tuple[int, ...] = ()  # the indexes of the faded dice
    outlined: bool = False  # a small die's edge is too thin to see on paper


class Figure(NamedTuple):
    """A drawing: `draw(pen, *arguments)` fills `rect`, which is 100 pen units wide."""

    rect: Rect
    draw: Callable[..., None]
    arguments: tuple[Hashable, ...] = ()
    tilt: int = 0


class Path(NamedTuple):
    """A line through a series of points."""

    points: tuple[tuple[float, float], ...]
    colour: str
    width: float


class Code(NamedTuple):
    """A QR code, without its white border."""

    rect: Rect
    across: int
    cells: bytes  # row by row: 0 is black and 255 white


class Photo(NamedTuple):
    """A user's picture, as large as fits in `rect`."""

    rect: Rect
    jpeg: bytes


Shape = Box | Label | Face | Strip | Figure | Path | Code | Photo


class Keys(Enum):
    """The kind of text that a field takes, which decides its on-screen keys."""

    NAME = auto()
    CODE = auto()
    NUMBER = auto()


class Field(NamedTuple):
    """A text field."""

    action: Action
    rect: Rect
    text: str
    keys: Keys


class Region(NamedTuple):
    action: Action
    rect: Rect
    keys: tuple[str, ...] = ()
    repeats: bool = False  # a double click counts as two clicks
    takes_text: bool = False
    toggles: bool = False  # a double click counts once, so that it does not undo itself
    slides: bool = False  # acts on the press, and on each mouse move until the release
    mouse_only: bool = False  # a shortcut for a button; the keyboard focus skips it
    why_not: str = ""  # the message shown when a disabled button is pressed
    sweeps: bool = False  # a drag across several such regions gives a `Swept`


class Swept(NamedTuple):
    """The actions of all the regions that a drag has crossed so far."""

    actions: tuple[Action, ...]
    is_new_drag: bool


class Screen(NamedTuple):
    shapes: list[Shape]
    regions: list[Region]  # the enabled regions, in Tab order
    fields: list[Field]
    default: Action | None  # what Enter presses until the focus is moved
    grey: Sequence[Region] = ()  # the disabled buttons


class Pointer(NamedTuple):
    """The actions that are hovered over, pressed and focused."""

    hover: Action | None = None
    pressed: Action | None = None
    focus: Action | None = None
    by_keyboard: bool = False  # True if the last input was a key, so shortcuts are shown
    refused: Region | None = None  # the disabled button that was last pressed
