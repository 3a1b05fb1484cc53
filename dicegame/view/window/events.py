"""What can happen at the window, as plain data for the controller's queue."""

from typing import NamedTuple

from ..shapes import Action

DOWN, UP, MOVE = "down", "up", "move"


class Mouse(NamedTuple):
    kind: str
    x: float  # on the sheet, not in pixels
    y: float
    seconds: float = 0  # when it happened, by the window's `Clock`


class Key(NamedTuple):
    name: str  # as Tk names it, but letters in lower case, and `Shift-Tab`
    repeated: bool = False  # it is being held down


class Typed(NamedTuple):
    field: Action
    text: str


class Focused(NamedTuple):
    field: Action


class Resized:
    pass


Event = Mouse | Key | Typed | Focused | Resized
