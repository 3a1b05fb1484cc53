"""Changing a folder's files together, so that they always agree with each other."""

import hashlib
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock

from ..model.errors import Refused
from .files import cause, errors_naming, try_writing, write_atomically
from .folders import cache_folder

IN_USE = "it is open in another program, or read-only; close it, and try again"

Change = Callable[[Path, bytes | None], None]  # None removes the file


@contextmanager
def asking_to_close(path: Path) -> Iterator[None]:
    """Turn a `PermissionError` into advice to close the file, as Windows locks open files."""
    with errors_naming(path):
        try:
            yield
        except PermissionError:
            raise Refused(IN_USE) from None


@contextmanager
def removing_new_empty_folders(folder: Path) -> Iterator[None]:
    new = [each for each in (folder, *folder.parents) if not os.path.lexists(each)]
    try:
        yield
    finally:
        for each in new:
            with suppress(OSError):  # the folder is not empty, or was never created
                each.rmdir()


@contextmanager
def exclusive(path: Path) -> Iterator[None]:
    """Waits until no other copy of the program is working on the path."""
    name = hashlib.sha256(os.fsencode(os.path.normcase(path.resolve()))).hexdigest()[:16]
    with ExitStack() as stack:
        with suppress(OSError, NotImplementedError):  # the cache cannot hold a lock
            stack.enter_context(FileLock(cache_folder() / "locks" / f"{name}.lock"))
        yield


def check_writable(folder: Path, names: Iterable[str]) -> None:
    with errors_naming(folder), removing_new_empty_folders(folder):
        try:
            folder.mkdir(parents=True, exist_ok=True)
            try_writing(folder)
        except OSError as error:
            why = "it is a file" if os.path.isfile(folder) else cause(error)
            raise Refused(f"nothing can be written in this folder ({why})") from None
    for name in names:
        with asking_to_close(folder / name), suppress(FileNotFoundError):
            (folder / name).open("r+b").close()


@contextmanager
def all_or_none(folder: Path) -> Iterator[Change]:
    """Yields a function that changes a file. If the block fails, every change is undone."""
    before: list[tuple[Path, bytes | None, int]] = []

    def change(path: Path, data: bytes | None) -> None:
        with asking_to_close(path):
            old, mtime = (
                (path.read_bytes(), path.stat().st_mtime_ns) if path.exists() else (None, 0)
            )
            _write_or_delete(path, data)
        before.append((path, old, mtime))

    with removing_new_empty_folders(folder):
        try:
            yield change
        except BaseException:
            for path, old, mtime in reversed(before):
                with errors_naming(path):
                    _write_or_delete(path, old)
                    if old is not None:  # the modified time shows which sheet was edited last
                        os.utime(path, ns=(mtime, mtime))
            raise


def _write_or_delete(path: Path, data: bytes | None) -> None:
    if data is None:
        path.unlink(missing_ok=True)
    else:
        write_atomically(path, data)
