"""The ways to name a strategy: `at:20`, `expert`, a file or a function."""

from pathlib import Path

from ..coach.budget import Progress
from ..coach.coach import Coach
from ..model.errors import Refused
from ..model.words import quoted, whole_number
from ..storage.cache import DiskCache
from ..storage.files import errors_naming
from .arena import Arena
from .functions import Function, tabulate
from .programs import run_program
from .strategy import MAX_FILE_BYTES, SUFFIX, Strategy, at_threshold, from_file, from_table
from .supervision import Supervisor

Spelling = str | Path | Function

EXPERT = "expert"


def strategy_for(
    arena: Arena, spelling: Spelling, alone: bool = False, progress: Progress = lambda done: None
) -> Strategy:
    """Returns the named strategy. `alone` affects only Expert, who then plays for points."""
    if callable(spelling):
        supervisor = Supervisor()
        table = tabulate(arena, spelling, supervisor)
        return from_table(arena, getattr(spelling, "__name__", "it"), table, supervisor.remark)
    text = str(spelling).strip()
    if text.lower() == EXPERT:
        return expert(arena, alone)
    if text.lower().startswith("at:"):
        threshold = whole_number(text[3:])
        if threshold is None or threshold < 0:
            raise Refused(f"{quoted(text)} needs a whole number from 0 up, as in at:20")
        return at_threshold(arena, threshold)
    if text.lower().endswith(".py"):
        return run_program(arena, Path(text), progress)
    if not is_table_file(text):
        raise Refused(
            f"{quoted(text)} is not a strategy: give at:20, {EXPERT}, a .py file or a {SUFFIX} file"
        )
    strategy = read_table_file(Path(text))
    with errors_naming(text):
        check_is_for(arena, strategy)
    return strategy._replace(arena=arena, name=strategy.name or Path(text).name)


def expert(arena: Arena, alone: bool = False) -> Strategy:
    return from_table(arena, EXPERT, arena.expert(Coach(DiskCache()), alone))


def is_table_file(spelling: Spelling | None) -> bool:
    return not callable(spelling) and str(spelling).lower().endswith(SUFFIX)


def read_table_file(path: Path) -> Strategy:
    with errors_naming(path), path.open("rb") as file:
        return from_file(file.read(MAX_FILE_BYTES + 1))


def check_is_for(arena: Arena, strategy: Strategy) -> None:
    strategy_arena = strategy.arena
    if (strategy_arena.listing, strategy_arena.options) != (arena.listing, arena.options):
        raise Refused(f"it is for {strategy_arena.title}, not {arena.title}")
