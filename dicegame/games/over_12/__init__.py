"""Over 12, as the menu lists it."""

TITLE = "Over 12"
TAGLINE = "Get close, not over"
COLOUR = "#4d551a"
