"""The colours."""

from functools import cache
from typing import NamedTuple

MIN_TEXT_SIZE = 14  # still legible in a screenshot at half size


def mixed(colour: str, other: str, share: float) -> str:
    """Returns `colour` blended with `other`. `share` is the fraction of `other`, from 0 to 1."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(base + (added - base) * share) for base, added in pairs).hex()


class Palette(NamedTuple):
    """The shades of one table colour, from darkest to lightest."""

    bar: str
    panel: str
    felt: str
    lit: str
    faint: str  # for lines, never for text
    faded: str  # for the label of a disabled button
    soft: str  # for secondary text


@cache
def palette_of(felt: str) -> Palette:
    darker = (mixed(felt, "#000000", share) for share in (0.54, 0.27, 0))
    lighter = (mixed(felt, "#ffffff", share) for share in (0.1, 0.3, 0.6, 0.8))
    return Palette(*darker, *lighter)


GREEN = palette_of("#17593f")
BAR, PANEL, FELT, MINT = GREEN.bar, GREEN.panel, GREEN.felt, GREEN.soft
WHITE = "#fbfdfb"

PAPER = "#faf6ec"
PAPER_LIT = "#ffffff"
PAPER_SHADE = "#e4dfd0"
INK = "#1d2420"
PENCIL = "#57615a"
PENCIL_FAINT = "#bdbfb2"

GOLD = "#ffc93c"
GOLD_LIT = "#ffdb78"
GOLD_PALE = "#fdefc0"
RED = "#c9332a"
PALE_RED = "#ffb3a7"  # for text on the table
DARK_RED = "#b3381f"  # for text on paper
AMBER = "#8a5a00"  # for what needs a look
DARK_GREEN = "#1c7549"

# A colour for each seat: the first set for the table, the second for lines on paper.
PLAYER_COLOURS = ("#6cc3ff", "#ff9f75", "#cdadff", "#8ee28a")
CHART = ("#1c64b8", "#c2481a", "#7a3dc0", "#1c7549")

# For the games' drawings
BRIGHT_RED, LEAF, MOONLIGHT = "#e8493d", "#5fbf5a", "#ffe9a8"
WOOD, DARK_WOOD = "#b57a3c", "#2c1a0e"
