"""Yahtzee, as the menu lists it."""

TITLE = "Yahtzee"
TAGLINE = "Fill the score card"
COLOUR = "#8f242c"
