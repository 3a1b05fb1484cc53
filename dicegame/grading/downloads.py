"""Reading a download in the way that its assignment's kind needs."""

from collections.abc import Collection
from pathlib import Path

from .book import Book
from .entries import Arrival, Coursework
from .programs.reading import read_programs
from .reading import Watcher, read_download


def read_for(
    book: Book,
    work: Coursework,
    source: Path,
    watcher: Watcher,
    leaving_out: Collection[Path],
    rate_decisions: bool = True,
) -> list[Arrival]:
    """Returns the download's files. The book remembers their contents, but gains no hand-in."""
    if work.plan:
        return read_programs(book, source, watcher, leaving_out)
    if work.contest:
        from .tournaments.reading import read_entries  # late, as the lab imports NumPy

        return read_entries(book, source, watcher, leaving_out)
    return read_download(book, source, work.task, watcher, rate_decisions, leaving_out)
