"""How large a game from outside may be, whether it comes as a record or as a code."""

MOST_MOVES = 10_000
MOST_DICE = 60_000
MOST_DIGITS = 100
LARGEST_NUMBER = 10**MOST_DIGITS - 1
