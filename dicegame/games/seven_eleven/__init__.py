"""7/11, as the menu lists it."""

TITLE = "7/11"
TAGLINE = "Hit your point fast"
COLOUR = "#3a4a58"
MENU_DICE = (3, 4)
