"""The menu entry for Bunco."""

TITLE = "Bunco"
TAGLINE = "Roll your seat number"
COLOUR = "#82286c"
