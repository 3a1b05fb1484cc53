"""The menu entry for Mexico."""

TITLE = "Mexico"
TAGLINE = "Last one standing"
COLOUR = "#7f3f08"
