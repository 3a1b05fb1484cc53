"""The list of games. A game's files are imported only when they are first needed."""

from dataclasses import dataclass
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from ..games import KEYS
from .dice import Dice
from .errors import Refused
from .game import Game
from .words import folded, quoted


@dataclass(frozen=True)
class Listing:
    """A game's entry in the menu, which is available before the rules are imported."""

    key: str  # the game's name in commands and records
    title: str
    tagline: str
    colour: str = ""
    menu_dice: Dice = (5, 2)  # shown in place of an emblem, if the game has none
    blurb: str = ""
    own_file: ModuleType | None = None  # the module of a user's own game (not in the catalogue)

    @property
    def game(self) -> Game:
        game: Game = (self.own_file or import_module(f"{package_of(self.key)}.rules")).GAME
        return game

    def part(self, name: str) -> ModuleType | None:
        """Returns a module from the game's folder, such as "words", or None if it is missing."""
        return None if self.own_file else _optional_module(f"{package_of(self.key)}.{name}")


def package_of(key: str) -> str:
    return f"dicegame.games.{key.replace('-', '_')}"


@cache
def _optional_module(name: str) -> ModuleType | None:
    return import_module(name) if find_spec(name) else None


def _load_listing(key: str) -> Listing:
    """Builds a listing from the game's `__init__.py`: TITLE gives `title`, and so on."""
    constants = vars(import_module(package_of(key)))
    return Listing(
        key, **{name.lower(): value for name, value in constants.items() if name.isupper()}
    )


CATALOGUE = tuple(map(_load_listing, KEYS))


def find_game(name: str) -> Listing:
    """Returns the game with this key or title. Letter case and spacing are ignored."""
    for listing in CATALOGUE:
        if folded(name) in (folded(listing.key), folded(listing.title)):
            return listing
    raise Refused(f"there is no game called {quoted(name)} (`dicegame rules` lists them)")


def listing_with_key(key: str) -> Listing | None:
    return next((listing for listing in CATALOGUE if listing.key == key), None)
