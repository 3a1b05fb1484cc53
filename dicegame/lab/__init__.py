"""The probability lab. `duel` and what it returns are public; the rest is internal."""

from .duels import Duel, duel

__all__ = ["Duel", "duel"]
