"""Whole downloads that may be the work for another assignment."""

from collections import Counter
from collections.abc import Iterable, Sequence

from .book import Book
from .entries import Arrival, Coursework
from .findings import GameFacts


def games_among(book: Book, files: Iterable[Arrival]) -> dict[str, GameFacts]:
    """Returns the games by their ids."""
    findings = (finding for file in files for finding in book.findings.of_file(file.digest))
    return {finding.game.id: finding.game for finding in findings if finding.game}


def likelier_assignment(
    book: Book, work: Coursework, files: Sequence[Arrival]
) -> Coursework | None:
    """Returns another assignment that has the code of most of these games, or most of the files."""
    games = games_among(book, files)
    codes = Counter(game.assignment_code for game in games.values())
    digests = {file.digest for file in files}

    def evidence(other: Coursework) -> tuple[bool, bool]:
        shared = digests.intersection(book.digests(other.key))
        code = other.task.assignment.code if other.task.assignment else None
        return bool(code and codes[code] > len(games) / 2), len(shared) > len(digests) / 2

    alike = [other for other in book.assignments() if other.kind == work.kind]
    likeliest = max(reversed(alike), key=evidence)
    return likeliest if evidence(likeliest) > evidence(work) else None


def is_another_weeks(book: Book, work: Coursework, files: Sequence[Arrival]) -> bool:
    """True of a class-sized download that has no game in common with the assignment's."""
    old, new = games_among(book, book.arrivals(work.key).values()), games_among(book, files)
    return min(len(old), len(new)) >= max(2, len(old) / 2) and old.keys().isdisjoint(new)
