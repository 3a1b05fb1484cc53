"""The menu entry for Balut."""

TITLE = "Balut"
TAGLINE = "Best hand wins"
COLOUR = "#5c3d8f"
