"""Reading a download of programs into the book. Nothing here runs a student's code."""

import re
from collections.abc import Iterable

from ...checking.likeness import shape_of
from ...checking.program import MAX_SOURCE_BYTES, as_source, part_of
from ...hand_ins.file_kinds import HEAD, Kind, is_python, is_strategy, is_text, kind_of
from ...hand_ins.walking import File
from ..book import Book
from ..entries import Arrival
from ..findings import IS_A_STRATEGY, digest_of
from ..program_store import Held
from ..reading import Watcher, arrival_of, with_senders_checked

TOOLS_FOLDERS = {"__pycache__", "venv", "site-packages"}  # an editor put them in the student's zip
MAX_GIF_BYTES = 4 * 2**20
IMPORT = re.compile(r"^\s*(?:from|import)\s+([\w., \t]+)", re.MULTILINE)
FILE_NAME = re.compile(r"""["'/\\]([\w -]{1,60}\.[a-z]{3,4})["']""")


def read_programs(book: Book, files: Iterable[File], watcher: Watcher) -> list[Arrival]:
    """Returns the download's files. The book keeps their contents, but gains no hand-in."""
    arrivals, is_checked = [], False
    for file in files:
        watcher.report(file.done)
        if not TOOLS_FOLDERS.isdisjoint(file.name.split("/")[:-1]):
            continue
        # The same text is a program under one name, and pseudocode under another.
        digest = digest_of(file) + "py" * is_python(file.name)
        digest += "strategy" * is_strategy(file.name, file.data)
        arrivals.append(arrival_of(file, digest))
        if not book.programs.knows(digest):
            if not is_checked:
                book.check()
                is_checked = True
            held = _held_in(file)
            book.programs.add(digest, held, b"" if held.role == "unreadable" else file.data)
    watcher.report(1)
    return with_senders_checked(arrivals)


def _held_in(file: File) -> Held:
    if file.problem:
        return Held("unreadable", problem=file.problem)
    if is_python(file.name) and is_text(file.data):
        return _python(file.data)
    if is_strategy(file.name, file.data):
        return Held("unreadable", problem=IS_A_STRATEGY)
    if file.data.startswith(b"GIF8") and len(file.data) <= MAX_GIF_BYTES:
        return Held("gif")
    is_readable = kind_of(file.data[:HEAD]) is not Kind.OTHER or is_text(file.data)
    return Held("document" if is_readable else "other")


def _python(data: bytes) -> Held:
    if len(data) > MAX_SOURCE_BYTES:
        limit = f"a program's limit of {MAX_SOURCE_BYTES // 1024} KiB"
        return Held("unreadable", problem=f"it is larger than {limit}")
    source = as_source(data)
    lowered = source.casefold()
    # A game that was pasted into graphics.py is left for the teacher to see.
    if "\nclass graphwin" in lowered and not re.search(r"\broll", lowered):
        return Held("library")
    modules = {word for names in IMPORT.findall(lowered) for word in re.findall(r"\w+", names)}
    needs = sorted({*(f"{module}.py" for module in modules), *FILE_NAME.findall(lowered)})
    return Held("python", part_of(source) if source.strip() else None, needs, shape_of(source))
