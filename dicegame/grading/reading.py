"""Checking every file, two at a time, and then rating the games."""

import ctypes
import sys
import tempfile
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from typing import NamedTuple

from ..coach.budget import Cancelled, NoOdds, Progress
from ..coach.coach import Coach
from ..coach.rating import Rating, decisions_in, rating_of
from ..hand_ins.file_kinds import HEAD, Kind, kind_of
from ..hand_ins.pdfs import SCANNER
from ..hand_ins.pictures import pixels_in
from ..hand_ins.walking import File
from ..presenters.hand_in import Task
from ..storage.record_format import from_json
from ..storage.records import MIB
from .checks import Verdict, check
from .hand_ins import HandIn, Span

THREADS = 2  # Pillow and hashlib let other threads run; each more would cost a picture's memory
LIGHT_BYTES, LIGHT_PIXELS = 4 * MIB, 9_000_000  # anything heavier is read alone


class Watcher(NamedTuple):
    progress: Progress = lambda done: None
    is_cancelled: Callable[[], bool] = lambda: False

    def report(self, done: float) -> None:
        if self.is_cancelled():
            raise Cancelled
        self.progress(done)

    def part(self, start: float, end: float) -> "Watcher":
        return self._replace(progress=lambda done: self.progress(start + done * (end - start)))


class Scratch:
    """Thumbnails and records wait on the disk, since a class's would not fit in memory."""

    def __init__(self) -> None:
        self.file = tempfile.TemporaryFile()  # noqa: SIM115 (the caller closes it)

    def keep(self, data: bytes) -> Span:
        return Span(self.file.seek(0, 2), self.file.write(data))

    def read(self, span: Span) -> bytes:
        self.file.seek(span.start)
        return self.file.read(span.size)


def check_all(
    files: Iterable[File], task: Task, scratch: Scratch, watcher: Watcher
) -> list[HandIn]:
    _give_back_large_blocks()
    hand_ins = []
    for hand_in, thumbnail, record in _verdicts(files, task, watcher):
        hand_in.thumbnail, hand_in.record = scratch.keep(thumbnail), scratch.keep(record)
        hand_ins.append(hand_in)
    return hand_ins


def _give_back_large_blocks() -> None:
    """Or glibc would keep a large picture's memory after it is closed, once for each thread."""
    if sys.platform == "linux":
        trim_threshold, mmap_threshold = -1, -3  # the names of `mallopt`'s settings
        with suppress(AttributeError):
            ctypes.CDLL(None).mallopt(mmap_threshold, 7 * MIB)
            ctypes.CDLL(None).mallopt(trim_threshold, 16 * MIB)


def _is_light(data: bytes) -> bool:
    """A document is not, as there is no telling what pictures it holds."""
    kind = kind_of(data[:HEAD])
    is_small_picture = kind is Kind.PICTURE and pixels_in(data) <= LIGHT_PIXELS
    return len(data) <= LIGHT_BYTES and (is_small_picture or kind is Kind.OTHER)


def _verdicts(files: Iterable[File], task: Task, watcher: Watcher) -> Iterator[Verdict]:
    """In order, with only a few files under way at a time."""
    pool = ThreadPoolExecutor(THREADS)
    pending: deque[tuple[Future[Verdict], float]] = deque()

    def next_verdict() -> Verdict:
        future, done = pending.popleft()
        watcher.report(done)
        while not wait([future], timeout=0.1).done:
            watcher.report(done)  # so that Stop is heard during a slow file
        return future.result()

    try:
        for file in files:
            most_pending = 2 * THREADS if _is_light(file.data) else 0
            while len(pending) > most_pending:
                yield next_verdict()
            pending.append((pool.submit(check, file, task), file.done))
            del file  # or it would stay in memory while the next is read
            if not most_pending:
                yield next_verdict()
        while pending:
            yield next_verdict()
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
        SCANNER.stop()


def rate_all(hand_ins: Sequence[HandIn], coach: Coach, scratch: Scratch, watcher: Watcher) -> None:
    """Like games together, so that the coach solves each kind once."""
    games = sorted(((h.game, h) for h in hand_ins if h.game), key=lambda pair: pair[0].opening)
    for done, (game, hand_in) in enumerate(games):
        watcher.report(done / len(games))
        if not game.has_choices:
            hand_in.ratings = [Rating()] * len(game.players)
            continue
        match = from_json(scratch.read(hand_in.record))
        try:
            decisions, hand_in.method = decisions_in(coach, match), coach.solver(match).method
        except NoOdds as reason:
            hand_in.notes.append(f"its decisions are not rated, as {reason}")
        except Cancelled:
            raise
        except Exception as error:  # no one game may stop the class's grading
            hand_in.notes.append(f"rating its decisions failed with {type(error).__name__}")
        else:
            seats = range(len(game.players))
            hand_in.ratings = [rating_of(decisions, seat, hand_in.method) for seat in seats]
