"""What is wrong with a screen's layout, found from its shapes."""

from functools import lru_cache
from itertools import combinations

from dicegame.view import fitting, theme
from dicegame.view.art.marks import confetto, seal
from dicegame.view.layout import Sheet
from dicegame.view.paint.pen import Pen
from dicegame.view.shapes import Box, Code, Face, Figure, Label, Rect, Strip


def extent(shape):
    if isinstance(shape, Code):  # with most of its quiet zone
        return shape.rect.grown(3.5 * shape.rect.w / shape.across)
    return fitting.extent(shape)


def must_be_seen(shape):
    is_stamp = isinstance(shape, Figure) and shape.draw in (seal, confetto)
    return is_stamp or isinstance(shape, Label | Face | Strip | Code)


@lru_cache(maxsize=256)
def colours_under(figure, area):
    """Those of the drawing's that fill much of the area."""
    pen = Pen(round(figure.rect.w), round(figure.rect.h))
    figure.draw(pen, *figure.arguments)
    x, y = area.x - figure.rect.x, area.y - figure.rect.y
    part = pen.picture().crop((x, y, x + area.w, y + area.h))
    counts = part.getcolors(part.width * part.height)
    common = (c for count, c in counts if count > part.width * part.height / 20)
    return [f"#{bytes(colour[:3]).hex()}" if colour[3] else None for colour in common]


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
    found, boxes, figures = [], [Box(whole, theme.BAR)], []
    for index, shape in enumerate(screen.shapes):
        if isinstance(shape, Box):
            boxes.append(shape)
        if not must_be_seen(shape):
            figures += [shape] * isinstance(shape, Figure)
            continue
        area = extent(shape)
        # A die stands on the panel, not on its own shadow or ring.
        grounds = [box for box in boxes if isinstance(shape, Label) or box.rect.w != area.w]
        under = next(box for box in reversed(grounds) if box.rect.holds(area.cx, area.cy))
        if not within(area, under.rect) or not within(area, whole):
            found.append(f"{shape} runs off what it stands on")
        if isinstance(shape, Code) and min(shape.rect.w, shape.rect.h) < 4 * shape.across:
            found.append(f"the code's modules are only {shape.rect.w / shape.across} across")
        if isinstance(shape, Label):
            found += _hard_to_read(shape, under, figures, screen.shapes)
        if isinstance(shape, Label | Code | Face | Strip):
            later = (s for s in screen.shapes[index:] if isinstance(s, Box))
            found += [f"{shape} is covered by {box}" for box in later if overlap(area, box.rect)]
    things = sorted(
        ((s, extent(s)) for s in screen.shapes if must_be_seen(s)), key=lambda t: t[1].y
    )
    for index, (one, area) in enumerate(things):
        for other, beside in things[index + 1 :]:
            if beside.y > area.bottom:
                break
            is_confetti = all(getattr(s, "draw", None) is confetto for s in (one, other))
            if overlap(area, beside) and not is_confetti:
                found.append(f"{one} overlaps {other}")
    pairs = combinations(screen.regions, 2)
    return found + [f"{a} overlaps {b}" for a, b in pairs if overlap(a.rect, b.rect)]


def _hard_to_read(label, box, figures, shapes):
    area, grounds = extent(label), [box.fill]
    for figure in figures:
        if overlap(figure.rect, area) and box not in shapes[shapes.index(figure) :]:
            grounds = [colour or box.fill for colour in colours_under(figure, area)]
    if label.size < theme.MIN_TEXT_SIZE:
        return [f"{label} is too small"]
    return [f"{label} is hard to read on {g}" for g in grounds if contrast(label.colour, g) < 4.5]


def cut_short(screen):
    """The texts that did not fit."""
    return [s.text for s in screen.shapes if isinstance(s, Label) and s.text.endswith("…")]
