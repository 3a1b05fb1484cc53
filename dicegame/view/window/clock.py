"""Converts the timestamps of Tk events to `time.monotonic` seconds."""

import time
from collections import deque

MAX_DELAY = 1  # second; a longer delay means that the window system's clock has jumped


class Clock:
    """Times events by their own timestamps, because a slow frame can delay handling them."""

    def __init__(self) -> None:
        self._offsets: deque[float] = deque(maxlen=16)

    def now(self) -> float:
        return time.monotonic()

    def time_of(self, milliseconds: int) -> float:
        """Returns when an event happened, using the least delayed recent event as the offset."""
        offset = self.now() - milliseconds / 1000
        if self._offsets and offset - min(self._offsets) > MAX_DELAY:
            self._offsets.clear()
        self._offsets.append(offset)
        return milliseconds / 1000 + min(self._offsets)
