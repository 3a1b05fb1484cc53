import io
import os
import sys
from typing import NamedTuple

import pytest
from hypothesis import settings

from dicegame.cli import main
from dicegame.coach.coach import Coach
from dicegame.storage.cache import DiskCache

from .support.display import has_xvfb, virtual_screen
from .support.driver import Driver, hurry

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=150
)
settings.load_profile("seeded")
os.environ.pop("DISPLAY", None)  # no test may open a window on the desktop
os.environ["PYTHONIOENCODING"] = "utf-8"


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


@pytest.fixture(scope="session")
def coach(tables):
    return Coach(tables)


@pytest.fixture
def shared_tables(tables, monkeypatch):
    """So that Yahtzee is solved once for all the tests, not once in each."""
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
