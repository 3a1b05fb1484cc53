import importlib
import sys

import pytest

from dicegame import games
from dicegame.model import catalogue
from dicegame.presenters.lookup import presenter_for
from dicegame.storage import mistakes

PREAMBLE = """
from dataclasses import dataclass, replace
from dicegame.coach.one_turn_each import turn_solver
from dicegame.coach.turn_graph import Shortcuts
from dicegame.model.game import Game, HouseRule
from dicegame.games.pig.rules import Pig
from dicegame.model.moves import KEEP, ROLL, STAY, keep_some
from dicegame.model.state import in_rounds, one_turn_each
from dicegame.model.turn import Turn
"""


@pytest.fixture
def add_game(tmp_path, monkeypatch):
    """Add the game `new` to the catalogue, from the text of its rules and of its shortcuts."""

    def write(name, source):
        (tmp_path / "games" / "new" / f"{name}.py").write_text(PREAMBLE + source)
        forget()

    def forget():
        presenter_for.cache_clear()
        catalogue._optional_module.cache_clear()
        importlib.invalidate_caches()
        for name in [name for name in sys.modules if name.startswith("dicegame.games.new")]:
            del sys.modules[name]

    (tmp_path / "games" / "new").mkdir(parents=True)
    monkeypatch.setattr(games, "__path__", [*games.__path__, str(tmp_path / "games")])
    monkeypatch.setattr(mistakes, "GAMES_FOLDER", tmp_path / "games")

    def add(rules, shortcuts=""):
        if "GAME =" not in rules:
            rules += "\nGAME = Game(lambda players, options: one_turn_each([New()] * players))"
        write("rules", rules)
        if shortcuts:
            write("solver", f"solver = lambda *given: turn_solver(*given, Shortcuts({shortcuts}))")

    listings = (*catalogue.CATALOGUE, catalogue.Listing("new", "New", "A new game"))
    for module in list(sys.modules.values()):
        if module.__name__.startswith("dicegame.") and hasattr(module, "CATALOGUE"):
            monkeypatch.setattr(module, "CATALOGUE", listings)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    yield add
    forget()
