"""The menu entry for Shut the Box."""

TITLE = "Shut the Box"
TAGLINE = "Flip all nine tiles"
COLOUR = "#4c301b"
