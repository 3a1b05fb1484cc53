"""Finds a game's presenter."""

from functools import cache
from typing import Any

from ..model.catalogue import Listing
from ..model.match import Match
from ..model.players import Names
from .people import shown_names
from .presenter import Presenter
from .scene import Scene


@cache
def presenter_for(listing: Listing) -> Presenter[Any]:
    """Returns the `PRESENTER` from the game's words.py, or the default if there is no such file."""
    module = listing.part("words")
    presenter: Presenter[Any] = (module.PRESENTER if module else Presenter)(listing)
    return presenter


def scene_of(match: Match, names: Names | None = None) -> Scene:
    presenter, names = presenter_for(match.listing), names or shown_names(match.players)
    if match.steps:
        return presenter.scene_after(match.steps[-1], names)
    return presenter.scene(match.state, names)
