"""Making text fit: measuring, shortening and wrapping."""

import re
from collections.abc import Iterator
from functools import lru_cache

from .paint.lettering import ems
from .shapes import Label, Path, Rect, Shape

_cached_ems = lru_cache(maxsize=2048)(ems)


def text_width(text: str, size: float, bold: bool = False) -> float:
    return _cached_ems(text, bold) * size


@lru_cache(maxsize=512)
def shortened(text: str, width: float, size: float, bold: bool = False, tail: int = 0) -> str:
    """Returns the text cut to fit `width`, with an ellipsis before its last `tail` letters."""
    if text_width(text, size, bold) <= width + 0.01:
        return text
    ending = "…" + text[len(text) - tail :]
    fits, too_long = 0, len(text) - tail
    while too_long - fits > 1:
        middle = (fits + too_long) // 2
        if text_width(text[:middle] + ending, size, bold) <= width:
            fits = middle
        else:
            too_long = middle
    if not fits and tail:
        return shortened(text, width, size, bold, tail - 1)
    return text[:fits].rstrip() + ending


def short_name(name: str, width: float, size: float, bold: bool = False) -> str:
    """Shortens a name but keeps its end, which is often all that tells two players apart."""
    return shortened(name, width, size, bold, tail=3)


def fits(text: str, width: float, height: float, size: float, bold: bool = False) -> bool:
    """Returns True if the text can be wrapped to fit the space without cutting a word."""
    lines = wrapped(text, width, size, bold)
    return len(lines) * size * 1.4 <= height + 0.01 and " ".join(lines) == text


def _words(text: str, width: float, size: float, bold: bool) -> Iterator[str]:
    """Yields the words. A sum such as "1 + 2 = 3" is one word, if it fits on a line."""
    for word in re.split(r"(?<![+=]) (?![+=])", text):
        yield from [word] if text_width(word, size, bold) <= width else word.split(" ")


@lru_cache(maxsize=512)
def wrapped(text: str, width: float, size: float, bold: bool = False) -> tuple[str, ...]:
    lines: list[str] = []
    for word in _words(text, width, size, bold):
        if lines and text_width(f"{lines[-1]} {word}", size, bold) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(shortened(word, width, size, bold, tail=min(len(word) // 2, 24)))
    return tuple(lines)


def extent(shape: Shape) -> Rect:
    """Returns the bounding rectangle of a shape."""
    if isinstance(shape, Label):
        width = text_width(shape.text, shape.size, shape.bold)
        return Rect(shape.x, shape.y - shape.size * 0.45, width, shape.size * 0.95)
    if isinstance(shape, Path):
        xs, ys = zip(*shape.points, strict=True)
        return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
    return shape.rect
