"""Writes a game's hand-out for students."""

from pathlib import Path

from ..checking.handouts import write_handout
from ..model.catalogue import Listing
from ..model.words import printable


def handout(listing: Listing, folder: Path) -> int:
    brief, *_ = write_handout(listing, folder)
    print(printable(f"Wrote the {listing.title} hand-out in {folder}. Print {brief.name}."))
    return 0
