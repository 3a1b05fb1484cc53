"""Reading a JSON record from a file, within limits."""

import io
from collections.abc import Iterator
from typing import IO, NamedTuple

from ..model.errors import Refused
from ..model.match import Match
from .record_format import from_json

MIB = 2**20
MAX_FILE_BYTES, MAX_RECORD_BYTES = 32 * MIB, 4 * MIB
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
        if size > MAX_FILE_BYTES:
            raise Refused(f"it is larger than the limit of {MAX_FILE_BYTES // MIB} MiB")
        yield chunk


def read_limited(file: IO[bytes], each: int = MIB) -> bytes:
    buffer = io.BytesIO()
    buffer.writelines(chunks_of(file, each))
    return buffer.getvalue()


def read_record(data: bytes) -> Match:
    if len(data) > MAX_RECORD_BYTES:
        raise Refused(f"it is larger than a record's limit of {MAX_RECORD_BYTES // MIB} MiB")
    return from_json(data)
