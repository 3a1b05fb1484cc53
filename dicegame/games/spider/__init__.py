"""Spider, as the menu lists it."""

TITLE = "Spider"
TAGLINE = "Draw it leg by leg"
COLOUR = "#3a3046"
