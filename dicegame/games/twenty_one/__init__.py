"""The menu entry for Twenty-One."""

TITLE = "Twenty-One"
TAGLINE = "Don't get to 21!"
BLURB = "Three passes each."  # for the large card at the top of the menu
MENU_DICE = (6, 0)
