"""The sounds, which `tools/make_sounds.py` makes."""

from enum import Enum


class Sound(Enum):
    THROW = "throw.wav"
    HOLD = "hold.wav"
    BUST = "bust.wav"
    CHEER = "cheer.wav"
    WIN = "win.wav"
