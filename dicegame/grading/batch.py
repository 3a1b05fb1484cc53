"""Grading everything that a class handed in."""

import tempfile
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from ..coach.budget import Progress
from ..coach.coach import Coach
from ..coach.review import review
from ..model.errors import Refused
from ..storage.files import errors_naming
from ..storage.record_format import from_json, to_json
from .checks import Task, Verdict, check
from .rows import Row, rated, row_for, with_copies
from .sheets import summary, write_csv, write_page
from .sources import HandIn, Source

THREADS = 2  # Pillow and hashlib let other threads run; each more would cost a picture's memory


class Unrated(NamedTuple):
    opening: str  # games that open alike share a solver
    row: int
    record: str  # far smaller than the game that it replays to


def grade(source: Path, out: Path, task: Task, coach: Coach | None, progress: Progress) -> str:
    """Write both sheets in `out`, rating decisions if there is a coach. Returns a summary."""
    with ExitStack() as stack:
        with errors_naming(source):
            hand_in = HandIn(source, stack)
        with errors_naming(out):
            out.mkdir(parents=True, exist_ok=True)
            thumbnails = stack.enter_context(tempfile.TemporaryFile(dir=out))
        rows: list[Row] = []
        unrated: list[Unrated] = []
        fingerprints, offsets, checking = [], [0], 0.5 if coach else 1.0
        for file, verdict in zip(hand_in.sources, _verdicts(hand_in.sources, task), strict=True):
            if coach and (match := verdict.match):
                unrated.append(
                    Unrated(repr((match.listing.key, match.opening)), len(rows), to_json(match))
                )
            rows.append(row_for(file.name, verdict))
            fingerprints.append(verdict.fingerprint)
            with errors_naming(out):
                offsets.append(offsets[-1] + thumbnails.write(verdict.thumbnail))
            progress(checking * len(rows) / len(hand_in.sources))
        if coach:
            _rate(rows, unrated, coach, lambda done: progress(checking + done * (1 - checking)))
        rows = with_copies(rows, fingerprints)

        def problems_first() -> Iterator[tuple[Row, bytes]]:
            for index in sorted(range(len(rows)), key=lambda index: not rows[index].needs_a_look):
                thumbnails.seek(offsets[index])
                yield rows[index], thumbnails.read(offsets[index + 1] - offsets[index])

        headings = [f"{source.resolve().name}. {summary(rows)}", _what_was_set(task)]
        write_page(out / "index.html", headings, problems_first(), hand_in.passed_over)
        write_csv(out / "grades.csv", rows)
    return summary(rows)


def _rate(rows: list[Row], games: list[Unrated], coach: Coach, progress: Progress) -> None:
    """Like games together, so that the coach solves each kind once."""
    for done, game in enumerate(sorted(games)):
        progress(done / len(games))
        rows[game.row] = rated(rows[game.row], review(coach, from_json(game.record)))
    progress(1)


def _what_was_set(task: Task) -> str:
    game = task.listing.title if task.listing else "any game"
    seed = "any seed" if task.seed is None else f"seed {task.seed}"
    return f"Set: {game}, {seed}. Problems come first. Click a picture to enlarge it."


def _verdicts(sources: Sequence[Source], task: Task) -> Iterator[Verdict]:
    """In order, with only a few files under way at a time."""
    with ThreadPoolExecutor(THREADS) as pool:
        pending: deque[Future[Verdict]] = deque()
        for source in sources:
            pending.append(pool.submit(_verdict, source, task))
            if len(pending) > 2 * THREADS:
                yield pending.popleft().result()
        yield from (future.result() for future in pending)


def _verdict(source: Source, task: Task) -> Verdict:
    try:
        return check(source.name, source.read(), task)
    except Refused as refusal:
        return Verdict("unreadable", str(refusal))
    except Exception as error:  # no one file may stop the class's grading
        return Verdict("unreadable", f"reading it failed with {type(error).__name__}")
