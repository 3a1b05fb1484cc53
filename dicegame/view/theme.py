"""The colours."""

SMALLEST_TEXT = 14  # still legible in a screenshot at half size

BAR = "#0b2a20"
FELT = "#17593f"
PANEL = "#11422f"
PANEL_LIT = "#22684b"
FAINT = "#3f8566"
WHITE = "#fbfdfb"
MINT = "#bfe3d0"
FADED = "#93b5a4"

PAPER = "#faf6ec"
PAPER_LIT = "#ffffff"
PAPER_SHADE = "#e4dfd0"
INK = "#1d2420"
PENCIL = "#57615a"
PENCIL_FAINT = "#bdbfb2"

GOLD = "#ffc93c"
GOLD_LIT = "#ffdb78"
GOLD_PALE = "#fdefc0"
RED = "#d8453a"
DARK_RED = "#b3381f"  # for words on paper
CHART = ("#17593f", "#b3381f", "#2456b3", "#7a3d9c")
