"""The notice in the top bar, and when it is cleared."""

import time
from pathlib import Path
from typing import NamedTuple

READING_SECONDS = 4  # after this long, the next action clears a notice
SAVED_FILE_SECONDS = 12  # a notice about a saved file expires after this; warnings do not


class Notice(NamedTuple):
    text: str
    since: float
    folder: Path | None = None  # if given, the notice has a button that opens this folder
    is_brief: bool = False  # cleared by the next action, even within READING_SECONDS


class Notices:
    def __init__(self) -> None:
        self.current: Notice | None = None

    def show(self, text: str, folder: Path | None = None) -> None:
        self.current = Notice(text, time.monotonic(), folder)

    def show_briefly(self, text: str) -> None:
        self.current = Notice(text, time.monotonic(), is_brief=True)

    def clear(self) -> None:
        self.current = None

    def clear_if_brief(self) -> bool:
        """Returns True if a notice was cleared, as do the two methods below."""
        return self._clear_if(bool(self.current and self.current.is_brief))

    def clear_if_read(self) -> bool:
        return self.clear_if_brief() or self._clear_if(self._age() > READING_SECONDS)

    def expire(self) -> bool:
        is_about_file = bool(self.current and self.current.folder)
        return self._clear_if(is_about_file and self._age() > SAVED_FILE_SECONDS)

    def _age(self) -> float:
        return time.monotonic() - self.current.since if self.current else 0

    def _clear_if(self, condition: bool) -> bool:
        if condition:
            self.clear()
        return condition
