"""Adding a download to an assignment, as often as needed."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from ..hand_ins.course_sites import own_path
from ..model.errors import Refused
from ..model.words import quoted
from .book import Book
from .enrolment import HAS_ROSTER, enrol_from_files
from .entries import Arrival, Coursework
from .programs.allocation import settle_games
from .site_imports import settle_column

SETTINGS = (
    *("name", "date", "is_date_set", "given_points", "by_decisions"),
    *("task_text", "plan_text", "contest_key"),
)


def new_files(book: Book, work: Coursework, files: Sequence[Arrival]) -> list[Arrival]:
    """Returns the files that the assignment lacks. An equal file from someone else is new."""
    known, by_digest = list(book.arrivals(work.key).values()), defaultdict(list)
    if work.plan:
        return _new_for_programs(known, files)
    for file in known:
        by_digest[file.digest].append(file)
    receipts = {f.sender.attempt for same in by_digest.values() for f in same if f.sender}

    def is_new(file: Arrival) -> bool:
        if file.sender and file.sender.is_receipt and file.sender.attempt in receipts:
            return False
        if any(is_same_source(file, other) for other in by_digest.get(file.digest, ())):
            return bool(work.contest) and _goes_back(file, known, files)
        return True

    return list(filter(is_new, files))


def _goes_back(file: Arrival, known: Sequence[Arrival], download: Sequence[Arrival]) -> bool:
    """True if a student has handed in an earlier strategy again, in place of their latest."""
    own = [old for old in reversed(known) if is_same_source(file, old)]
    latest = max(own, key=lambda old: (_order(old), old.modified))
    if latest.digest == file.digest or _order(file) != _order(latest):
        return latest.digest != file.digest and _order(file) > _order(latest)
    # A download's files may all have its own time, so a later time alone does not tell.
    is_still_in = any(f.digest == latest.digest and is_same_source(f, latest) for f in download)
    return file.modified > latest.modified and not is_still_in


def _new_for_programs(known: Sequence[Arrival], files: Sequence[Arrival]) -> list[Arrival]:
    """Here a file's name matters, and so does going back to an earlier version."""
    by_name = defaultdict(list)
    for file in known:
        by_name[_own_name(file)].append(file)

    def is_new(file: Arrival) -> bool:
        versions = [old for old in by_name[_own_name(file)] if is_same_source(file, old)]
        latest = max(reversed(versions), key=lambda old: old.modified, default=None)
        if latest is None or all(old.digest != file.digest for old in versions):
            return True
        is_later = _order(file) > max(map(_order, versions)) or file.modified > latest.modified
        return latest.digest != file.digest and is_later

    return list(filter(is_new, files))


def _own_name(file: Arrival) -> str:
    return own_path(file.name) if file.sender and file.sender.id else file.name.rpartition("/")[2]


def _order(file: Arrival) -> float:
    return file.sender.order if file.sender else 0


def is_same_source(file: Arrival, other: Arrival) -> bool:
    """True if the two have one sender or, where no site says, one path."""
    if file.sender and other.sender and file.sender.id:
        return (file.sender.site, file.sender.id) == (other.sender.site, other.sender.id)
    shorter, longer = sorted((file.name, other.name), key=len)  # one may be in a further folder
    return f"/{longer}".endswith(f"/{shorter}")


def back_up_before(book: Book, work: Coursework, files: Sequence[Arrival], source: Path) -> None:
    if new_files(book, work, files):
        book.back_up(f"before {work.name} got {source.resolve().name}")


def add_files(book: Book, work: Coursework, files: Sequence[Arrival]) -> int | None:
    """Returns the key of the new batch, or None if no file is new."""
    with book.writing():
        new = new_files(book, work, files)
        batch = book.add_hand_ins(work.key, new) if new else None
        # Another window may have changed what was set while the files were being read.
        if (current := book.assignment(work.key)) is None:
            raise Refused(f"{work.name} is no longer in the book")
        if current.kind != work.kind:
            raise Refused(f"{work.name} has just been changed to another kind of assignment")
        work = current
        book.findings.check_against(work.task_text, (file.digest for file in new))
        if new and not book.setting(HAS_ROSTER):
            enrol_from_files(book, work, drops=False)
        settle_column(book, work)
        settle_games(book, work)
    return batch


def change_settings(book: Book, work: Coursework) -> Coursework:
    """Saves a new assignment, or an old one's settings, and holds its games to them."""
    with book.writing():
        old = book.assignment(work.key)
        if old and old.kind != work.kind and book.digests(work.key):
            raise Refused(f"{quoted(old.name)} has hand-ins for {old.kind}; set a new assignment")
        if work.key:
            book.change_assignment(work.key, **{name: getattr(work, name) for name in SETTINGS})
        else:
            work = book.add_assignment(work)
        book.findings.check_against(work.task_text, book.digests(work.key))
        settle_games(book, work)
    return work
