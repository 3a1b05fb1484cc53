"""Petals, as the menu lists it."""

TITLE = "Petals"
TAGLINE = "Around the rose"
COLOUR = "#265c22"
