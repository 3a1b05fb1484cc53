"""The games, each in a folder of its own. docs/adding-a-game.md says what a folder holds."""

# In the menu's order, with the headline game first. A folder's name has `_` for each `-`.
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

# A game's place here is its number in every assignment code and QR code, so this never changes.
NUMBERED_KEYS = (
    *("twenty-one", "seven-eleven", "odd-even", "ship-dice", "bunco", "balut", "cee-lo", "spider"),
    *("zilch", "over-12", "midnight", "pig", "petals", "mexico", "shut-the-box", "yahtzee"),
)
