"""Adding a download to an assignment, as often as needed."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from ..hand_ins.course_sites import own_path
from ..model.errors import Refused
from ..model.words import quoted
from .book import Book
from .enrolment import HAS_ROSTER, enrol_from_files
from .entries import Arrival, Coursework
from .findings import GameFacts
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
        if any(_is_same(file, other) for other in by_digest.get(file.digest, ())):
            return bool(work.contest) and _goes_back(file, known, files)
        return True

    return list(filter(is_new, files))


def _goes_back(file: Arrival, known: Sequence[Arrival], download: Sequence[Arrival]) -> bool:
    """True if a student has handed in an earlier strategy again, in place of their latest."""
    own = [old for old in reversed(known) if _is_same(file, old)]
    latest = max(own, key=lambda old: (_order(old), old.modified))
    if latest.digest == file.digest or _order(file) != _order(latest):
        return latest.digest != file.digest and _order(file) > _order(latest)
    # A download's files may all have its own time, so a later time alone does not tell.
    is_still_in = any(new.digest == latest.digest and _is_same(new, latest) for new in download)
    return file.modified > latest.modified and not is_still_in


def _new_for_programs(known: Sequence[Arrival], files: Sequence[Arrival]) -> list[Arrival]:
    """Here a file's name matters, and so does going back to an earlier version."""
    by_name = defaultdict(list)
    for file in known:
        by_name[_own_name(file)].append(file)

    def is_new(file: Arrival) -> bool:
        versions = [old for old in by_name[_own_name(file)] if _is_same(file, old)]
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


def _is_same(file: Arrival, other: Arrival) -> bool:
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


def sorted_by_code(
    book: Book, work: Coursework, files: Sequence[Arrival]
) -> dict[Coursework, list[Arrival]]:
    """Returns the files by assignment, for a folder that holds the work of several weeks.

    A file leaves `work` only if its games have another assignment's code, which no third has,
    and no course site has filed it.
    """
    with_code = defaultdict(list)
    for other in book.assignments():
        if other.task.assignment:
            with_code[other.task.assignment.code].append(other)
    groups = defaultdict(list)
    for file in files:
        codes = {game.assignment_code for game in games_among(book, [file]).values()}
        owners = with_code[codes.pop()] if len(codes) == 1 and not file.sender else []
        groups[owners[0] if len(owners) == 1 else work].append(file)
    return groups


def is_another_weeks(book: Book, work: Coursework, files: Sequence[Arrival]) -> bool:
    """True of a class-sized download that has no game in common with the assignment's."""
    old, new = games_among(book, book.arrivals(work.key).values()), games_among(book, files)
    return min(len(old), len(new)) >= max(2, len(old) / 2) and old.keys().isdisjoint(new)
