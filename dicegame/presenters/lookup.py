"""Finding a game's presenter."""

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
    """The `PRESENTER` in the game's own file, or the plain one if there is no such file."""
    own_file = listing.part("words")
    presenter: Presenter[Any] = (own_file.PRESENTER if own_file else Presenter)(listing)
    return presenter


def scene_of(match: Match, names: Names | None = None) -> Scene:
    return presenter_for(match.listing).scene(match.state, names or shown_names(match.players))
