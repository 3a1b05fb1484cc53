"""An entry in the list of saved games, which can be made without importing the game's rules."""

from pathlib import Path
from typing import NamedTuple

from .catalogue import Listing
from .players import Player


class Unfinished(NamedTuple):
    path: Path
    listing: Listing
    players: tuple[Player, ...]
    moves: int
    when: str
    assignment_code: str = ""
