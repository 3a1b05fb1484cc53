"""The menu's pixels, kept between runs so that it can be shown before Pillow has loaded."""

import marshal
import os
import sys
import zlib
from contextlib import suppress
from pathlib import Path
from string import printable
from typing import Protocol

from ... import __version__
from .. import fitting
from ..assets import ASSETS
from ..paint.faces import Faces
from ..paint.patches import to_ppm
from ..paint.pieces import Viewport
from ..shapes import Figure, Screen

INDEX, PICTURE = "menu", "menu.ppm"
LETTERS = printable.strip() + " ·…"


class Cache(Protocol):
    def load(self, name: str) -> bytes | None: ...
    def store(self, name: str, data: bytes) -> None: ...
    def path(self, name: str) -> Path: ...
    def store_as_it_is(self, name: str, data: bytes) -> None: ...


class FirstScreen:
    """The screen is laid out as usual, and the picture is used only if it is of that screen."""

    def __init__(self, cache: Cache) -> None:
        self._cache, self._made_by = cache, _fingerprint()
        with suppress(ValueError, EOFError, TypeError):
            made_by, widths = marshal.loads(cache.load(INDEX) or b"")
            if made_by == self._made_by:
                fitting.LETTER_WIDTHS.update(widths)

    def _header(self, screen: Screen, view: Viewport) -> bytes:
        """A PPM file may have a comment, and this one's says what it is a picture of."""
        return b"P6 #%08x\n" % zlib.crc32((self._made_by + _described(screen, view)).encode())

    def picture_of(self, screen: Screen, view: Viewport) -> Path | None:
        """Its file, which Tk reads in half the time that it would take to hand it the bytes."""
        path, header = self._cache.path(PICTURE), self._header(screen, view)
        with suppress(OSError), path.open("rb") as file:
            if fitting.LETTER_WIDTHS and file.read(len(header)) == header:
                return path
        return None

    def store(self, screen: Screen, view: Viewport) -> None:
        from ..paint.lettering import ems
        from ..paint.picture import paint

        widths = {(letter, bold): ems(letter, bold) for letter in LETTERS for bold in (False, True)}
        self._cache.store(INDEX, marshal.dumps((self._made_by, widths)))
        ppm = to_ppm(paint(screen, Faces(), view)).removeprefix(b"P6 ")
        self._cache.store_as_it_is(PICTURE, self._header(screen, view) + ppm)


def _described(screen: Screen, view: Viewport) -> str:
    """A function's `repr` has its address in it, so a drawing goes by its name."""
    shapes = [
        (s.rect, s.draw.__name__, *s[2:]) if isinstance(s, Figure) else s for s in screen.shapes
    ]
    return repr((view, shapes))


def _fingerprint() -> str:
    """It changes with the program, and with any file that decides what the pixels are."""
    view = Path(__file__).parent.parent
    facts: list[object] = [__version__, sys.version]
    for folder in (view, view / "art", view / "paint", ASSETS):
        with suppress(OSError), os.scandir(folder) as entries:  # a standalone app has no sources
            files = [entry for entry in entries if entry.is_file()]
            facts += sorted((f.name, f.stat().st_size, f.stat().st_mtime_ns) for f in files)
    return repr(facts)
