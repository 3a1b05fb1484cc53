"""Atomic file writes, and messages for file errors."""

import os
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from itertools import chain, count
from pathlib import Path
from typing import BinaryIO

from ..model.errors import Refused
from ..model.words import printable

MAX_NAME_LENGTH = 60
ABANDONED_SECONDS = 600  # an older temporary file or lock was left by a killed process


def cause(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


@contextmanager
def errors_naming(file: Path | str) -> Iterator[None]:
    """Re-raise any `Refused` or `OSError` as a `Refused` that names the file."""
    try:
        yield
    except (Refused, OSError) as error:
        why = cause(error) if isinstance(error, OSError) else error
        raise Refused(printable(f"{file}: {why}")) from None


def temp_path(folder: Path) -> Path:
    return folder / f".{os.urandom(6).hex()}.part"


def is_abandoned(path: Path) -> bool:
    return abs(time.time() - path.stat().st_mtime) > ABANDONED_SECONDS


@cache  # once for each folder is enough
def _delete_old_temp_files(folder: Path) -> None:
    """Delete the temporary files left by processes that were killed while writing."""
    with suppress(OSError):
        for temp in filter(is_abandoned, folder.glob(f".{'[0-9a-f]' * 12}.part")):
            temp.unlink()


def try_writing(folder: Path) -> None:
    """Raises `OSError` if unwritable. On Windows, `os.access` is wrong and `tempfile` can hang."""
    (temp := temp_path(folder)).touch()
    with suppress(OSError):
        temp.unlink()


def can_write(folder: Path | str) -> bool:
    with suppress(OSError):
        try_writing(Path(folder))
        return True
    return False


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Yields a temporary file, which replaces `path` if the block succeeds."""
    path.parent.mkdir(parents=True, exist_ok=True)
    _delete_old_temp_files(path.parent)
    temp = temp_path(path.parent)
    try:
        with temp.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        _replace(temp, path)
    finally:
        with suppress(OSError):
            temp.unlink()


def _replace(temp: Path, path: Path) -> None:
    # Windows refuses while another program, such as a virus scanner, has either file open.
    for pause in (0.01, 0.03, 0.1, 0.2):
        with suppress(PermissionError):
            os.replace(temp, path)
            return
        time.sleep(pause)
    os.replace(temp, path)


def write_atomically(path: Path, data: bytes) -> None:
    with replacing(path) as file:
        file.write(data)


def write_new(folder: Path, stem: str, suffix: str, data: bytes) -> Path:
    """Write the data, then give the file an unused name. Returns the file's path."""
    write_atomically(temp := temp_path(folder), data)
    try:
        _replace(temp, path := claim_name(folder, stem, suffix))
    finally:
        temp.unlink(missing_ok=True)
    return path


def claim_name(folder: Path, stem: str, suffix: str) -> Path:
    """Atomically create an empty file with an unused name. Returns the file's path."""
    folder.mkdir(parents=True, exist_ok=True)
    names = chain([f"{stem}{suffix}"], (f"{stem} ({n}){suffix}" for n in count(2)))
    while True:
        with suppress(FileExistsError):
            path = folder / next(names)
            path.touch(exist_ok=False)
            return path


def safe_name(text: str) -> str:
    """Returns the text as a name that a file can have on any system."""
    name = re.sub(r'[<>:"/\\|?*]', "_", printable(text))[:MAX_NAME_LENGTH].strip(" .") or "_"
    is_reserved = re.fullmatch(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\..*)?", name)  # on Windows
    return f"_{name}" if is_reserved else name
