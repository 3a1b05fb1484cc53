"""Reading a JSON record from a file, within limits."""

import codecs
import io
from collections.abc import Iterator
from typing import IO, NamedTuple

from ..model.errors import Refused
from ..model.match import Match
from .record_format import from_json

MIB = 2**20
LARGEST_FILE, LARGEST_RECORD = 32 * MIB, 4 * MIB
ALTERED = "the picture or its record was changed after it was saved"
NO_CODE = "it has no record of a game, and no code that can be read"
SAVED_PICTURE, CODE, RECORD_ONLY = "saved picture", "code", "record only"


class Opened(NamedTuple):
    match: Match
    altered: bool = False
    evidence: str = RECORD_ONLY

    @property
    def timestamp(self) -> float:
        return self.match.played_at.timestamp() if self.match.played_at else 0


def chunks_of(file: IO[bytes], each: int) -> Iterator[bytes]:
    size = 0
    while chunk := file.read(each):
        size += len(chunk)
        if size > LARGEST_FILE:
            raise Refused(f"it is larger than the limit of {LARGEST_FILE // MIB} MiB")
        yield chunk


def read_limited(file: IO[bytes], each: int = MIB) -> bytes:
    whole = io.BytesIO()
    whole.writelines(chunks_of(file, each))
    return whole.getvalue()


def read_record(data: bytes) -> Match:
    if len(data) > LARGEST_RECORD:
        raise Refused(f"it is larger than a record's limit of {LARGEST_RECORD // MIB} MiB")
    return from_json(decoded(data))


def decoded(data: bytes) -> str:
    """The text, in any encoding that Notepad offers."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif b"\0" in data[:2]:
        encoding = "utf-16-be" if data[0] == 0 else "utf-16-le"
    else:
        encoding = "utf-8-sig"
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        # An "ANSI" file could be in any of many code pages, and a guess would garble its names.
        problem = f"not UTF-8 or UTF-16 text (byte {error.start + 1}); save it as UTF-8"
        raise Refused(f"it is {'cut short' if error.end == len(data) else problem}") from None
