"""Reading a JSON record from a file, within limits."""

import codecs
from typing import IO, NamedTuple

from ..model.errors import Refused
from ..model.match import Match
from .record_format import from_json

MIB = 2**20
LARGEST_FILE, LARGEST_RECORD = 32 * MIB, 4 * MIB
PICTURE_MARKS = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"BM", b"RIFF", b"II*\0", b"MM\0*")
ALTERED = "the picture or its record was changed after it was saved"


class Opened(NamedTuple):
    match: Match
    altered: bool = False


def read_limited(file: IO[bytes]) -> bytes:
    chunks: list[bytes] = []
    while chunk := file.read(MIB):
        chunks.append(chunk)
        if len(chunks) * MIB > LARGEST_FILE:
            raise Refused(f"it is larger than the limit of {LARGEST_FILE // MIB} MiB")
    return b"".join(chunks)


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
