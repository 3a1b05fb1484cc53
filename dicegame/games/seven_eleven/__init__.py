"""The menu entry for 7/11."""

TITLE = "7/11"
TAGLINE = "Hit your point fast"
COLOUR = "#3a4a58"
MENU_DICE = (3, 4)
