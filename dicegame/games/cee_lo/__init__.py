"""The menu entry for Cee-lo."""

TITLE = "Cee-lo"
TAGLINE = "Match the target"
COLOUR = "#125c66"
