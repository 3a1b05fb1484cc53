"""Size limits for a game that is read from a record or a code."""

MAX_MOVES = 10_000
MAX_DICE = 60_000
MAX_DIGITS = 100
MAX_NUMBER = 10**MAX_DIGITS - 1
