"""One file a game, each optional: its `solver`, and what that may assume of the rules."""
