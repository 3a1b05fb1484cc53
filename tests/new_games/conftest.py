import importlib
import sys

import pytest

from dicegame.model import catalogue
from dicegame.presenters.lookup import presenter_for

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

    def write(layer, source):
        package, folder = importlib.import_module(f"dicegame.{layer}.games"), tmp_path / layer
        folder.mkdir(exist_ok=True)
        (folder / "new.py").write_text(PREAMBLE + source)
        monkeypatch.setattr(package, "__path__", [*package.__path__, str(folder)])
        forget()

    def forget():
        presenter_for.cache_clear()
        importlib.invalidate_caches()
        for layer in ("model", "coach"):
            sys.modules.pop(f"dicegame.{layer}.games.new", None)

    def add(rules, shortcuts=""):
        if "GAME =" not in rules:
            rules += "\nGAME = Game(lambda players, options: one_turn_each([New()] * players))"
        write("model", rules)
        if shortcuts:
            write("coach", f"solver = lambda *given: turn_solver(*given, Shortcuts({shortcuts}))")

    listings = (*catalogue.CATALOGUE, catalogue.Listing("new", "New", "A new game", (1,)))
    for module in list(sys.modules.values()):
        if module.__name__.startswith("dicegame.") and hasattr(module, "CATALOGUE"):
            monkeypatch.setattr(module, "CATALOGUE", listings)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    yield add
    forget()
