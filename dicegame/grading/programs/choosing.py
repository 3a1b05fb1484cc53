"""Which of a student's files is the program for each part, and which files it is run with."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from pathlib import PurePosixPath

from ...checking.program import PICTURES
from ...checking.report import Part
from ...hand_ins.course_sites import before_renaming, own_path
from ..entries import HandIn
from ..program_store import Run

FILES_REMEMBERED = 8192  # the desk marks the whole class again after every answer
WINDOWS = {"graphics.py", "tkinter.py"}


def path_of(hand_in: HandIn) -> PurePosixPath:
    """Returns the file's path as the student had it, with nothing that leads out of a folder."""
    return _path(hand_in.name)


@lru_cache(maxsize=FILES_REMEMBERED)
def _path(name: str) -> PurePosixPath:
    parts = own_path(name).replace(":", "_").split("/")
    return PurePosixPath(*[part for part in parts if part.strip(". ")] or ["file"])


def name_of(hand_in: HandIn) -> str:
    return path_of(hand_in).name


def recency(hand_in: HandIn) -> tuple[float, float, int]:
    return hand_in.sender.order if hand_in.sender else 0, hand_in.file.modified, hand_in.key


def is_namesake(one: HandIn, other: HandIn) -> bool:
    return _first_name(one.name) == _first_name(other.name)


@lru_cache(maxsize=FILES_REMEMBERED)
def _first_name(name: str) -> str:
    """Returns the name that the file had before any site numbered it, in small letters."""
    return before_renaming(_path(name).name).casefold()


def replaces(new: HandIn, old: HandIn) -> bool:
    """True only if it is surely a later version of the same program.

    `phase-2.py` only looks like a second `phase-1.py`, and `page-2.png` like a second `page-1.png`.
    """
    if not (new.held and old.held and new.held[:2] == old.held[:2] and new.held.role == "python"):
        return False
    if new is old or not is_namesake(new, old):
        return False
    folders = ([before_renaming(part) for part in path_of(f).parent.parts] for f in (new, old))
    is_in_its_place = next(folders) == next(folders)
    if (new_order := recency(new)[0]) and (old_order := recency(old)[0]) and new_order != old_order:
        return new_order > old_order and (is_in_its_place or new.batch != old.batch)
    return is_in_its_place and new.batch > old.batch and new.file.modified >= old.file.modified


def current(files: Sequence[HandIn]) -> list[HandIn]:
    """Returns the files that nothing has replaced, each content once, the latest first."""
    kept: dict[str, HandIn] = {}
    for file in sorted(files, key=recency, reverse=True):
        if not any(replaces(other, file) for other in files):
            kept.setdefault(file.file.digest, file)
    return list(kept.values())


def programs_for(part: Part, files: Sequence[HandIn]) -> list[HandIn]:
    """`files` are a student's current ones. If it returns several, the teacher must choose."""
    python = [
        (file, _part(file, files)) for file in files if file.held and file.held.role == "python"
    ]
    if part != "game":
        return _not_imported([file for file, its_part in python if its_part == part])
    # The second sheet's functions can be checked in a file that has nothing else.
    whole = [file for file, its_part in python if its_part not in (None, "design")]
    return _not_imported(whole or [file for file, _ in python])


def _imports(file: HandIn, module: HandIn) -> bool:
    name = _first_name(module.name)
    return file is not module and file.held is not None and name in file.held.needs


def _not_imported(files: list[HandIn]) -> list[HandIn]:
    return [file for file in files if not any(_imports(other, file) for other in files)] or files


def _part(file: HandIn, files: Sequence[HandIn]) -> Part | None:
    """A program is Phase II also if only a module of the student's own opens its window."""
    if not file.held or file.held.part != "phase1":
        return file.held.part if file.held else None
    modules = (module for module in files if _imports(file, module))
    has_window = any(
        module.held and not WINDOWS.isdisjoint(module.held.needs) for module in modules
    )
    return "phase2" if has_window else "phase1"


def run_for(program: HandIn, files: Sequence[HandIn], part: Part, passes: int, game: str) -> Run:
    """Only what it could use goes with it, so that Phase II's arrival does not rerun Phase I."""
    name = before_renaming(name_of(program))
    on_offer, chosen = _by_path(program, files), {name: program}
    by_name = defaultdict(list)
    for path in on_offer:
        by_name[path.rpartition("/")[2].casefold()].append(path)
    waiting, has_window = [program], False
    while waiting:
        held = waiting.pop().held
        for needed in held.needs if held else ():
            has_window |= needed in WINDOWS
            for path in by_name.pop(needed, ()):
                waiting.append(chosen.setdefault(path, on_offer[path]))
    if has_window:
        chosen |= {path: file for path, file in on_offer.items() if path.lower().endswith(PICTURES)}
    digests = sorted((path, file.file.digest) for path, file in chosen.items())
    return Run(name, tuple(digests), part, passes, game)


def _by_path(program: HandIn, files: Sequence[HandIn]) -> dict[str, HandIn]:
    """Returns the other files by each path at which the program might look for them.

    Sites flatten folders and number repeated names, and a resubmission may come without its GIFs.
    """
    folder = path_of(program).parent
    best: dict[str, tuple[object, ...]] = {}
    found: dict[str, HandIn] = {}
    for file in files:
        if file is program:
            continue
        for way, fit in _ways_to(path_of(file), folder).items():
            rank = file.batch, fit, recency(file)
            if way not in best or rank > best[way]:
                best[way], found[way] = rank, file
    return found


@lru_cache(maxsize=FILES_REMEMBERED)
def _ways_to(path: PurePosixPath, folder: PurePosixPath) -> dict[str, int]:
    """Returns each name that a program in the folder might use for the file, and how likely."""
    is_near = path.is_relative_to(folder)
    exact = path.relative_to(folder) if is_near else PurePosixPath(*path.parts[-2:])
    first_name = before_renaming(path.name)
    ways = {first_name: 0, path.name: 0, str(exact.with_name(first_name)): int(is_near)}
    # A numbered module is a later version. A numbered picture may just be `die-1.gif`.
    ways[str(exact)] = is_near + (is_near and path.suffix != ".py")
    return ways
