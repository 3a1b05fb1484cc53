"""Checking every file, two at a time, and then rating the games."""

import tempfile
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import NamedTuple

from ..coach.budget import Cancelled, NoOdds, Progress
from ..coach.coach import Coach
from ..coach.rating import Rating, decisions_in, rating_of
from ..presenters.hand_in import Task
from ..storage.pdfs import SCANNER
from ..storage.record_format import from_json
from ..storage.records import MIB
from ..storage.walking import File
from .checks import Verdict, check
from .hand_ins import HandIn, Span

THREADS = 2  # Pillow and hashlib let other threads run; each more would cost a picture's memory
MOST_BYTES_WAITING = 6 * MIB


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
    hand_ins = []
    for hand_in, thumbnail, record in _verdicts(files, task, watcher):
        hand_in.thumbnail, hand_in.record = scratch.keep(thumbnail), scratch.keep(record)
        hand_ins.append(hand_in)
    return hand_ins


def _verdicts(files: Iterable[File], task: Task, watcher: Watcher) -> Iterator[Verdict]:
    """In order, with only a few files under way at a time."""
    pool = ThreadPoolExecutor(THREADS)
    pending: deque[tuple[Future[Verdict], int, float]] = deque()

    def next_verdict() -> Verdict:
        future, _, done = pending.popleft()
        watcher.report(done)
        while not wait([future], timeout=0.1).done:
            watcher.report(done)  # so that Stop is heard during a slow file
        return future.result()

    try:
        for file in files:
            pending.append((pool.submit(check, file, task), len(file.data), file.done))
            del file  # or it would stay in memory while the next is read
            while len(pending) > 2 * THREADS or sum(p[1] for p in pending) > MOST_BYTES_WAITING:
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
        match = from_json(scratch.read(hand_in.record).decode())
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
