import gc
import io
import os
import sys
from typing import NamedTuple

import pytest
from hypothesis import settings

from dicegame.cli import main
from dicegame.coach import one_turn_each
from dicegame.coach.coach import Coach
from dicegame.storage.cache import DiskCache

from .support.display import has_xvfb, virtual_screen
from .support.driver import Driver, hurry
from .support.sweeps import sampled

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=sampled(60, 150)
)
settings.load_profile("seeded")
gc.set_threshold(50_000)  # the solvers that the tests keep make each collection slow
os.environ.pop("DISPLAY", None)  # no test may open a window on the desktop
os.environ["PYTHONIOENCODING"] = "utf-8"


def pytest_collection_finish():
    """Spares every later garbage collection a walk through all the modules and tests."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """A data folder of the test's own. An error that the program only logged fails the test."""
    folder = tmp_path / "home"
    monkeypatch.setenv("DICEGAME_HOME", str(folder))
    yield folder
    log = folder / "errors.log"
    assert not log.is_file(), log.read_text(encoding="utf-8")


class Run(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def dicegame(capsys, monkeypatch):
    """Run a command line, with these lines as its input."""

    def run(*arguments, typed=()):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        try:
            status = main(list(map(str, arguments)))
        except SystemExit as stop:
            status = stop.code
        return Run(status, *capsys.readouterr())

    return run


class MemoryCache(dict):
    load, store = dict.get, dict.__setitem__


@pytest.fixture(scope="session")
def tables():
    return MemoryCache()


class SolvedOnce(dict):
    """Stands in for an `LRUCache`, and forgets nothing."""

    def get(self, key, make):
        if key not in self:
            self[key] = make()
        return self[key]


@pytest.fixture(scope="session")
def solved():
    return SolvedOnce()


@pytest.fixture(scope="session")
def coach(tables, solved):
    """A coach that keeps its solvers for the whole session."""
    coach = Coach(tables)
    coach._tools, coach._solvers = coach._tools._replace(shared=solved), SolvedOnce()
    return coach


@pytest.fixture
def shared_tables(tables, solved, monkeypatch):
    """So that Yahtzee is solved, and each turn explored, once for all the tests."""
    explore = one_turn_each._explore

    def explore_once(start, shortcuts, tools):
        return solved.get((start, shortcuts), lambda: explore(start, shortcuts, tools))

    monkeypatch.setattr(one_turn_each, "_explore", explore_once)
    monkeypatch.setattr(DiskCache, "load", staticmethod(tables.load))
    monkeypatch.setattr(DiskCache, "store", staticmethod(tables.store))


@pytest.fixture
def driver(monkeypatch, shared_tables):
    """The window's controller at the menu, with no display and no pauses."""
    hurry(monkeypatch.setattr)
    return Driver()


@pytest.fixture(scope="session")
def lacking():
    """Skip loudly for want of something that Linux CI installs. There it is a failure."""
    return pytest.fail if os.environ.get("CI") and sys.platform == "linux" else pytest.skip


@pytest.fixture(scope="session")
def x_display(lacking):
    if not has_xvfb():
        lacking("WINDOW TEST NOT RUN: it needs Xvfb and xdotool")
    with virtual_screen():
        yield os.environ["DISPLAY"]
        # Xlib ends the process if its server goes while Tk is still connected and then speaks.
        if "graphics" in sys.modules:
            sys.modules["graphics"]._root.destroy()
