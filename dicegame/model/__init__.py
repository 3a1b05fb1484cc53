"""The base classes for rules, the players and the match. No input, output or pictures."""
