"""Pig, as the menu lists it."""

TITLE = "Pig"
TAGLINE = "Don't roll a 1"
COLOUR = "#762c4b"
