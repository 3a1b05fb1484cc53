"""The menu entry for Yahtzee."""

TITLE = "Yahtzee"
TAGLINE = "Fill the score card"
COLOUR = "#8f242c"
