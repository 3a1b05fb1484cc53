"""How large a game from outside may be, whether it comes as a record or as a code."""

MOST_MOVES = 10_000
MOST_DICE = 60_000
LARGEST_NUMBER = 10**100 - 1
