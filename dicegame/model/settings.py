"""The user's settings, which apply to every game on this computer."""

from typing import NamedTuple

PAUSE, WHITEBOARD_PAUSE = 0.4, 1.0


class Settings(NamedTuple):
    sound: bool = False  # off by default, as a lab has thirty computers
    motion: bool = True
    whiteboard: bool = False  # a finger's double tap is slower than a mouse's double click

    @property
    def pause(self) -> float:
        """The seconds that buttons ignore clicks after a move, so a double click plays once."""
        return WHITEBOARD_PAUSE if self.whiteboard else PAUSE
