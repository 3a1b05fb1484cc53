"""The menu entry for Spider."""

TITLE = "Spider"
TAGLINE = "Draw it leg by leg"
COLOUR = "#3a3046"
