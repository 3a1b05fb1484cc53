"""Writing a file so that it is never seen half written, and saying why one cannot be used."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import chain, count
from pathlib import Path
from typing import BinaryIO

from ..model.errors import Refused
from ..model.words import printable


def cause(error: OSError) -> str:
    return (error.strerror or str(error)).lower()


@contextmanager
def errors_naming(file: Path | str) -> Iterator[None]:
    """Whatever goes wrong inside becomes a refusal that names the file."""
    try:
        yield
    except (Refused, OSError) as error:
        why = cause(error) if isinstance(error, OSError) else error
        raise Refused(printable(f"{file}: {why}")) from None


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file to write to, which takes the path's place only once it is whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.parent / f".{os.urandom(6).hex()}.part"
    try:
        with draft.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        _replace(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()


def _replace(draft: Path, path: Path) -> None:
    # Windows refuses while another program, such as a virus scanner, has either file open.
    for pause in (0.01, 0.03, 0.1, 0.2):
        with suppress(PermissionError):
            os.replace(draft, path)
            return
        time.sleep(pause)
    os.replace(draft, path)


def write_atomically(path: Path, data: bytes) -> None:
    with replacing(path) as file:
        file.write(data)


def claim_name(folder: Path, stem: str, suffix: str) -> Path:
    """Create an empty file under a name that nothing had, even if another program is racing."""
    folder.mkdir(parents=True, exist_ok=True)
    names = chain([f"{stem}{suffix}"], (f"{stem} ({n}){suffix}" for n in count(2)))
    while True:
        with suppress(FileExistsError):
            path = folder / next(names)
            path.touch(exist_ok=False)
            return path
