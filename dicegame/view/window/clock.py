"""The time now, and the time at which an event happened, on one scale."""

import time
from collections import deque

MAX_DELAY = 1  # second; a longer one means that the window system's clock has jumped


class Clock:
    """A click may wait for a slow frame, so it is timed by the window system's own stamp."""

    def __init__(self) -> None:
        self._offsets: deque[float] = deque(maxlen=16)

    def now(self) -> float:
        return time.monotonic()

    def time_of(self, milliseconds: int) -> float:
        """When the event with this stamp happened. The promptest recent event sets the scale."""
        offset = self.now() - milliseconds / 1000
        if self._offsets and offset - min(self._offsets) > MAX_DELAY:
            self._offsets.clear()
        self._offsets.append(offset)
        return milliseconds / 1000 + min(self._offsets)
