"""The menu entry for Odd/Even."""

TITLE = "Odd/Even"
TAGLINE = "Evens add, odds take"
COLOUR = "#3b4090"
