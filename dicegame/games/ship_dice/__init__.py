"""The menu entry for Ship Dice."""

TITLE = "Ship Dice"
TAGLINE = "Ship, captain, crew"
COLOUR = "#135486"
