"""The slow part of adding a download: reading its new files, and rating their games."""

import ctypes
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from ..coach.budget import Cancelled, NoOdds, Progress
from ..coach.coach import Coach
from ..coach.rating import decisions_in, rating_of
from ..coach.solver import Method
from ..hand_ins.course_sites import SITE_INDEXES, sender_of, site_of_download, with_receipts
from ..hand_ins.file_kinds import HEAD, Kind, kind_of
from ..hand_ins.pdfs import SCANNER
from ..hand_ins.pictures import pixels_in
from ..hand_ins.walking import File
from ..model.words import printable
from ..presenters.hand_in import Task
from ..presenters.reviews import figure
from ..storage.cache import DiskCache
from ..storage.records import MIB
from .book import Book
from .entries import Arrival, task_as_text
from .findings import GameFacts, NewFinding, SeatRating, digest_of, examine

THREADS = 2  # Pillow and hashlib let other threads run; each more would cost a picture's memory
LIGHT_BYTES, LIGHT_PIXELS = 4 * MIB, 9_000_000  # anything heavier is read alone
FILES_PER_COMMIT = 20
MAX_STEPS = 300_000  # for any one game's odds: a few seconds. It covers Pig up to a target of 200

Examined = tuple[str, list[NewFinding]]  # a file's digest, and what is in the file


class Watcher(NamedTuple):
    progress: Progress = lambda done: None
    is_cancelled: Callable[[], bool] = lambda: False

    def report(self, done: float) -> None:
        if self.is_cancelled():
            raise Cancelled
        self.progress(done)

    def part(self, start: float, end: float) -> "Watcher":
        return self._replace(progress=lambda done: self.progress(start + done * (end - start)))


def read_download(
    book: Book, files: Iterable[File], task: Task, watcher: Watcher, rate_decisions: bool
) -> list[Arrival]:
    """Returns the download's files. The book remembers their contents, but gains no hand-in."""
    arrivals: list[Arrival] = []
    reading = watcher.part(0, 0.6 if rate_decisions else 1)

    def new_files() -> Iterator[tuple[str, File]]:
        digests = set()
        for file in files:
            reading.report(file.done)
            arrivals.append(arrival_of(file, digest := digest_of(file)))
            if digest not in digests and not book.findings.knows(digest):
                digests.add(digest)
                yield digest, file
            del file  # or it would stay in memory while the next is read

    _give_back_large_blocks()
    examined, is_checked = _examined(new_files(), task, reading), False
    while chunk := list(islice(examined, FILES_PER_COMMIT)):
        if not is_checked:
            book.check()
            is_checked = True
        with book.writing():
            for digest, found in chunk:
                book.findings.add(digest, found, task_as_text(task))
    digests = list(dict.fromkeys(file.digest for file in arrivals))
    book.findings.check_against(task_as_text(task), digests)
    if rate_decisions:
        rate_games(book, digests, watcher.part(0.6, 1))
    watcher.report(1)
    return with_senders_checked(arrivals)


def arrival_of(file: File, digest: str) -> Arrival:
    name = printable(file.name)
    return Arrival(name, digest, file.modified, sender_of(name, file.data))


def with_senders_checked(files: Sequence[Arrival]) -> list[Arrival]:
    senders = with_receipts([file.sender for file in files])
    site = site_of_download([f.sender for f in files if not f.name.endswith(SITE_INDEXES)])
    return [
        file._replace(
            sender=sender and sender._replace(name=printable(sender.name), id=printable(sender.id)),
            is_site_download=bool(sender and sender.site is site),
        )
        for file, sender in zip(files, senders, strict=True)
    ]


def _give_back_large_blocks() -> None:
    """Or glibc would keep a large picture's memory after it is closed, once for each thread."""
    if sys.platform == "linux":
        trim_threshold, mmap_threshold = -1, -3  # the names of `mallopt`'s settings
        with suppress(AttributeError):
            ctypes.CDLL(None).mallopt(mmap_threshold, 7 * MIB)
            ctypes.CDLL(None).mallopt(trim_threshold, 16 * MIB)


def _is_light(data: bytes) -> bool:
    """A document is never light, as there is no telling what pictures it holds."""
    kind = kind_of(data[:HEAD])
    is_small_picture = kind is Kind.PICTURE and pixels_in(data) <= LIGHT_PIXELS
    return len(data) <= LIGHT_BYTES and (is_small_picture or kind is Kind.OTHER)


def _examined(
    files: Iterable[tuple[str, File]], task: Task, watcher: Watcher
) -> Iterator[Examined]:
    """Yields in order, with only a few files under way at a time."""
    pool = ThreadPoolExecutor(THREADS)
    pending: deque[tuple[str, Future[list[NewFinding]]]] = deque()

    def oldest() -> Examined:
        digest, future = pending.popleft()
        while not wait([future], timeout=0.1).done:
            if watcher.is_cancelled():  # so that Stop works during a slow file
                raise Cancelled
        return digest, future.result()

    try:
        for digest, file in files:
            max_pending = 2 * THREADS if _is_light(file.data) else 0
            while len(pending) > max_pending:
                yield oldest()
            pending.append((digest, pool.submit(examine, file, task)))
            del file  # or it would stay in memory while the next is read
            if not max_pending:
                yield oldest()
        while pending:
            yield oldest()
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
        SCANNER.stop()


def rate_games(book: Book, digests: Iterable[str], watcher: Watcher) -> None:
    """Rates those not yet rated. Like games go together, so that the coach solves each once."""
    coach = Coach(DiskCache(), is_cancelled=watcher.is_cancelled, max_steps=MAX_STEPS)
    games = [
        (finding.game, digest, finding.number)
        for digest in digests
        for finding in book.findings.of_file(digest)
        if finding.game and not (finding.ratings or finding.why_unrated)
    ]
    games.sort(key=lambda each: each[0].opening)
    for start in range(0, len(games), FILES_PER_COMMIT):
        rated: list[tuple[str, int, list[SeatRating], str]] = []
        for game, digest, number in games[start : start + FILES_PER_COMMIT]:
            watcher.report((start + len(rated)) / len(games))
            rated.append((digest, number, *_rate(book, coach, game, digest, number)))
        with book.writing():
            for each in rated:
                book.findings.save_ratings(*each)


def _rate(
    book: Book, coach: Coach, game: GameFacts, digest: str, number: int
) -> tuple[list[SeatRating], str]:
    """Returns each seat's rating, or else why there is none."""
    decisions, method = [], Method()
    if game.has_choices:
        match = book.findings.match(digest, number)
        try:
            decisions, method = decisions_in(coach, match), coach.solver(match).method
        except NoOdds as reason:
            return [], f"its decisions are not rated, as {reason}"
        except Cancelled:
            raise
        except Exception as error:  # one game must not stop the whole class's grading
            return [], f"rating its decisions failed with {type(error).__name__}"
    ratings = [rating_of(decisions, seat, method) for seat in range(len(game.names))]
    return [
        SeatRating(r.decisions, r.best_moves, figure(method, r.given_away)) for r in ratings
    ], ""
