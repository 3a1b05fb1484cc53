"""Paints a student's window as Tk would show it, with no display."""

import io
import math
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import lru_cache

from PIL import Image, ImageDraw

from ..view.paint.pen import Pen
from ..view.theme import GOLD, INK
from .colours import WINDOW_GREY, Colour, tk_colour
from .report import Frame, Item
from .tk_text import Font, painted_line, read_font

Point = tuple[float, float]

MAX_WIDTH, MAX_HEIGHT = 2000, 1400  # no screen would show the rest of a larger window
MAX_COORDINATE, MAX_THICKNESS = 8000, 500
MAX_ITEMS, MAX_POINTS, MAX_LINES = 2000, 2000, 100
MAX_PICTURE_PIXELS = 6_000_000
PICTURE_FORMATS = ("GIF", "PNG", "PPM")  # all that Tk reads
JUSTIFY = {"left": 0.0, "right": 1.0}
ENTRY_PADDING, ENTRY_SHADOW = 3, (110, 110, 110)
BLACK, WHITE = (0, 0, 0), (255, 255, 255)


def size_of(frame: Frame) -> tuple[int, int]:
    """Returns the size of the frame's screenshot."""
    return round(_within(frame.width, 1, MAX_WIDTH)), round(_within(frame.height, 1, MAX_HEIGHT))


def spot_size(frame: Frame) -> int:
    """Returns the width of the mark for a click, which must show when the picture is reduced."""
    return max(40, max(size_of(frame)) // 11)


def paint(frame: Frame, pictures: Mapping[str, bytes], click: Point | None = None) -> Image.Image:
    """Returns the screenshot, with a gold ring around `click`."""
    window = Image.new("RGB", size_of(frame), tk_colour(frame.background) or WINDOW_GREY)
    # An Entry is a widget, so it stands above everything on the canvas.
    for item in sorted(frame.items[-MAX_ITEMS:], key=lambda item: item.kind == "entry"):
        with suppress(ValueError, TypeError, OverflowError):  # options that Tk would refuse
            _paint_item(window, item, pictures)
    if click:
        spot = _spot(spot_size(frame))
        x, y = (_coordinate(n) - spot.width // 2 for n in click)
        window.paste(spot, (x, y), spot)
    return window


def _paint_item(window: Image.Image, item: Item, pictures: Mapping[str, bytes]) -> None:
    numbers = [_coordinate(n) for n in item.points[: 2 * MAX_POINTS]]
    if not (points := list(zip(numbers[::2], numbers[1::2], strict=False))):
        return
    match item.kind:
        case "rectangle" | "oval":
            _paint_box(window, item, points)
        case "polygon":
            if fill := _colour(item, "fill", "black"):
                ImageDraw.Draw(window).polygon(points, fill)
            if outline := _colour(item, "outline"):
                ImageDraw.Draw(window).line(
                    [*points, *points[:2]], outline, _thickness(item), "curve"
                )
        case "line":
            _paint_line(window, item, points)
        case "text":
            _paint_text(window, item, *points[0])
        case "entry":
            _paint_entry(window, item, *points[0])
        case "image":
            picture = _picture(pictures.get(str(item.options.get("file")), b""))
            x, y = points[0]
            window.paste(picture, (x - picture.width // 2, y - picture.height // 2), picture)
        case _:
            pass  # graphics.py draws nothing else


def _within(number: float, least: float, most: float) -> float:
    return max(least, min(number, most))  # in this order, NaN gives `least`


def _coordinate(number: float) -> int:
    return math.floor(_within(float(number), -MAX_COORDINATE, MAX_COORDINATE) + 0.5)


def _colour(item: Item, option: str, default: str = "") -> Colour | None:
    return tk_colour(str(item.options.get(option, default)))


def _thickness(item: Item) -> int:
    return round(_within(float(item.options.get("width", 1)), 1, MAX_THICKNESS))


def _paint_box(window: Image.Image, item: Item, corners: Sequence[Point]) -> None:
    (left, right), (top, bottom) = map(sorted, zip(*corners, strict=True))
    pen = ImageDraw.Draw(window)
    draw = pen.ellipse if item.kind == "oval" else pen.rectangle
    if fill := _colour(item, "fill"):
        draw((left, top, max(left, right - 1), max(top, bottom - 1)), fill)
    if outline := _colour(item, "outline", "black"):
        # Tk centres an outline on the edge, and Pillow draws it inside.
        width = _thickness(item)
        before, after = width // 2, (width - 1) // 2
        draw((left - before, top - before, right + after, bottom + after), None, outline, width)


def _paint_line(window: Image.Image, item: Item, corners: Sequence[Point]) -> None:
    if not (colour := _colour(item, "fill", "black")) or len(corners) < 2:
        return
    pen, width, points = ImageDraw.Draw(window), _thickness(item), list(corners)
    for end, tip, neighbour in (("first", 0, 1), ("last", -1, -2)):
        if item.options.get("arrow") in (end, "both"):
            head = _arrow_head(corners[tip], corners[neighbour], width)
            pen.polygon(head, colour)
            points[tip] = head[2]
    pen.line(points, colour, width, "curve")


def _arrow_head(tip: Point, tail: Point, width: int) -> list[Point]:
    """Returns the tip, a barb, the neck and the other barb, at Tk's default size."""
    angle = math.atan2(tail[1] - tip[1], tail[0] - tip[0])
    cos, sin, barb = math.cos(angle), math.sin(angle), 3 + width / 2
    return [
        (tip[0] + back * cos - aside * sin, tip[1] + back * sin + aside * cos)
        for back, aside in ((0, 0), (10, barb), (8, 0), (10, -barb))
    ]


def _write(window: Image.Image, text: str, font: Font, x: float, y: float, ink: Colour) -> None:
    """Paints one line, from its top left corner."""
    window.paste(ink, (round(x) - font.size, round(y) - font.size), painted_line(text, font).mask)


def _paint_text(window: Image.Image, item: Item, x: int, y: int) -> None:
    if not (colour := _colour(item, "fill", "black")):
        return
    font = read_font(item.options.get("font"))
    lines = str(item.options.get("text", "")).split("\n")[:MAX_LINES]
    top = y - len(lines) * font.line_height / 2
    tops = (top + number * font.line_height for number in range(len(lines)))
    shown = [
        (line, line_top, painted_line(line, font).width)
        for line, line_top in zip(lines, tops, strict=True)
        if -font.line_height < line_top < window.height
    ]
    widest = max((width for _, _, width in shown), default=0)
    share = JUSTIFY.get(str(item.options.get("justify")), 0.5)
    for line, line_top, width in shown:
        _write(window, line, font, x - widest / 2 + (widest - width) * share, line_top, colour)


def _paint_entry(window: Image.Image, item: Item, x: int, y: int) -> None:
    font = read_font(item.options.get("font"))
    letters = round(_within(float(item.options.get("width", 20)), 1, MAX_WIDTH / font.size * 2))
    width = letters * font.digit_width + 2 * ENTRY_PADDING
    height = font.line_height + 2 * ENTRY_PADDING
    box = Image.new("RGB", (width, height), _colour(item, "bg") or WHITE)
    ink = _colour(item, "fg") or BLACK
    _write(box, str(item.options.get("text", "")), font, ENTRY_PADDING, ENTRY_PADDING, ink)
    pen = ImageDraw.Draw(box)
    pen.rectangle((0, 0, width - 1, height - 1), None, WINDOW_GREY, 2)
    pen.line([(1, height - 2), (1, 1), (width - 2, 1)], ENTRY_SHADOW)
    window.paste(box, (x - width // 2, y - height // 2))


@lru_cache(maxsize=8)
def _picture(data: bytes) -> Image.Image:
    """Returns the file's picture, or a crossed box if it cannot be read."""
    # A damaged picture can raise anything.
    with suppress(Exception), Image.open(io.BytesIO(data), formats=PICTURE_FORMATS) as picture:
        if picture.width * picture.height <= MAX_PICTURE_PIXELS:
            return picture.convert("RGBA")
    box = Image.new("RGBA", (64, 64), WHITE)
    corners = [(0, 0), (63, 0), (63, 63), (0, 63), (0, 0), (63, 63), (63, 0), (0, 63)]
    ImageDraw.Draw(box).line(corners, ENTRY_SHADOW)
    return box


@lru_cache(maxsize=4)
def _spot(size: int) -> Image.Image:
    """The middle is see-through, as a click usually lands on a button's label."""
    pen = Pen(size, size)
    for radius, colour in ((49, INK), (46, GOLD), (38, None)):
        pen.disc(50, 50, radius, colour)
    glass = Pen(size, size)
    glass.disc(50, 50, 45, GOLD)
    spot = glass.picture()
    spot.putalpha(spot.getchannel("A").point(lambda alpha: alpha // 3))
    spot.alpha_composite(pen.picture())
    return spot
