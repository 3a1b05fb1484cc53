"""The list of games. A game's files load only when it is wanted, so the menu opens at once."""

from importlib import import_module
from types import ModuleType
from typing import NamedTuple

from .dice import Dice
from .errors import Refused
from .game import Game
from .words import folded, quoted


class Listing(NamedTuple):
    key: str  # its name in commands and records; with `_` for `-`, the name of its files
    title: str
    tagline: str
    emblem: Dice  # the dice on its tile in the menu, unless `view/art/emblems.py` has a drawing
    blurb: str = ""  # more words, for the headline game

    @property
    def game(self) -> Game:
        rules = self.file_in("model")
        game = getattr(rules, "GAME", None)
        if not isinstance(game, Game):
            raise Refused(f"{self._path_in('model')} is missing, or does not define GAME")
        return game

    def file_in(self, layer: str) -> ModuleType | None:
        """This game's file in the layer's `games` folder, if it has one there."""
        name = f"dicegame.{layer}.games.{self.key.replace('-', '_')}"
        try:
            return import_module(name)
        except Exception as error:  # a student's own game, with a mistake in it
            if isinstance(error, ModuleNotFoundError) and error.name == name:
                return None
            problem = f"{type(error).__name__}: {error}"
            raise Refused(f"{self._path_in(layer)} cannot be loaded ({problem})") from error

    def _path_in(self, layer: str) -> str:
        return f"dicegame/{layer}/games/{self.key.replace('-', '_')}.py"


# The first is the menu's headline game.
CATALOGUE = (
    Listing("twenty-one", "Twenty-One", "Don't get to 21!", (6, 0), "Three passes each."),
    Listing("seven-eleven", "7/11", "Hit your point fast", (3, 4)),
    Listing("odd-even", "Odd/Even", "Evens add, odds take", (2, 5)),
    Listing("ship-dice", "Ship Dice", "Ship, captain, crew", (6, 1)),
    Listing("bunco", "Bunco", "Roll your seat number", (2, 2)),
    Listing("balut", "Balut", "Best hand wins", (4, 4, 4)),
    Listing("cee-lo", "Cee-lo", "Match the target", (4, 5, 6)),
    Listing("spider", "Spider", "Draw it leg by leg", (6, 3)),
    Listing("zilch", "Zilch", "Ones, fives, triples", (1, 5)),
    Listing("over-12", "Over 12", "Get close, not over", (6, 6)),
    Listing("midnight", "Midnight", "Keep a 1 and a 4", (1, 4)),
    Listing("pig", "Pig", "Don't roll a 1", (1,)),
    Listing("petals", "Petals", "Around the rose", (5, 3)),
    Listing("mexico", "Mexico", "Last one standing", (2, 1)),
    Listing("shut-the-box", "Shut the Box", "Flip all nine tiles", (4, 5)),
    Listing("yahtzee", "Yahtzee", "Fill the score card", (5, 5, 5)),
)


def find_game(name: str) -> Listing:
    """The game with this key or title, however it is spaced or capitalised."""
    for listing in CATALOGUE:
        if folded(name) in (folded(listing.key), folded(listing.title)):
            return listing
    raise Refused(f"there is no game called {quoted(name)} (`dicegame rules` lists them)")


def listing_with_key(key: str) -> Listing | None:
    return next((listing for listing in CATALOGUE if listing.key == key), None)
