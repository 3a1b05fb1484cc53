"""One file a game, each optional: its sentences and its scene."""
