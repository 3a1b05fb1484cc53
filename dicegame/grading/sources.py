"""Finding what was handed in, in a folder or a zip. A zip is read where it lies."""

import io
import os
import struct
import zipfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO, NamedTuple

from ..model.errors import Refused
from ..storage.files import cause
from ..storage.records import MIB, PICTURE_MARKS, read_limited

MOST_ENTRIES = 20_000
MOST_NESTED_BYTES = 256 * MIB  # zips inside a zip have to be held in memory
PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".tif", ".tiff", ".heic")
LITTER = ("__macosx", "thumbs.db", "desktop.ini", "$recycle.bin")

Opener = Callable[[], IO[bytes]]


class Source(NamedTuple):
    name: str
    open: Opener

    def read(self) -> bytes:
        try:
            with self.open() as file:
                return read_limited(file)
        except Refused:
            raise
        except OSError as error:
            raise Refused(cause(error)) from None
        except Exception:  # a zip entry fails in a different way for each kind of compression
            raise Refused("its entry in the zip is damaged or has a password") from None


def is_litter(name: str) -> bool:
    parts = PurePosixPath(name.replace("\\", "/").lower()).parts
    return any(part in LITTER or (part.startswith(".") and part != "..") for part in parts)


class HandIn:
    """The pictures and records under a path. Open zips are closed with the `stack`."""

    def __init__(self, path: Path, stack: ExitStack) -> None:
        self.sources: list[Source] = []
        self.passed_over: list[str] = []  # files that are neither, such as documents
        self._stack, self._nested_bytes = stack, 0
        if path.is_dir():
            self._add_folder(path)
        else:
            self._add_zip("", stack.enter_context(path.open("rb")), depth=1)

    def _add_folder(self, top: Path) -> None:
        for name, path in sorted(self._walk(top)):
            if not is_litter(name) and (path.is_file() or not path.exists()):
                self._add(Source(name, partial(_open_file, path)), depth=0)

    def _walk(self, top: Path) -> Iterator[tuple[str, Path]]:
        def unlistable(error: OSError) -> None:
            self._refuse(os.path.relpath(error.filename, top), cause(error))

        for folder, subfolders, files in os.walk(top, onerror=unlistable):
            subfolders[:] = [name for name in subfolders if not is_litter(name)]
            for path in (Path(folder, file) for file in files):
                yield path.relative_to(top).as_posix(), path

    def _add(self, source: Source, depth: int) -> None:
        name = source.name.lower()
        if name.endswith(".zip"):
            try:
                self._add_zip(f"{source.name}/", self._seekable(source, depth), depth + 1)
            except (Refused, OSError) as error:
                self._refuse(
                    source.name, cause(error) if isinstance(error, OSError) else str(error)
                )
        elif name.endswith((*PICTURES, ".json")) or _looks_like_ours(source):
            self.sources.append(source)
        else:
            self.passed_over.append(source.name)

    def _seekable(self, source: Source, depth: int) -> IO[bytes]:
        if depth == 0:
            return self._stack.enter_context(source.open())
        if depth > 2 or self._nested_bytes > MOST_NESTED_BYTES:
            raise Refused("there are too many zips inside zips; unpack the outer one")
        data = source.read()
        self._nested_bytes += len(data)
        return io.BytesIO(data)

    def _add_zip(self, prefix: str, file: IO[bytes], depth: int) -> None:
        if _entries_in(file) > MOST_ENTRIES:
            raise Refused(f"the zip has more than the limit of {MOST_ENTRIES:,} entries")
        try:
            archive = self._stack.enter_context(zipfile.ZipFile(file))
        except (zipfile.BadZipFile, NotImplementedError, ValueError):
            raise Refused("it is not a folder or a zip, or the zip is damaged") from None
        for entry in sorted(archive.infolist(), key=lambda entry: entry.filename):
            if not entry.filename.endswith("/") and not is_litter(entry.filename):
                self._add(Source(prefix + entry.filename, partial(archive.open, entry)), depth)

    def _refuse(self, name: str, reason: str) -> None:
        """Give something that cannot be looked into a row of its own."""

        def refuse() -> IO[bytes]:
            raise Refused(reason)

        self.sources.append(Source(name, refuse))


def _open_file(path: Path) -> IO[bytes]:
    return path.open("rb")


def _entries_in(file: IO[bytes]) -> int:
    """The count in the zip's last record, so that a huge one is refused without being listed."""
    file.seek(max(0, file.seek(0, os.SEEK_END) - 66_000))
    tail = file.read()
    start = tail.rfind(b"PK\5\6", 0, len(tail) - 18)
    return int(struct.unpack_from("<H", tail, start + 10)[0]) if start >= 0 else 0


def _looks_like_ours(source: Source) -> bool:
    """Whether a file with some other ending, or none, is a picture or a record after all."""
    try:
        with source.open() as file:
            head = file.read(512)
    except Exception:
        return False
    text = head.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n").lower()
    return head.startswith(PICTURE_MARKS[:2]) or (text[:1] == b"{" and b'"game"' in text)
