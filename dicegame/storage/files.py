"""Writing a file so that it is never seen half written, and saying why one cannot be used."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from itertools import chain, count
from pathlib import Path
from typing import BinaryIO

from ..model.errors import Refused
from ..model.words import printable

ABANDONED_SECONDS = 600  # a draft or lock that is this old was left by a run that was killed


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


def _draft_in(folder: Path) -> Path:
    return folder / f".{os.urandom(6).hex()}.part"


def is_abandoned(path: Path) -> bool:
    return abs(time.time() - path.stat().st_mtime) > ABANDONED_SECONDS


@cache  # once for each folder is enough
def _clear_old_drafts(folder: Path) -> None:
    """A run that was killed while it wrote leaves its draft behind."""
    with suppress(OSError):
        for draft in filter(is_abandoned, folder.glob(f".{'[0-9a-f]' * 12}.part")):
            draft.unlink()


def try_writing(folder: Path) -> None:
    """On Windows nothing else will tell: `os.access` allows any folder, and `tempfile` can hang."""
    (draft := _draft_in(folder)).touch()
    with suppress(OSError):
        draft.unlink()


def can_write(folder: Path | str) -> bool:
    with suppress(OSError):
        try_writing(Path(folder))
        return True
    return False


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file to write to, which takes the path's place only once it is whole."""
    path.parent.mkdir(parents=True, exist_ok=True)
    _clear_old_drafts(path.parent)
    draft = _draft_in(path.parent)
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


def write_new(folder: Path, stem: str, suffix: str, data: bytes) -> Path:
    """Under a name that nothing had, which is claimed only once the data is safe."""
    write_atomically(draft := _draft_in(folder), data)
    try:
        _replace(draft, path := claim_name(folder, stem, suffix))
    finally:
        draft.unlink(missing_ok=True)
    return path


def claim_name(folder: Path, stem: str, suffix: str) -> Path:
    """Create an empty file under a name that nothing had, even if another program is racing."""
    folder.mkdir(parents=True, exist_ok=True)
    names = chain([f"{stem}{suffix}"], (f"{stem} ({n}){suffix}" for n in count(2)))
    while True:
        with suppress(FileExistsError):
            path = folder / next(names)
            path.touch(exist_ok=False)
            return path
