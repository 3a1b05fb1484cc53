"""Runs a student's `.py` file in a separate process, so that the file cannot crash the app."""

import sys
from contextlib import closing
from pathlib import Path

from ..checking.child.channel import Channel
from ..checking.process import Died, Process, TimedOut
from ..coach.budget import Progress
from ..model.catalogue import find_game
from ..model.errors import Refused
from ..model.words import listed, printable
from ..storage.files import errors_naming
from ..storage.records import read_limited
from ..storage.text import decode
from . import supervision
from .arena import Arena, arena_for
from .functions import Function, tabulate
from .strategy import Strategy, from_table
from .supervision import Supervisor, explained

FLAG = "--run-strategy"  # how a standalone app, which has no `python -c`, starts `serve`
NAME = "strategy"
SPARE_SECONDS = 10  # extra time for the process to start, and to report a timeout


def run_program(arena: Arena, path: Path, progress: Progress) -> Strategy:
    limits = supervision.MAX_ANSWER_SECONDS, supervision.MAX_TOTAL_SECONDS
    request = [arena.listing.key, dict(arena.options), str(path), limits]
    seconds = supervision.MAX_TOTAL_SECONDS + SPARE_SECONDS
    try:
        with closing(Process(__name__, FLAG, needs_packages=True)) as process:
            problem, remark, bits = process.ask(request, seconds, lambda: progress(0))
    except TimedOut:
        problem = f"{path}: it never finished. Look for a loop that never ends, or a wait."
    except Died:
        problem = f"{path}: it brought Python down. Use only def, if and return at first."
    if problem:
        raise Refused(printable(problem))
    return Strategy(arena, path.name, bytes.fromhex(bits), remark)


def serve() -> None:
    channel = Channel()
    key, options, path, limits = channel.receive()
    supervision.MAX_ANSWER_SECONDS, supervision.MAX_TOTAL_SECONDS = limits
    try:
        strategy = run_here(arena_for(find_game(key), options), Path(path))
        answer = "", strategy.remark, strategy.bits.hex()
    except Refused as refusal:
        answer = str(refusal), "", ""
    channel.finish(answer)


def run_here(arena: Arena, path: Path) -> Strategy:
    """Runs the file in this process, with nothing to stop it from crashing Python."""
    supervisor = Supervisor()
    table = tabulate(arena, _function_in(path, supervisor), supervisor)
    return from_table(arena, path.name, table, supervisor.remark)


def _function_in(path: Path, supervisor: Supervisor) -> Function:
    with errors_naming(path), path.open("rb") as file:
        source, _ = decode(read_limited(file))
    sys.path.insert(0, str(path.parent))
    names: dict[str, object] = {"__name__": NAME, "__file__": str(path)}
    try:
        code = compile(source, str(path), "exec")
        # Importing a large library can take longer than an answer may.
        with supervisor.watching(sys.modules):
            exec(code, names)
    except BaseException as error:
        where, problem, advice = explained(error, str(path))
        raise Refused(f"{where or path}: {problem}. {advice}".strip()) from None
    if callable(function := names.get(NAME)):
        return function
    defined = [n for n, v in names.items() if getattr(v, "__module__", "") == NAME and callable(v)]
    found = f", only {listed(defined)}" if defined else ""
    raise Refused(f"{path}: it has no function called {NAME}{found}. Begin with: def {NAME}(")
