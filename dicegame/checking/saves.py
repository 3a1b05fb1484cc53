"""Notices when a student saves their program."""

from collections.abc import Iterable
from pathlib import Path

SETTLING = 0.25  # seconds without a change, after which a save has finished
REAPPEARING = 1.0  # an editor may remove the file, and only then put the new one in its place

Stamp = tuple[int, int, int] | None


class SaveWatcher:
    def __init__(self, program: Path) -> None:
        self._program = program
        self._checked = self._seen = {program: _stamp(program)}
        self._changed_at = 0.0

    def also_watch(self, paths: Iterable[Path]) -> None:
        """Adds the modules and pictures that the program uses."""
        new = {path: _stamp(path) for path in paths if path not in self._checked}
        self._checked, self._seen = self._checked | new, self._seen | new

    def was_saved(self, now: float) -> bool:
        """Returns True once for each change, when the files have stopped changing."""
        stamps = {path: _stamp(path) for path in self._checked}
        if stamps != self._seen:
            self._seen, self._changed_at = stamps, now
        wait = SETTLING if stamps[self._program] else REAPPEARING
        if stamps == self._checked or now < self._changed_at + wait:
            return False
        self._checked = stamps
        return True


def _stamp(path: Path) -> Stamp:
    try:
        facts = path.stat()
    except OSError:
        return None
    return facts.st_mtime_ns, facts.st_size, facts.st_ino
