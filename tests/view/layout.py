"""What is wrong with a screen's layout, found from its shapes."""

from itertools import combinations

from dicegame.view import theme
from dicegame.view.fitting import text_width
from dicegame.view.layout import Sheet
from dicegame.view.shapes import Box, Code, Face, Label, Rect


def extent(shape):
    if isinstance(shape, Label):
        width = text_width(shape.text, shape.size, shape.bold)
        return Rect(shape.x, shape.y - shape.size * 0.45, width, shape.size * 0.95)
    if isinstance(shape, Code):  # with most of its quiet zone
        return shape.rect.grown(3.5 * shape.rect.w / shape.across)
    return shape.rect


def overlap(a, b):
    return (
        min(a.right, b.right) - max(a.x, b.x) > 0.5
        and min(a.bottom, b.bottom) - max(a.y, b.y) > 0.5
    )


def within(inner, outer):
    return outer.grown(0.6).holds(inner.x, inner.y) and outer.grown(0.6).holds(
        inner.right, inner.bottom
    )


def contrast(one, other):
    """As the Web Content Accessibility Guidelines define it."""

    def luminance(colour):
        parts = [byte / 255 for byte in bytes.fromhex(colour[1:])]
        r, g, b = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b

    dark, light = sorted(map(luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


def faults(screen, sheet=None):
    whole = Rect(0, 0, *(sheet or Sheet()))
    found, boxes = [], [Box(whole, theme.BAR)]
    for index, shape in enumerate(screen.shapes):
        if isinstance(shape, Box):
            boxes.append(shape)
        if not isinstance(shape, Label | Face | Code):
            continue
        area = extent(shape)
        # A die stands on the panel, not on its own shadow or ring.
        grounds = [box for box in boxes if isinstance(shape, Label) or box.rect.w != area.w]
        under = next(box for box in reversed(grounds) if box.rect.holds(area.cx, area.cy))
        if not within(area, under.rect) or not within(area, whole):
            found.append(f"{shape} runs off what it stands on")
        if isinstance(shape, Code) and min(shape.rect.w, shape.rect.h) < 4 * shape.across:
            found.append(f"the code's modules are only {shape.rect.w / shape.across} across")
        if isinstance(shape, Label | Code):
            if isinstance(shape, Label) and (
                contrast(shape.colour, under.fill) < 4.5 or shape.size < theme.SMALLEST_TEXT
            ):
                found.append(f"{shape} is hard to read on {under.fill}")
            later = (s for s in screen.shapes[index:] if isinstance(s, Box))
            found += [f"{shape} is covered by {box}" for box in later if overlap(area, box.rect)]
    things = [(s, extent(s)) for s in screen.shapes if isinstance(s, Label | Face | Code)]
    things.sort(key=lambda thing: thing[1].y)
    for index, (one, area) in enumerate(things):
        for other, beside in things[index + 1 :]:
            if beside.y > area.bottom:
                break
            if overlap(area, beside):
                found.append(f"{one} overlaps {other}")
    pairs = combinations(screen.regions, 2)
    return found + [f"{a} overlaps {b}" for a, b in pairs if overlap(a.rect, b.rect)]


def cut_short(screen):
    """The texts that did not fit."""
    return [s.text for s in screen.shapes if isinstance(s, Label) and s.text.endswith("…")]
