"""What a user has chosen for every game on this computer."""

from typing import NamedTuple


class Settings(NamedTuple):
    sound: bool = False  # off until asked for, as a lab has thirty computers
    motion: bool = True
