"""How large a game from outside may be, whether it comes as a record or as a code."""

MAX_MOVES = 10_000
MAX_DICE = 60_000
MAX_DIGITS = 100
MAX_NUMBER = 10**MAX_DIGITS - 1
