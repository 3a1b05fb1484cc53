"""Reading a download in the way that its assignment's kind needs."""

from collections.abc import Collection, Iterator
from pathlib import Path

from ..hand_ins.walking import File, walk
from ..model.words import printable
from ..storage.files import errors_naming
from .book import Book
from .entries import Arrival, Coursework
from .programs.reading import read_programs
from .reading import Watcher, read_download


def read_for(
    book: Book,
    work: Coursework,
    source: Path,
    watcher: Watcher,
    leaving_out: Collection[Path] = (),
    rate_decisions: bool = True,
    only: Collection[str] | None = None,
) -> list[Arrival]:
    """Returns the download's files. The book remembers their contents, but gains no hand-in."""
    files = _files_in(source, leaving_out)
    if only is not None:
        files = (file for file in files if printable(file.name) in only)
    if work.plan:
        return read_programs(book, files, watcher)
    if work.contest:
        from .tournaments.reading import read_entries  # late, as the lab imports NumPy

        return read_entries(book, files, watcher)
    return read_download(book, files, work.task, watcher, rate_decisions)


def _files_in(source: Path, leaving_out: Collection[Path]) -> Iterator[File]:
    with errors_naming(source):
        yield from walk(source, leaving_out)
