"""Odd/Even, as the menu lists it."""

TITLE = "Odd/Even"
TAGLINE = "Evens add, odds take"
COLOUR = "#3b4090"
