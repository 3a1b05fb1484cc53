"""The page that a screen is built on: a canvas with buttons, fields and a frame."""

from collections.abc import Hashable, Iterable, Sequence
from enum import Enum, auto
from typing import Any, Generic, NamedTuple, TypeVar

from ...model.settings import Settings
from ...model.words import is_right_to_left
from .. import theme
from ..art.marks import keyboard, pointer
from ..fitting import extent, shortened, text_width, wrapped
from ..layout import MAX_WIDTH, MIN_TOUCH_SIZE, Sheet
from ..shapes import Action, Field, Keys, Label, Pointer, Rect, Region, Screen
from ..theme import GOLD, GREEN, INK, MIN_TEXT_SIZE, PAPER, WHITE, Palette
from .canvas import CENTRE, Canvas

A = TypeVar("A", bound=Hashable)
A_co = TypeVar("A_co", bound=Hashable, covariant=True)

SWITCH_WIDTH = 48


class Style(Enum):
    MAIN = auto()
    OTHER = auto()
    QUIET = auto()
    UNCHOSEN = auto()
    CHOSEN = auto()
    DISABLED = auto()

    @property
    def raised(self) -> bool:
        return self in (MAIN, OTHER)


MAIN, OTHER, QUIET, UNCHOSEN, CHOSEN, DISABLED = Style


class Colours(NamedTuple):
    fill: str
    lit: str
    ink: str


def colours_of(style: Style, palette: Palette) -> Colours:
    match style:
        case Style.MAIN | Style.CHOSEN:
            return Colours(GOLD, theme.GOLD_LIT, INK)
        case Style.OTHER:
            return Colours(PAPER, theme.GOLD_PALE, INK)
        case Style.QUIET:
            return Colours(palette.felt, palette.lit, WHITE)
        case Style.UNCHOSEN:
            return Colours(palette.bar, palette.lit, WHITE)
        case Style.DISABLED:
            return Colours(
                theme.mixed(palette.panel, palette.bar, 0.45), palette.panel, palette.faded
            )


class AppAction(Enum):
    """Actions that any screen may offer. The app handles them, not the screen."""

    BACK = auto()
    MENU = auto()
    SCREENSHOT = auto()
    SOUND = auto()
    MOTION = auto()
    WHITEBOARD = auto()
    FULL_SCREEN = auto()
    DISMISS = auto()  # closes the notice
    REVEAL = auto()  # opens the notice's folder


class OpenKeys(NamedTuple):
    """Opens the on-screen keyboard, from the button at the end of a field. The app handles it."""

    prompt: str
    keys: Keys
    field: Action
    text: str


class Button(Generic[A_co]):
    """A button. `why_not` disables it and gives the reason. `is_on` makes it a switch."""

    def __init__(
        self,
        action: A_co,
        label: str,
        keys: tuple[str, ...] = (),
        style: Style = OTHER,
        why_not: str = "",
        repeats: bool = False,
        toggles: bool = False,
        is_on: bool | None = None,
        sweeps: bool = False,
    ) -> None:
        self.action, self.label, self.keys, self.style = action, label, keys, style
        self.why_not, self.repeats, self.toggles, self.is_on = why_not, repeats, toggles, is_on
        self.sweeps = sweeps

    def width(self, size: float) -> float:
        """Returns the width that the button needs in a bar."""
        return (
            round(text_width(self.label, size))
            + 24
            + (0 if self.is_on is None else SWITCH_WIDTH + 6)
        )


SCREENSHOT = Button(AppAction.SCREENSHOT, "Screenshot", ("F12",), QUIET)
FIRST_PAGE, LAST_PAGE = "This is the first page.", "This is the last page."
MENU = Button(AppAction.MENU, "Menu", ("Escape",), QUIET)
BACK = Button(AppAction.BACK, "Back", ("Escape",), QUIET)


class Page(Canvas, Generic[A]):
    """Builds a screen. `A` is its action type, so mypy can check that each button is handled."""

    def __init__(
        self,
        sheet: Sheet | None = None,
        pointer: Pointer | None = None,
        settings: Settings | None = None,
    ) -> None:
        super().__init__()
        self.sheet, self.pointer = sheet or Sheet(), pointer or Pointer()
        self.settings = settings or Settings()
        self.body = self.sheet.body
        self.regions: list[Region] = []
        self.grey: list[Region] = []
        self.fields: list[Field] = []
        self.default: A | AppAction | None = None
        self._beside_title = self.sheet.top_bar

    def screen(self) -> Screen:
        # The top bar is drawn first, but should come last in the Tab order.
        regions = sorted(self.regions, key=lambda region: region.rect.y < self.sheet.top_bar.bottom)
        return Screen(self.shapes, regions, self.fields, self.default, self.grey)

    # Parts that can be pressed

    def _region(self, region: Region, radius: float, ring: str = WHITE, gap: str = "") -> bool:
        self.regions.append(region)
        if self.pointer.focus == region.action:
            self.box(region.rect, ring, radius, inset=-5)
            self.box(region.rect, gap or self.palette.bar, radius, inset=-2)
        return region.action in (self.pointer.hover, self.pointer.pressed)

    def live_area(
        self,
        button: Button[A | AppAction],
        rect: Rect,
        radius: float,
        ring: str = WHITE,
        gap: str = "",
    ) -> bool:
        """Makes an area clickable, with a focus ring. Returns True if hovered over or pressed."""
        region = Region(button.action, rect, button.keys, button.repeats, toggles=button.toggles)
        return self._region(region._replace(sweeps=button.sweeps), radius, ring, gap)

    def shortcut(self, action: A | AppAction, *keys: str) -> None:
        """Gives keys an action that has no button."""
        self.regions.append(Region(action, Rect(0, 0, 0, 0), keys, repeats=True, mouse_only=True))

    def sunk(self, action: Action, rect: Rect, depth: float = 2) -> Rect:
        """Returns `rect`, moved down if the action is being pressed."""
        return rect.moved(0, depth) if self.pointer.pressed == action else rect

    def button_shape(
        self,
        button: Button[A | AppAction],
        rect: Rect,
        radius: float,
        custom: Colours | None = None,
    ) -> tuple[Rect, Colours]:
        """Draws a button without its label. Returns its top surface and its colours."""
        colours = custom or colours_of(DISABLED if button.why_not else button.style, self.palette)
        if button.why_not:
            region = Region(button.action, rect, button.keys, why_not=button.why_not)
            self.grey.append(region._replace(sweeps=button.sweeps))
            self.box(rect, colours.fill, radius)
            return rect, colours
        depth = 4 if button.style.raised else 0
        if self.live_area(button, rect._replace(h=rect.h + depth), radius):
            colours = colours._replace(fill=colours.lit)
        if depth and self.pointer.pressed != button.action:
            self.box(rect.moved(0, depth), self.palette.bar, radius)
        rect = self.sunk(button.action, rect, depth or 2)
        self.box(rect, colours.fill, radius)
        return rect, colours

    def button(self, button: Button[A | AppAction], rect: Rect, size: float = 24) -> None:
        rect, (fill, _, ink) = self.button_shape(button, rect, min(14, rect.h / 4))
        if button.is_on is not None:
            rect, end = rect.cut_right(SWITCH_WIDTH + 8)
            self._switch(button.is_on, end.cut_right(8)[0].band(24))
            rect = rect.moved(2, 0)
        has_letter = bool(button.keys) and len(button.keys[0]) == 1
        shows_key = button.style.raised and has_letter and self.pointer.by_keyboard
        room = rect.w - (56 if shows_key else 12)
        centre = min(rect.cx, rect.right - 44 - min(room, text_width(button.label, size, True)) / 2)
        bold = button.style.raised or button.style == CHOSEN
        self.text(
            button.label, centre if shows_key else rect.cx, rect.cy, size, ink, bold, CENTRE, room
        )
        if shows_key:
            self.key_cap(button.keys[0], rect.right - 25, rect.cy, fill, ink)

    def _switch(self, is_on: bool, track: Rect) -> None:
        self.box(track, GOLD if is_on else self.palette.bar, track.h / 2)
        word, knob = track.cut_right(track.h) if is_on else track.cut_left(track.h)[::-1]
        self.box(knob.grown(-4), INK if is_on else self.palette.faded, track.h / 2 - 4)
        text, ink = ("on", INK) if is_on else ("off", WHITE)
        self.text(
            text, word.cx + (3 if is_on else -3), word.cy - 1, MIN_TEXT_SIZE, ink, align=CENTRE
        )

    def explain_grey_button(self) -> None:
        """Shows why the pressed button is disabled, in a speech bubble, while the reason holds."""
        if (button := self.pointer.refused) is None or button not in self.grey:
            return
        body, points_up = self.sheet.body, button.rect.y < self.sheet.top_bar.bottom
        width = min(text_width(button.why_not, 21) + 32, body.w)
        x = min(max(button.rect.cx - width / 2, body.x), body.right - width)
        y = button.rect.bottom + 12 if points_up else button.rect.y - 60
        bubble = Rect(x, y, width, 48)
        tail = Rect(button.rect.cx - 12, bubble.y - 11 if points_up else bubble.bottom - 1, 24, 12)
        self._remove_labels_under(bubble)
        self.box(bubble, self.palette.bar, 12, inset=-2)
        self.box(bubble, theme.GOLD_PALE, 12)
        self.figure(tail, pointer, theme.GOLD_PALE, points_up)
        self.text(button.why_not, bubble.cx, bubble.cy, 21, INK, align=CENTRE, width=width - 24)

    def _remove_labels_under(self, cover: Rect) -> None:
        """So that no label is left half hidden."""
        self.shapes[:] = [
            s for s in self.shapes if not (isinstance(s, Label) and cover.overlaps(extent(s)))
        ]

    def button_row(
        self, buttons: Sequence[Button[A | AppAction]], row: Rect, size: float, gap: float = 12
    ) -> None:
        """Fills the row with buttons, each with the same padding around its label."""
        widths = [text_width(button.label, size, bold=True) for button in buttons]
        spare, x = (row.w - gap * (len(buttons) - 1) - sum(widths)) / len(buttons), row.x
        for button, width in zip(buttons, widths, strict=True):
            self.button(button, Rect(x, row.y, width + spare, row.h), size)
            x += width + spare + gap

    def choices(self, labels: Iterable[tuple[A, str]], chosen: A, row: Rect) -> None:
        """Draws a row of options. The chosen option is bold as well as gold."""
        buttons = [
            Button(action, label, (), CHOSEN if action == chosen else UNCHOSEN, repeats=True)
            for action, label in labels
        ]
        self.button_row(buttons, row, 15, gap=6)

    def field(
        self, action: A, rect: Rect, text: str, prompt: str, keys: Keys, lazy: bool = False
    ) -> None:
        """Draws a text field. If `lazy`, it gets no Entry until focused, which is quicker."""
        self._region(Region(action, rect, takes_text=True), 8, GOLD)
        self.box(rect, theme.PAPER_LIT, 8)
        rect, end = rect.cut_right(MIN_TOUCH_SIZE - 4)
        open_keys = OpenKeys(prompt, keys, action, text)
        self.regions[-1] = self.regions[-1]._replace(rect=rect)
        self.regions.append(Region(open_keys, end, mouse_only=True))
        colour = INK if self.pointer.hover == open_keys else theme.PENCIL
        self.figure(self.sunk(open_keys, end.centred(26).band(18)), keyboard, colour)
        inner = Rect(rect.x + 10, rect.y + 3, rect.w - 10, rect.h - 6)
        # Painted too, for screenshots, and because an Entry may show right-to-left text backwards.
        self.text(shortened(text, inner.w - 4, 18), inner.x + 2, inner.cy, 18, INK)
        if self.pointer.focus == action or not (lazy or any(map(is_right_to_left, text))):
            self.fields.append(Field(action, inner, text, keys))

    # The frame

    def frame(
        self,
        title: str,
        subtitle: str,
        buttons: Sequence[Button[A | AppAction]],
        footer: str,
        palette: Palette = GREEN,
    ) -> None:
        """Draws the background, top bar and footer. Call this first, as it sets the palette."""
        self.palette, bar, foot = palette, self.sheet.top_bar, self.sheet.footer
        # The boxes extend past the sheet's edges, to fill even the widest or tallest window.
        beyond = Rect(0, 0, *self.sheet).grown(4 * MAX_WIDTH)
        self.box(beyond._replace(h=bar.bottom - beyond.y), palette.bar)
        self.box(beyond._replace(y=bar.bottom, h=foot.y - bar.bottom), palette.felt)
        self.box(beyond._replace(y=foot.y), palette.bar)
        x = self.button_bar(buttons, bar.band(40))
        start = bar.x + self.text(title, bar.x, bar.cy, 25, bold=True) + 16
        self._beside_title = Rect(start - 4, 6, x - start - 6, bar.h - 12)
        self.text(subtitle, start, bar.cy + 2, 17, palette.soft, width=x - start - 12)
        self.text(footer, foot.x, foot.cy, 15, palette.soft, width=foot.w)

    def button_bar(self, buttons: Sequence[Button[A | AppAction]], bar: Rect) -> float:
        """Draws small buttons at the right of the bar. Returns the x of their left edge."""
        x = start = bar.right - sum(button.width(16) + 8 for button in buttons) + 8
        for button in buttons:
            self.button(button, bar._replace(x=x, w=button.width(16)), 16)
            x += button.width(16) + 8
        return start

    def switches(self) -> list[Button[AppAction]]:
        """Returns a switch for each setting, with Sound first."""
        sound, motion, whiteboard = self.settings
        return [
            Button(AppAction.SOUND, "Sound", ("m",), QUIET, toggles=True, is_on=sound),
            Button(AppAction.MOTION, "Motion", (), QUIET, toggles=True, is_on=motion),
            Button(AppAction.WHITEBOARD, "Whiteboard", (), QUIET, toggles=True, is_on=whiteboard),
        ]

    def notice(self, text: str, offers_folder: bool) -> None:
        """Shows a message in the top bar, where it hides nothing that a grader needs to see."""
        buttons = [Button(AppAction.DISMISS, "OK", style=QUIET)]
        if offers_folder:
            buttons.append(Button(AppAction.REVEAL, "Open folder", style=QUIET))
        widths = [text_width(button.label, 15) + 24 for button in buttons]
        spare = sum(widths) + 6 * len(widths) + 22
        strip = self._beside_title
        if offers_folder and strip.w - spare < 150:  # as in the menu, so cover the title
            strip = strip._replace(x=self.sheet.top_bar.x, w=strip.right - self.sheet.top_bar.x)
            self._remove_labels_under(strip)
        is_long = len(wrapped(text, max(1, strip.w - spare), MIN_TEXT_SIZE)) > 2
        if is_long and not offers_folder:  # a file's path can be cut: "Open folder" finds it
            # Cover the top bar's buttons too. Their keyboard shortcuts still work.
            strip = strip._replace(w=self.sheet.top_bar.right - strip.x)
            hidden = Rect(strip.x, -10, 0, 0)
            self.regions = [
                r._replace(rect=hidden) if r.rect.y < strip.bottom else r for r in self.regions
            ]
            self.grey = [region for region in self.grey if region.rect.y >= strip.bottom]
            self.box(strip.grown(6), self.palette.bar)
        self.box(strip, theme.GOLD_PALE, 10)
        x = strip.right
        for button, width in zip(buttons, widths, strict=True):
            x -= width + 6
            self.button(button, Rect(x, strip.cy - 16, width, 32), 15)
        room = strip.w - spare
        top = strip.cy - (20 if len(wrapped(text, room, MIN_TEXT_SIZE)) > 1 else 10)
        self.paragraph(text, Rect(strip.x + 14, top, room, 40), MIN_TEXT_SIZE, INK)


AnyPage = Page[Any]  # for the parts of a screen that have nothing to press


def unless(is_possible: object, why_not: str) -> str:
    """Returns a button's `why_not`: the reason, or "" if `is_possible` is true."""
    return "" if is_possible else why_not
