"""The menu entry for Zilch."""

TITLE = "Zilch"
TAGLINE = "Ones, fives, triples"
COLOUR = "#86341f"
