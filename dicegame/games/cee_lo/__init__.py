"""Cee-lo, as the menu lists it."""

TITLE = "Cee-lo"
TAGLINE = "Match the target"
COLOUR = "#125c66"
