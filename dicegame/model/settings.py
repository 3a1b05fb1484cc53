"""What a user has chosen for every game on this computer."""

from typing import NamedTuple

PAUSE, WHITEBOARD_PAUSE = 0.4, 1.0


class Settings(NamedTuple):
    sound: bool = False  # off until asked for, as a lab has thirty computers
    motion: bool = True
    whiteboard: bool = False  # a finger's double tap is slower than a mouse's double click

    @property
    def pause(self) -> float:
        """Seconds for which the buttons rest after a move, so that a double click plays once."""
        return WHITEBOARD_PAUSE if self.whiteboard else PAUSE
