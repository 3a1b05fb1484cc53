"""Running a class's programs. This is the only place where grading runs anyone's code."""

from collections.abc import Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from threading import Event

from ...checking.check import check
from ...checking.program import Program
from ...checking.report import Fault, Report, Trial
from ...coach.budget import Cancelled
from ...model.catalogue import listing_with_key
from ...model.errors import Refused
from ..book import Book
from ..program_store import Run
from ..reading import Watcher

AT_A_TIME = 2  # each check has child processes of its own


def run_programs(book: Book, assignment: int, runs: Sequence[Run], watcher: Watcher) -> None:
    """Each report is saved as it comes, so stopping loses none that is finished."""
    waiting, done, stop = list(reversed(runs)), 0, Event()
    under_way: dict[Future[Report], Run] = {}
    with ThreadPoolExecutor(AT_A_TIME) as pool:
        try:
            while waiting or under_way:
                watcher.report(done / len(runs))
                while waiting and len(under_way) < AT_A_TIME:
                    run = waiting.pop()
                    under_way[pool.submit(_checked, program_of(book, run), run, stop)] = run
                for future in wait(under_way, 0.1, FIRST_COMPLETED).done:
                    book.programs.save_report(assignment, under_way.pop(future), future.result())
                    done += 1
        finally:
            stop.set()
    watcher.progress(1)


def program_of(book: Book, run: Run) -> Program:
    return Program(run.name, {path: book.programs.data(digest) for path, digest in run.files})


def _checked(program: Program, run: Run, stop: Event) -> Report:
    def progress() -> None:
        if stop.is_set():
            raise Cancelled

    try:
        return check(program, run.part, run.passes, listing_with_key(run.game), progress)
    except Cancelled:
        raise
    except Exception as error:  # one program must not stop the whole class's
        why = str(error) if isinstance(error, Refused) else type(error).__name__
        trial = Trial("Running it", "unsure", Fault("not checked", f"Checking it failed: {why}."))
        return Report(run.name, run.part, program.source, (trial,))
