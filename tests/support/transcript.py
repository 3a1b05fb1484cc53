"""A screen as a few lines of text: its words and markers, by seat and then from the top down."""

from itertools import groupby

from dicegame.view.fitting import extent
from dicegame.view.screens import seats
from dicegame.view.shapes import Box, Code, Face, Figure, Label, Strip
from dicegame.view.theme import GOLD, PLAYER_COLOURS

SAME_LINE = 12  # things whose middles are this close are on one line
DECORATION = ("confetto", "seal", "disc")


def _token(shape, shapes):
    """A small gold disc, which is hollow once it has been spent."""
    is_hollow = any(isinstance(s, Box) and s.rect == shape.rect and s.inset > 0 for s in shapes)
    return "○" if is_hollow else "●"


def _spelling(shape, shapes, colours):
    match shape:
        case Label():
            return shape.text
        case Face():
            return f"[{shape.number}]"
        case Strip():
            return f"[{' '.join(map(str, shape.numbers))}]"
        case Code():
            return "<QR code>"
        case Figure() if shape.draw.__name__ not in DECORATION:
            facts = [{**colours, GOLD: "gold"}.get(a, a) for a in shape.arguments]
            facts = [fact for fact in facts if not str(fact).startswith("#")]
            return f"<{' '.join(map(str, [shape.draw.__name__, *facts]))}>"
        case Box(fill=fill) if fill in colours:
            return f"({colours[fill]})"
        case Box(rect=rect) if shape.fill == GOLD and rect.w == rect.h <= 22:
            return _token(shape, shapes)
    return ""


def _joined(words):
    runs = [(word, len(list(run))) for word, run in groupby(words)]
    line = " | ".join(f"{word}×{count}" if count > 1 else word for word, count in runs)
    return line.replace(") | ", ") ")


def transcript(screen, names):
    """`(Ann)` marks what follows as in Ann's colour: a frame, a tag or a badge."""
    colours, shapes = dict(zip(PLAYER_COLOURS, names, strict=False)), screen.shapes
    items = [(extent(s), word) for s in shapes if (word := _spelling(s, shapes, colours))]
    cards = {
        s.rect for s in shapes if isinstance(s, Box) and s.rect.h == seats.HEIGHT and s.rect.y < 80
    }
    lines = []
    for name, card in zip(names, sorted(cards), strict=False):
        inside = [item for item in items if card.grown(5).holds(item[0].cx, item[0].cy)]
        items = [item for item in items if item not in inside]
        lines.append(f"{name}'s seat: {_joined(word for _, word in inside)}")
    rows = []
    for area, word in sorted(items, key=lambda item: item[0].cy):
        if not rows or area.cy - rows[-1][0][0].cy > SAME_LINE:
            rows.append([])
        rows[-1].append((area, word))
    lines += [_joined(word for _, word in sorted(row, key=lambda i: i[0].x)) for row in rows]
    if screen.grey:
        greyed = [
            s.text
            for s in shapes
            if isinstance(s, Label) and any(r.rect.holds(s.x, s.y) for r in screen.grey)
        ]
        lines.append(f"grey: {_joined(greyed)}")
    return "\n".join(f"  {line}" for line in lines)
