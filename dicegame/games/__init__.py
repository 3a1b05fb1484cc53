"""The games, one folder each. docs/adding-a-game.md says what a folder holds."""

# In the menu's order, with the featured game first. A folder's name has `_` for each `-`.
KEYS = (
    "twenty-one",
    "seven-eleven",
    "odd-even",
    "ship-dice",
    "bunco",
    "balut",
    "cee-lo",
    "spider",
    "zilch",
    "over-12",
    "midnight",
    "pig",
    "petals",
    "mexico",
    "shut-the-box",
    "yahtzee",
)

# Assignment codes and QR codes store a game's index in this tuple, so never reorder it.
NUMBERED_KEYS = (
    *("twenty-one", "seven-eleven", "odd-even", "ship-dice", "bunco", "balut", "cee-lo", "spider"),
    *("zilch", "over-12", "midnight", "pig", "petals", "mexico", "shut-the-box", "yahtzee"),
)
