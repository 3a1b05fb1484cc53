"""The menu entry for Pig."""

TITLE = "Pig"
TAGLINE = "Don't roll a 1"
COLOUR = "#762c4b"
