"""Adding a download to an assignment, as often as needed."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from ..model.errors import Refused
from .book import Book
from .enrolment import HAS_ROSTER, enrol_from_files
from .entries import Arrival, Coursework
from .findings import GameFacts
from .site_imports import settle_column

SETTINGS = ("name", "date", "is_date_set", "task_text", "given_points", "by_decisions")


def new_files(known: Iterable[Arrival], files: Sequence[Arrival]) -> list[Arrival]:
    """Returns the files that the assignment lacks. An equal file from someone else is new."""
    by_digest = defaultdict(list)
    for file in known:
        by_digest[file.digest].append(file)
    receipts = {f.sender.attempt for same in by_digest.values() for f in same if f.sender}
    return [
        file
        for file in files
        if not any(_is_same(file, other) for other in by_digest.get(file.digest, ()))
        and not (file.sender and file.sender.is_receipt and file.sender.attempt in receipts)
    ]


def _is_same(file: Arrival, other: Arrival) -> bool:
    if file.sender and other.sender and file.sender.id:
        return (file.sender.site, file.sender.id) == (other.sender.site, other.sender.id)
    shorter, longer = sorted((file.name, other.name), key=len)  # one may be in a further folder
    return f"/{longer}".endswith(f"/{shorter}")


def back_up_before(book: Book, work: Coursework, files: Sequence[Arrival], source: Path) -> None:
    if new_files(book.arrivals(work.key).values(), files):
        book.back_up(f"before {work.name} got {source.resolve().name}")


def add_files(book: Book, work: Coursework, files: Sequence[Arrival]) -> int | None:
    """Returns the key of the new batch, or None if no file is new."""
    with book.writing():
        new = new_files(book.arrivals(work.key).values(), files)
        batch = book.add_hand_ins(work.key, new) if new else None
        # Another window may have changed what was set while the files were being read.
        if (current := book.assignment(work.key)) is None:
            raise Refused(f"{work.name} is no longer in the book")
        work = current
        book.findings.check_against(work.task_text, (file.digest for file in new))
        if new and not book.setting(HAS_ROSTER):
            enrol_from_files(book, work, drops=False)
        settle_column(book, work)
    return batch


def change_settings(book: Book, work: Coursework) -> Coursework:
    """Saves a new assignment, or an old one's settings, and holds its games to them."""
    with book.writing():
        if work.key:
            book.change_assignment(work.key, **{name: getattr(work, name) for name in SETTINGS})
        else:
            work = book.add_assignment(work)
        book.findings.check_against(work.task_text, book.digests(work.key))
    return work


def games_among(book: Book, files: Iterable[Arrival]) -> dict[str, GameFacts]:
    """Returns the games by their ids."""
    findings = (finding for file in files for finding in book.findings.of_file(file.digest))
    return {finding.game.id: finding.game for finding in findings if finding.game}


def likelier_assignment(
    book: Book, work: Coursework, files: Sequence[Arrival]
) -> Coursework | None:
    """Returns another assignment that has most of these files already, or the code of most."""
    games = games_among(book, files)
    codes = Counter(game.assignment_code for game in games.values())
    digests = {file.digest for file in files}

    def evidence(other: Coursework) -> tuple[bool, bool]:
        shared = digests.intersection(book.digests(other.key))
        code = other.task.assignment.code if other.task.assignment else None
        return len(shared) > len(digests) / 2, bool(code and codes[code] > len(games) / 2)

    likeliest = max(reversed(book.assignments()), key=evidence)
    return likeliest if evidence(likeliest) > evidence(work) else None


def is_another_weeks(book: Book, work: Coursework, files: Sequence[Arrival]) -> bool:
    """True of a class-sized download that has no game in common with the assignment's."""
    old, new = games_among(book, book.arrivals(work.key).values()), games_among(book, files)
    return min(len(old), len(new)) >= max(2, len(old) / 2) and old.keys().isdisjoint(new)
