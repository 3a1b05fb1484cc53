"""The sheet that a screen is put together on: text, panels, buttons and the frame around them."""

from collections.abc import Hashable, Iterable, Sequence
from enum import Enum, auto
from typing import Any, Generic, NamedTuple, TypeVar

from .. import theme
from ..fitting import shortened, text_width, wrapped
from ..layout import WIDEST, Sheet
from ..paint.lettering import is_right_to_left
from ..shapes import Box, Face, Field, Label, Pointer, Rect, Region, Screen, Shape
from ..theme import BAR, GOLD, INK, MINT, PANEL, PAPER, SMALLEST_TEXT, WHITE

A = TypeVar("A", bound=Hashable)
A_co = TypeVar("A_co", bound=Hashable, covariant=True)

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
DIE_CORNER = 0.18


class Style(NamedTuple):
    fill: str
    lit: str
    ink: str
    raised: bool = False


MAIN = Style(GOLD, theme.GOLD_LIT, INK, raised=True)
OTHER = Style(PAPER, theme.GOLD_PALE, INK, raised=True)
QUIET = Style(PANEL, theme.PANEL_LIT, WHITE)
UNCHOSEN = Style(BAR, theme.PANEL_LIT, WHITE)
CHOSEN = Style(GOLD, theme.GOLD_LIT, INK)
DISABLED = Style(PANEL, PANEL, theme.FADED)


class AppAction(Enum):
    """What any screen may offer. The app carries these out itself."""

    BACK = auto()
    MENU = auto()
    SCREENSHOT = auto()
    DISMISS = auto()  # the notice
    REVEAL = auto()  # the notice's folder


class Button(Generic[A_co]):
    def __init__(
        self,
        action: A_co,
        label: str,
        keys: tuple[str, ...] = (),
        style: Style = OTHER,
        enabled: bool = True,
        repeats: bool = False,
    ) -> None:
        self.action, self.label, self.keys = action, label, keys
        self.style, self.enabled, self.repeats = style, enabled, repeats


SCREENSHOT = Button(AppAction.SCREENSHOT, "Screenshot", ("F12",), QUIET)
BACK = Button(AppAction.BACK, "Back", ("Escape",), QUIET)


class Page(Generic[A]):
    """`A` is the screen's type of action, so mypy ties each button to the code that handles it."""

    def __init__(self, sheet: Sheet | None = None, pointer: Pointer | None = None) -> None:
        self.sheet, self.pointer = sheet or Sheet(), pointer or Pointer()
        self.body = self.sheet.body
        self.shapes: list[Shape] = []
        self.regions: list[Region] = []
        self.fields: list[Field] = []
        self.default: A | AppAction | None = None
        self._beside_title = self.sheet.top_bar

    def screen(self) -> Screen:
        # The top bar is drawn first, but Tab should reach the screen's own business before it.
        regions = sorted(self.regions, key=lambda region: region.rect.y < self.sheet.top_bar.bottom)
        return Screen(self.shapes, regions, self.fields, self.default)

    # Plain parts

    def box(self, rect: Rect, fill: str, radius: float = 0, inset: float = 0) -> None:
        self.shapes.append(Box(rect, fill, radius, inset))

    def panel(self, rect: Rect, fill: str = PAPER) -> None:
        self.box(rect, fill, 14)

    def rule(self, x: float, y: float, width: float) -> None:
        self.box(Rect(x, y, width, 1), theme.PAPER_SHADE)

    def face(self, x: float, y: float, size: float, number: int, faded: bool = False) -> None:
        self.shapes.append(Face(Rect(x, y, size, size), number, faded))

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        colour: str = WHITE,
        bold: bool = False,
        align: float = LEFT,
        width: float = WIDEST,
    ) -> float:
        """Text that shrinks, and then is cut, to fit `width`. Returns the width that it took."""
        if not text:
            return 0
        taken = text_width(text, size, bold)
        if taken > width:
            size = max(min(size, SMALLEST_TEXT), int(size * width / taken))
            text = shortened(text, width, size, bold)
            taken = text_width(text, size, bold)
        self.shapes.append(Label(text, x - taken * align, y, size, colour, bold))
        return taken

    def paragraph(self, text: str, area: Rect, size: float, colour: str) -> float:
        """Wrapped text from the top of the area, cut to its height. Returns where it ends."""
        pitch = size * 1.4
        lines, room = wrapped(text, area.w, size), max(1, int(area.h / pitch + 0.01))
        if len(lines) > room:
            lines = (*lines[: room - 1], " ".join(lines[room - 1 :]))
        for number, line in enumerate(lines):
            self.text(line, area.x, area.y + (number + 0.5) * pitch, size, colour, width=area.w)
        return area.y + len(lines) * pitch

    def tag(
        self, text: str, x: float, y: float, fill: str = GOLD, ink: str = INK, align: float = CENTRE
    ) -> None:
        width = text_width(text, SMALLEST_TEXT, bold=True) + 16
        pill = Rect(x - width * align, y - 11, width, 22)
        self.box(pill, fill, 11)
        self.text(text, pill.cx, y, SMALLEST_TEXT, ink, bold=True, align=CENTRE)

    def key_cap(self, key: str, x: float, y: float, fill: str, ink: str) -> None:
        cap = Rect(x - 11, y - 11, 22, 22)
        self.box(cap, ink, 6)
        self.box(cap, fill, 6, inset=1)
        self.text(key.upper(), x, y, SMALLEST_TEXT, ink, align=CENTRE)

    def progress_bar(self, rect: Rect, done: float) -> None:
        self.box(rect, BAR, rect.h / 2)
        self.box(rect._replace(w=max(rect.h, round(rect.w * done))), GOLD, rect.h / 2)

    # Parts that can be pressed

    def _region(self, region: Region, radius: float, ring: str = WHITE, gap: str = BAR) -> bool:
        self.regions.append(region)
        if self.pointer.focus == region.action:
            self.box(region.rect, ring, radius, inset=-5)
            self.box(region.rect, gap, radius, inset=-2)
        return region.action in (self.pointer.hover, self.pointer.pressed)

    def live_area(
        self,
        button: Button[A | AppAction],
        rect: Rect,
        radius: float,
        ring: str = WHITE,
        gap: str = BAR,
    ) -> bool:
        """Make an area clickable, with a ring if it has the focus. Returns whether to light it."""
        return self._region(
            Region(button.action, rect, button.keys, button.repeats), radius, ring, gap
        )

    def sunk(self, action: A | AppAction, rect: Rect, depth: float = 2) -> Rect:
        """Where a thing is drawn: lower, while it is pressed."""
        return rect.moved(0, depth) if self.pointer.pressed == action else rect

    def button_shape(
        self, button: Button[A | AppAction], rect: Rect, radius: float
    ) -> tuple[Rect, Style]:
        """A button without its label. Returns where its top is, and in what colours."""
        if not button.enabled:
            self.box(rect, DISABLED.fill, radius)
            return rect, DISABLED
        style = button.style
        depth = 4 if style.raised else 0
        if self.live_area(button, rect._replace(h=rect.h + depth), radius):
            style = style._replace(fill=style.lit)
        if depth and self.pointer.pressed != button.action:
            self.box(rect.moved(0, depth), BAR, radius)
        rect = self.sunk(button.action, rect, depth or 2)
        self.box(rect, style.fill, radius)
        return rect, style

    def button(self, button: Button[A | AppAction], rect: Rect, size: float = 24) -> None:
        rect, style = self.button_shape(button, rect, min(14, rect.h / 4))
        capped = button.style.raised and bool(button.keys) and len(button.keys[0]) == 1
        room = rect.w - (56 if capped else 12)
        centre = min(rect.cx, rect.right - 44 - min(room, text_width(button.label, size, True)) / 2)
        bold = button.style.raised or button.style == CHOSEN
        x = centre if capped else rect.cx
        self.text(button.label, x, rect.cy, size, style.ink, bold, CENTRE, room)
        if capped:
            self.key_cap(button.keys[0], rect.right - 25, rect.cy, style.fill, style.ink)

    def button_row(
        self, buttons: Sequence[Button[A | AppAction]], row: Rect, size: float, gap: float = 12
    ) -> None:
        """Buttons that fill the row, each with the same room around its label."""
        widths = [text_width(button.label, size, bold=True) for button in buttons]
        spare, x = (row.w - gap * (len(buttons) - 1) - sum(widths)) / len(buttons), row.x
        for button, width in zip(buttons, widths, strict=True):
            self.button(button, Rect(x, row.y, width + spare, row.h), size)
            x += width + spare + gap

    def choices(self, labels: Iterable[tuple[A, str]], chosen: A, row: Rect) -> None:
        """One of several. The chosen one is bold as well as gold."""
        buttons = [
            Button(action, label, (), CHOSEN if action == chosen else UNCHOSEN, repeats=True)
            for action, label in labels
        ]
        self.button_row(buttons, row, 15, gap=6)

    def field(self, action: A, rect: Rect, text: str, until_used: bool = False) -> None:
        """`until_used`: it is only painted until it has the focus, which is quicker."""
        self._region(Region(action, rect, takes_text=True), 8, GOLD)
        self.box(rect, theme.PAPER_LIT, 8)
        inner = Rect(rect.x + 10, rect.y + 3, rect.w - 20, rect.h - 6)
        # Painted too, for screenshots, and because an Entry may show right-to-left text backwards.
        self.text(shortened(text, inner.w - 4, 18), inner.x + 2, inner.cy, 18, INK)
        if self.pointer.focus == action or not (until_used or any(map(is_right_to_left, text))):
            self.fields.append(Field(action, inner, text))

    # The frame

    def frame(
        self, title: str, subtitle: str, buttons: Sequence[Button[A | AppAction]], footer: str
    ) -> None:
        bar, foot = self.sheet.top_bar, self.sheet.footer
        # The felt runs past the sheet's sides, to fill even the widest window.
        self.box(Rect(-4 * WIDEST, bar.bottom, 9 * WIDEST, foot.y - bar.bottom), theme.FELT)
        widths = [round(text_width(button.label, 16)) + 26 for button in buttons]
        x = bar.right - sum(widths) - 8 * (len(buttons) - 1)
        start = bar.x + self.text(title, bar.x, bar.cy, 25, bold=True) + 16
        self._beside_title = Rect(start - 4, 6, x - start - 6, bar.h - 12)
        self.text(subtitle, start, bar.cy + 2, 17, MINT, width=x - start - 12)
        for button, width in zip(buttons, widths, strict=True):
            self.button(button, Rect(x, bar.cy - 16, width, 32), 16)
            x += width + 8
        self.text(footer, foot.x, foot.cy, 15, MINT, width=foot.w)

    def notice(self, text: str, offers_folder: bool) -> None:
        """A message in the top bar, where it hides nothing that a grader needs to see."""
        buttons = [Button(AppAction.DISMISS, "OK", style=QUIET)]
        if offers_folder:
            buttons.append(Button(AppAction.REVEAL, "Open folder", style=QUIET))
        widths = [text_width(button.label, 15) + 24 for button in buttons]
        spare = sum(widths) + 6 * len(widths) + 22
        strip = self._beside_title
        is_long = len(wrapped(text, max(1, strip.w - spare), SMALLEST_TEXT)) > 2
        if is_long and not offers_folder:  # news of a file can be cut, as its folder will show it
            # It needs the buttons' room too. Their keys still work.
            strip = strip._replace(w=self.sheet.top_bar.right - strip.x)
            hidden = Rect(strip.x, -10, 0, 0)
            self.regions = [
                r._replace(rect=hidden) if r.rect.y < strip.bottom else r for r in self.regions
            ]
            self.box(strip.grown(6), BAR)
        self.box(strip, theme.GOLD_PALE, 10)
        x = strip.right
        for button, width in zip(buttons, widths, strict=True):
            x -= width + 6
            self.button(button, Rect(x, strip.cy - 16, width, 32), 15)
        room = strip.w - spare
        top = strip.cy - (20 if len(wrapped(text, room, SMALLEST_TEXT)) > 1 else 10)
        self.paragraph(text, Rect(strip.x + 14, top, room, 40), SMALLEST_TEXT, INK)


AnyPage = Page[Any]  # for the parts of a screen that have nothing to press
