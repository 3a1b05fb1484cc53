"""The menu entry for Over 12."""

TITLE = "Over 12"
TAGLINE = "Get close, not over"
COLOUR = "#4d551a"
