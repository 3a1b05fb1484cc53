"""Shut the Box, as the menu lists it."""

TITLE = "Shut the Box"
TAGLINE = "Flip all nine tiles"
COLOUR = "#4c301b"
