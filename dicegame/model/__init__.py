"""The rules, the players and the game being played. No input, output or pictures."""
