"""Ship Dice, as the menu lists it."""

TITLE = "Ship Dice"
TAGLINE = "Ship, captain, crew"
COLOUR = "#135486"
