"""Window events, as plain data for the controller's queue."""

from typing import NamedTuple

from ..shapes import Action

DOWN, UP, MOVE = "down", "up", "move"
WHEEL_UP, WHEEL_DOWN = "WheelUp", "WheelDown"  # the mouse wheel is reported as these keys


class Mouse(NamedTuple):
    kind: str
    x: float  # in sheet coordinates, not pixels
    y: float
    seconds: float = 0  # when it happened, by the window's `Clock`


class Key(NamedTuple):
    name: str  # Tk's key name, except for lower-case letters and `Shift-Tab`
    repeated: bool = False  # True if the key is being held down


class Typed(NamedTuple):
    field: Action
    text: str


class Focused(NamedTuple):
    field: Action


class Resized:
    pass


Event = Mouse | Key | Typed | Focused | Resized
