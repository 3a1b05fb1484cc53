"""Reading a download of strategies into the book. Only tables are read, and no code is run."""

from collections.abc import Iterable

from ...hand_ins.file_kinds import HEAD, Kind, is_python, is_strategy, kind_of
from ...hand_ins.walking import File
from ...lab.arena import Arena
from ...lab.strategy import SUFFIX, Strategy, from_file, to_file
from ...model.errors import Refused
from ...presenters.hand_in import Problem
from ..book import Book
from ..contests import CONTESTS, NOT_A_STRATEGY, EntryFacts
from ..entries import Arrival
from ..findings import UNREADABLE, Finding, NewFinding, digest_of, thumbnail_of
from ..reading import Watcher, arrival_of, with_senders_checked

IS_A_PROGRAM = (
    "it is a Python program, and a tournament runs no code; it must be opened in the Lab, under "
    'Build, and saved with "Save to hand in"'
)


def read_entries(book: Book, files: Iterable[File], watcher: Watcher) -> list[Arrival]:
    """Returns the download's files. The book remembers their contents, but gains no hand-in."""
    arrivals = []
    book.check()
    for file in files:
        watcher.report(file.done)
        # What is found depends on the kind of assignment and on the name's ending too.
        digest = digest_of(file) + "entry" + "py" * is_python(file.name)
        digest += "strategy" * is_strategy(file.name, file.data)
        arrivals.append(arrival_of(file, digest))
        if not book.findings.knows(digest):
            book.findings.add(digest, [_examine(file)], "")
    watcher.report(1)
    return with_senders_checked(arrivals)


def _examine(file: File) -> NewFinding:
    kind = kind_of(file.data[:HEAD])
    if file.problem or not file.data:
        return _flawed(UNREADABLE, file.problem or "it is empty")
    if kind is Kind.PICTURE:
        reason = f"it is a picture, not a {SUFFIX} file"
        return _flawed(NOT_A_STRATEGY, reason, picture=thumbnail_of(file))
    if is_python(file.name):
        return _flawed(NOT_A_STRATEGY, IS_A_PROGRAM)
    try:
        strategy = from_file(file.data)
    except Refused as refusal:
        if is_strategy(file.name, file.data):
            return _flawed(UNREADABLE, str(refusal))
        is_document = kind not in (Kind.OTHER, Kind.WEB_PAGE)
        return _flawed(NOT_A_STRATEGY, f"it is not a {SUFFIX} file", is_work=is_document)
    return NewFinding(Finding(0, entry=_facts_of(strategy)), record=to_file(strategy).decode())


def _flawed(status: str, reason: str, is_work: bool = True, picture: bytes = b"") -> NewFinding:
    flaw = Problem(status, reason)
    return NewFinding(Finding(0, is_work=is_work, flaw=flaw, has_picture=bool(picture)), picture)


def _contest_of(arena: Arena) -> str:
    alike = (each for each in CONTESTS.values() if each.game == arena.listing.key)
    return next(
        (c.key for c in alike if arena.listing.game.read_options(c.rules) == arena.options), ""
    )


def _facts_of(strategy: Strategy) -> EntryFacts:
    arena, contest = strategy.arena, _contest_of(strategy.arena)
    others = tuple(axis for axis, name in enumerate(arena.axes) if name != arena.threshold)
    choices, rolls = (
        table.sum(others) for table in (arena.choices, arena.choices & strategy.table)
    )
    return EntryFacts(
        strategy.name,
        arena.listing.key,
        dict(arena.options),
        contest,
        CONTESTS[contest].title if contest else arena.title,
        arena.threshold.replace("_", " "),
        [(total, float(rolls[total] / count)) for total, count in enumerate(choices) if count],
    )
