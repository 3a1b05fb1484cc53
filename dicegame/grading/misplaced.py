"""Files in a download that may be the work for another assignment."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from .book import Book
from .entries import Arrival, Coursework
from .findings import DIGEST_LENGTH, Finding, GameFacts
from .intake import is_same_source, new_files


class Sorting(NamedTuple):
    """The files of a plain folder that is used week after week."""

    left_over: dict[Arrival, Coursework]  # each with the assignment that has it already
    new: dict[Coursework, list[Arrival]]
    is_by_code: bool  # every new file has the code of its assignment, and of no other


def sort_files(book: Book, work: Coursework, files: Sequence[Arrival]) -> Sorting:
    """A new file is for `work`, unless its games have another assignment's code."""
    owners = _owners_by_code(book, files) if work.task.assignment else {}
    held = _held_elsewhere(book, work, files)
    left_over = {file: other for file, other in held.items() if owners.get(file) != work}
    new = defaultdict(list)
    for file in new_files(book, work, files):
        if file not in left_over:
            new[owners.get(file, work)].append(file)
    return Sorting(left_over, dict(new), all(file in owners for file in new.get(work, ())))


def games_among(book: Book, files: Iterable[Arrival]) -> dict[str, GameFacts]:
    """Returns the games by their ids."""
    findings = (finding for file in files for finding in book.findings.of_file(file.digest))
    return {finding.game.id: finding.game for finding in findings if finding.game}


def _held_elsewhere(
    book: Book, work: Coursework, files: Sequence[Arrival]
) -> dict[Arrival, Coursework]:
    """Leaves out a course site's files, and any that came early and can count only for `work`."""
    holders = defaultdict(list)
    for other in book.assignments():
        for old in book.arrivals(other.key).values() if other.key != work.key else ():
            holders[old.digest[:DIGEST_LENGTH]].append((old, other))
    found = {}
    for file in new_files(book, work, files):
        for old, other in holders[file.digest[:DIGEST_LENGTH]] if not file.sender else ():
            findings = [*book.findings.of_file(file.digest), *book.findings.of_file(old.digest)]
            came_early = _can_count(work, findings) and not _can_count(other, findings)
            if is_same_source(file, old) and not came_early:
                found[file] = other
    return found


def _can_count(work: Coursework, findings: Sequence[Finding]) -> bool:
    if work.plan:
        return not any(finding.game or finding.entry for finding in findings)
    if contest := work.contest:
        return any(not contest.problems_with(f.entry) for f in findings if f.entry)
    assignment, games = work.task.assignment, [f.game for f in findings if f.game]
    return any(not assignment or game.assignment_code == assignment.code for game in games)


def _owners_by_code(book: Book, files: Sequence[Arrival]) -> dict[Arrival, Coursework]:
    """Returns the files whose games have one assignment's code, unless a course site filed them."""
    with_code = defaultdict(list)
    for work in book.assignments():
        if work.task.assignment:
            with_code[work.task.assignment.code].append(work)
    found = {}
    for file in files:
        codes = {game.assignment_code for game in games_among(book, [file]).values()}
        owners = with_code[codes.pop()] if len(codes) == 1 and not file.sender else []
        if len(owners) == 1:
            found[file] = owners[0]
    return found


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
