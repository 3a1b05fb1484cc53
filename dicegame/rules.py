"""All that a game of your own imports. These names are public: see docs/adding-a-game.md."""

from .model.game import Game
from .model.moves import KEEP, ROLL, STAY, keep, keep_some
from .model.state import in_rounds, one_turn_each
from .model.turn import Turn

__all__ = [
    "KEEP",
    "ROLL",
    "STAY",
    "Game",
    "Turn",
    "in_rounds",
    "keep",
    "keep_some",
    "one_turn_each",
]
