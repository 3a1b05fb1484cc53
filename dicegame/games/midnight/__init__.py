"""The menu entry for Midnight."""

TITLE = "Midnight"
TAGLINE = "Keep a 1 and a 4"
COLOUR = "#19235a"
