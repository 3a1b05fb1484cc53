"""Bunco, as the menu lists it."""

TITLE = "Bunco"
TAGLINE = "Roll your seat number"
COLOUR = "#82286c"
