"""Which characters a font has.

Only a file's ranges are read, since a rare letter means asking every font on the computer.
"""

import struct
import sys
from array import array
from bisect import bisect_right
from collections.abc import Iterable
from functools import cache
from typing import Any, BinaryIO

# In a font file: the platforms whose maps go by Unicode, and the formats of those maps.
UNICODE_PLATFORMS = (0, 3)
NARROW_MAP, WIDE_MAP = 4, 12  # up to U+FFFF, and beyond


class Characters:
    """Those that a font says it has. Asking this is far quicker than opening the font to see."""

    def __init__(self, ranges: Iterable[tuple[int, int]]) -> None:
        """Each range is the numbers of a first and a last character, in rising order."""
        self._firsts, self._lasts = array("I"), array("I")
        for first, last in ranges:
            self._firsts.append(first)
            self._lasts.append(last)

    def __contains__(self, character: str) -> bool:
        place = bisect_right(self._firsts, ord(character)) - 1
        return place >= 0 and ord(character) <= self._lasts[place]


def read_charset(text: str) -> Characters:
    """From fontconfig's hexadecimal, such as `20-7e a0`."""
    ranges = (word.split("-") for word in text.split())
    return Characters((int(ends[0], 16), int(ends[-1], 16)) for ends in ranges)


@cache
def characters_in(path: str) -> Characters:
    try:
        with open(path, "rb") as file:
            return Characters(_read_character_map(file))
    except (OSError, KeyError, struct.error):  # not a font after all, or a damaged one
        return Characters(())


def _read_character_map(file: BinaryIO) -> Iterable[tuple[int, int]]:
    """The ranges in the `cmap` table of the file's first font, as OpenType lays it out."""

    def read(place: int, layout: str, count: int = 1) -> list[Any]:
        file.seek(place)
        return list(struct.iter_unpack(layout, file.read(struct.calcsize(layout) * count)))

    def number(place: int, layout: str = ">H") -> int:
        file.seek(place)
        return int(struct.unpack(layout, file.read(struct.calcsize(layout)))[0])

    start = number(12, ">I") if file.read(4) == b"ttcf" else 0  # a file of several fonts
    tables = dict(read(start + 12, ">I4xI4x", number(start + 4)))
    cmap = tables[int.from_bytes(b"cmap", "big")]
    maps = {
        number(cmap + offset): cmap + offset
        for platform, offset in read(cmap + 4, ">H2xI", number(cmap + 2))
        if platform in UNICODE_PLATFORMS
    }
    if place := maps.get(WIDE_MAP):
        return read(place + 16, ">II4x", min(number(place + 12, ">I"), sys.maxunicode))
    place = maps[NARROW_MAP]
    count = number(place + 6) // 2
    lasts, firsts = read(place + 14, ">H", count), read(place + 16 + 2 * count, ">H", count)
    return [(first, last) for (first,), (last,) in zip(firsts, lasts, strict=False)]
