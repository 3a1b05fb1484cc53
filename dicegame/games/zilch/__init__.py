"""Zilch, as the menu lists it."""

TITLE = "Zilch"
TAGLINE = "Ones, fives, triples"
COLOUR = "#86341f"
