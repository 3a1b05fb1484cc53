"""Mexico, as the menu lists it."""

TITLE = "Mexico"
TAGLINE = "Last one standing"
COLOUR = "#7f3f08"
