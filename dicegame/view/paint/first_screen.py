"""The menu's pixels, kept between runs so that it can be drawn before Pillow has loaded."""

import marshal
import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from string import printable
from typing import Protocol

from ... import __version__
from .. import fitting
from ..assets import ASSETS
from .faces import Faces
from .patches import Patch, PatchMaker, Place
from .pieces import Art, Sprite

NAME = "menu"
LETTERS = printable.strip() + " ·…"


class Cache(Protocol):
    def load(self, name: str) -> bytes | None: ...
    def store(self, name: str, data: bytes) -> None: ...


class RememberingMaker(PatchMaker):
    """It makes only what the last run did not."""

    def __init__(self, faces: Faces, cache: Cache) -> None:
        super().__init__(faces)
        self._cache, self._has_missed = cache, False
        self._places: dict[object, Place] = {}
        self._files: dict[object, bytes] = {}
        with suppress(ValueError, EOFError, TypeError):
            made_by, widths, places, files = marshal.loads(cache.load(NAME) or b"")
            if made_by == _fingerprint():
                self._places, self._files = places, files
                fitting.LETTER_WIDTHS.update(widths)

    def place(self, art: Art) -> Place:
        return (self._places and self._places.get(_plain(art))) or super().place(art)

    def ppm(self, patch: Patch) -> bytes:
        if self._files and (file := self._files.get(_plain(patch))):
            return file
        self._has_missed = True
        return super().ppm(patch)

    def after_first_screen(self, patches: Iterable[Patch]) -> None:
        """Store it if it has changed, and load now what the next frame would wait for."""
        from .lettering import ems

        self._places, self._files = {}, {}
        if not self._has_missed:
            super().after_first_screen(patches)
            return
        files = {patch: self.ppm(patch) for patch in patches}
        arts = {p.art for patch in files for p in patch.pieces if isinstance(p, Sprite)}
        stored = (
            _fingerprint(),
            {(letter, bold): ems(letter, bold) for letter in LETTERS for bold in (False, True)},
            {_plain(art): self.place(art) for art in arts},
            {_plain(patch): file for patch, file in files.items()},
        )
        self._cache.store(NAME, marshal.dumps(stored))


def _plain(value: object) -> object:
    """The same in plain tuples, with each drawing function by its name."""
    if isinstance(value, tuple):
        return (type(value).__name__, *map(_plain, value))
    return getattr(value, "__qualname__", value)


def _fingerprint() -> str:
    """It changes with the program, and with any file that decides what the pixels are."""
    view = Path(__file__).parent.parent
    facts: list[object] = [__version__, sys.version]
    for folder in (view, view / "art", view / "paint", ASSETS):
        with suppress(OSError), os.scandir(folder) as entries:  # a standalone app has no sources
            files = [entry for entry in entries if entry.is_file()]
            facts += sorted((f.name, f.stat().st_size, f.stat().st_mtime_ns) for f in files)
    return repr(facts)
