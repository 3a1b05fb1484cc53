"""The menu entry for Petals."""

TITLE = "Petals"
TAGLINE = "Around the rose"
COLOUR = "#265c22"
