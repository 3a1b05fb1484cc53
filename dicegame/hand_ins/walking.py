"""Yields every file in a folder, a zip or a tar, including those in nested archives."""

import os
import tempfile
import time
import unicodedata
import zipfile
from collections.abc import Callable, Collection, Iterator
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple

from ..model.errors import Refused
from ..storage.files import cause
from ..storage.records import MIB, chunks_of, read_limited
from .file_kinds import HEAD, Kind, is_python, is_strategy, kind_of
from .tars import DAMAGE, files_in_tar
from .zips import MAX_ENTRIES, SAFE_CHUNK, is_document, name_of, open_entry, open_zip

MAX_DEPTH = 3  # archives inside archives
MAX_GROWTH, BASE_BUDGET = 20, 128 * MIB  # how much an archive may unpack to
SYSTEM_FILES = ("__macosx", "thumbs.db", "desktop.ini", "$recycle.bin")
TOO_LARGE = "it unpacks to far more than any hand-in needs, so the rest of it was not read"

Opener = Callable[[], AbstractContextManager[IO[bytes]]]


class File(NamedTuple):
    name: str  # the path from the top folder, through any archives
    data: bytes = b""
    problem: str = ""  # why there is no data
    modified: float = 0
    done: float = 0  # progress through the walk, from 0 to 1


class _Span(NamedTuple):
    """A section of the progress range, which runs from 0 to 1."""

    start: float = 0
    size: float = 1

    def subrange(self, index: float, count: float) -> "_Span":
        return _Span(self.start + self.size * index / count, self.size / count)


class _ByteBudget:
    """How many more bytes an archive and its nested archives may unpack to."""

    def __init__(self, archive: IO[bytes]) -> None:
        self.left = BASE_BUDGET + MAX_GROWTH * archive.seek(0, os.SEEK_END)


def is_system_file(name: str) -> bool:
    parts = PurePosixPath(name.lower()).parts
    return any(part in SYSTEM_FILES or (part.startswith(".") and part != "..") for part in parts)


def is_archive(file: IO[bytes]) -> bool:
    """Returns True for a tar, or for a zip that is not a document."""
    file.seek(0)
    kind = kind_of(file.read(HEAD))
    return kind is Kind.TAR or (kind is Kind.ZIP and not is_document(open_zip(file)))


def walk(top: Path, leaving_out: Collection[Path] = ()) -> Iterator[File]:
    """Yields every file, with `problem` set if it is unreadable. Raises only if `top` is."""
    if top.is_dir():
        paths = sorted(_paths(top, {path.resolve() for path in leaving_out}))
        for index, (name, path) in enumerate(paths):
            yield from _read_from_disk(name, path, _Span().subrange(index, len(paths)))
        return
    with top.open("rb") as file:
        head = file.read(HEAD)
        if kind_of(head) is Kind.OTHER and not (is_python(top.name) or is_strategy(top.name, head)):
            raise Refused("it is not a folder, a zip, a tar file, a picture or a document")
        if not is_archive(file):
            yield from _read_from_disk(unicodedata.normalize("NFC", top.name), top, _Span())
            return
        yield from _unpack("", file, _Span(), 1, None)


def _paths(top: Path, leaving_out: set[Path]) -> Iterator[tuple[str, Path]]:
    """Yields (name, path) for each file. Follows links to folders, but skips cycles."""
    pending = [(top, {top.resolve()})]
    while pending:
        folder, ancestors = pending.pop()
        try:
            children = [folder / name for name in os.listdir(folder) if not is_system_file(name)]
        except OSError:
            if folder == top:
                raise
            yield folder.relative_to(top).as_posix(), folder
            continue
        for path in children:
            real = Path(os.path.realpath(path))
            if real in ancestors or real in leaving_out:
                continue
            if os.path.isdir(path):
                pending.append((path, ancestors | {real}))
            else:
                yield unicodedata.normalize("NFC", path.relative_to(top).as_posix()), path


def _read_from_disk(name: str, path: Path, span: _Span) -> Iterator[File]:
    try:
        modified = path.stat().st_mtime
        if not path.is_file():
            raise Refused("it cannot be opened: it is not an ordinary file, or is a closed folder")
        with path.open("rb") as file:
            yield from _contents(File(name, modified=modified), file, span, 0, None)
    except (Refused, OSError) as error:
        yield File(name, problem=_error_text(error), done=span.start)


def _error_text(error: Exception) -> str:
    return cause(error) if isinstance(error, OSError) else str(error)


def _contents(
    entry: File, file: IO[bytes], span: _Span, depth: int, budget: _ByteBudget | None
) -> Iterator[File]:
    """Yields the file itself or, if it is an archive, the files inside."""
    if is_archive(file):
        if depth >= MAX_DEPTH:
            raise Refused("there are too many archives inside archives; unpack the outer one")
        is_empty = True
        for inside in _unpack(f"{entry.name}/", file, span, depth + 1, budget):
            is_empty = False
            yield inside
        if is_empty:
            raise Refused("it is an archive with nothing in it")
    else:
        file.seek(0)
        yield entry._replace(data=read_limited(file), done=span.start)


def _unpack(
    prefix: str, archive: IO[bytes], span: _Span, depth: int, shared: _ByteBudget | None
) -> Iterator[File]:
    budget = shared or _ByteBudget(archive)
    for count, (name, modified, size, opener, share) in enumerate(_entries(archive, span)):
        if not is_system_file(name):
            try:
                with tempfile.TemporaryFile() as copy:
                    try:
                        with opener() as file:
                            for chunk in chunks_of(file, SAFE_CHUNK):
                                copy.write(chunk)
                    finally:
                        size = max(size, copy.tell())
                    # Each archive directly inside the top archive gets its own budget.
                    inner = budget if prefix else None
                    yield from _contents(
                        File(prefix + name, modified=modified), copy, share, depth, inner
                    )
            except (Refused, *DAMAGE) as error:
                yield File(prefix + name, problem=_error_text(error), done=share.start)
        budget.left -= size
        if count >= MAX_ENTRIES or (prefix and budget.left < 0):
            raise Refused(TOO_LARGE)


def _entries(archive: IO[bytes], span: _Span) -> Iterator[tuple[str, float, int, Opener, _Span]]:
    """Yields each entry's name, time, claimed size, opener and progress range."""
    length = archive.seek(0, os.SEEK_END)
    archive.seek(0)
    kind = kind_of(archive.read(HEAD))
    archive.seek(0)
    if kind is Kind.TAR:
        for member, file in files_in_tar(archive):
            name = unicodedata.normalize("NFC", member.name.removeprefix("./"))
            share = span.subrange(min(archive.tell(), length), length)
            yield name, member.mtime, member.size, partial(_open_member, file), share
        return
    opened = open_zip(archive)
    entries = sorted((e for e in opened.infolist() if not name_of(e).endswith("/")), key=name_of)
    for index, entry in enumerate(entries):
        opener = partial(open_entry, opened, entry)
        yield name_of(entry), _time_of(entry), 0, opener, span.subrange(index, len(entries))


def _open_member(file: IO[bytes] | None) -> AbstractContextManager[IO[bytes]]:
    if file is None:
        raise Refused("it is only a link, and the file itself is not in the tar")
    return nullcontext(file)


def _time_of(entry: zipfile.ZipInfo) -> float:
    return time.mktime((*entry.date_time, 0, 0, -1))
