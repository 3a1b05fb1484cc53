"""Balut, as the menu lists it."""

TITLE = "Balut"
TAGLINE = "Best hand wins"
COLOUR = "#5c3d8f"
