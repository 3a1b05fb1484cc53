"""The parts of a screen that cannot be clicked: boxes, dice, drawings and text."""

from collections.abc import Callable, Hashable

from .. import theme
from ..fitting import fits, shortened, text_width, wrapped
from ..layout import MAX_WIDTH
from ..shapes import Box, Face, Figure, Label, Rect, Shape, Strip
from ..theme import GOLD, GREEN, INK, MIN_TEXT_SIZE, PAPER, WHITE

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
DIE_CORNER = 0.18


def strip_width(count: int, size: float) -> float:
    return count * size * 1.1 - size * 0.1 if count else 0


class Canvas:
    def __init__(self) -> None:
        self.shapes: list[Shape] = []
        self.palette = GREEN

    def box(self, rect: Rect, fill: str, radius: float = 0, inset: float = 0) -> None:
        self.shapes.append(Box(rect, fill, radius, inset))

    def panel(self, rect: Rect, fill: str = PAPER) -> None:
        self.box(rect, fill, 14)

    def rule(self, x: float, y: float, width: float) -> None:
        self.box(Rect(x, y, width, 1), theme.PAPER_SHADE)

    def face(self, x: float, y: float, size: float, number: int, faded: bool = False) -> None:
        self.shapes.append(Face(Rect(x, y, size, size), number, faded))

    def strip(
        self,
        x: float,
        y: float,
        size: float,
        numbers: tuple[int, ...],
        faded: tuple[int, ...] = (),
        on_paper: bool = False,
    ) -> float:
        """Draws a row of small dice centred on `y`. Returns the x of its right edge."""
        width = strip_width(len(numbers), size)
        if numbers:
            self.shapes.append(Strip(Rect(x, y - size / 2, width, size), numbers, faded, on_paper))
        return x + width

    def figure(
        self, rect: Rect, draw: Callable[..., None], *arguments: Hashable, tilt: int = 0
    ) -> None:
        self.shapes.append(Figure(rect, draw, arguments, tilt))

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        colour: str = WHITE,
        bold: bool = False,
        align: float = LEFT,
        width: float = MAX_WIDTH,
    ) -> float:
        """Draws text, shrunk and then cut to fit `width`. Returns the width drawn."""
        if not text:
            return 0
        drawn_width = text_width(text, size, bold)
        if drawn_width > width:
            size = max(min(size, MIN_TEXT_SIZE), int(size * width / drawn_width))
            text = shortened(text, width, size, bold)
            drawn_width = text_width(text, size, bold)
        self.shapes.append(Label(text, x - drawn_width * align, y, size, colour, bold))
        return drawn_width

    def paragraph(
        self,
        text: str,
        area: Rect,
        size: float,
        colour: str,
        bold: bool = False,
        align: float = LEFT,
    ) -> float:
        """Draws wrapped text from the top of the area, cut to fit. Returns its bottom y."""
        line_height = size * 1.4
        lines, max_lines = (
            wrapped(text, area.w, size, bold),
            max(1, int(area.h / line_height + 0.01)),
        )
        if len(lines) > max_lines:
            lines = (*lines[: max_lines - 1], " ".join(lines[max_lines - 1 :]))
        for number, line in enumerate(lines):
            x, y = area.x + area.w * align, area.y + (number + 0.5) * line_height
            self.text(line, x, y, size, colour, bold, align, area.w)
        return area.y + len(lines) * line_height

    def fitted(
        self,
        text: str,
        area: Rect,
        size: float,
        colour: str,
        bold: bool = False,
        align: float = CENTRE,
    ) -> None:
        """Draws wrapped text in the middle of the area, shrinking it if needed."""
        if not text:
            return
        size = int(size)
        while size > MIN_TEXT_SIZE and not fits(text, area.w, area.h, size, bold):
            size -= 1
        height = min(area.h, len(wrapped(text, area.w, size, bold)) * size * 1.4)
        self.paragraph(text, area.band(height), size, colour, bold, align)

    def tag(
        self, text: str, x: float, y: float, fill: str = GOLD, ink: str = INK, align: float = CENTRE
    ) -> None:
        width = text_width(text, MIN_TEXT_SIZE, bold=True) + 16
        pill = Rect(x - width * align, y - 11, width, 22)
        self.box(pill, fill, 11)
        self.text(text, pill.cx, y, MIN_TEXT_SIZE, ink, bold=True, align=CENTRE)

    def key_cap(self, key: str, x: float, y: float, fill: str, ink: str) -> None:
        cap = Rect(x - 11, y - 11, 22, 22)
        self.box(cap, ink, 6)
        self.box(cap, fill, 6, inset=1)
        self.text(key.upper(), x, y, MIN_TEXT_SIZE, ink, align=CENTRE)

    def progress_bar(self, rect: Rect, done: float) -> None:
        self.box(rect, self.palette.bar, rect.h / 2)
        self.box(rect._replace(w=max(rect.h, round(rect.w * done))), GOLD, rect.h / 2)
