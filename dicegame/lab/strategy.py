"""A strategy as a table, and the `.strategy` file that a student hands in."""

import base64
import json
import math
import zlib
from typing import NamedTuple

import numpy as np

from ..model.catalogue import find_game
from ..model.errors import Refused
from ..model.players import tidy_name
from ..storage.record_format import parse_json
from .arena import Arena, Table, arena_for

FORMAT, SUFFIX = 1, ".strategy"
MAX_FILE_BYTES = 512 * 1024  # even a random table for Pig to 100 needs under half of this


class Strategy(NamedTuple):
    arena: Arena
    name: str
    bits: bytes  # the table, packed so that a whole school's strategies fit in memory
    remark: str = ""  # a warning for the author about a harmless mistake

    @property
    def table(self) -> Table:
        bits = np.unpackbits(np.frombuffer(self.bits, np.uint8), count=math.prod(self.arena.shape))
        return self.arena.complete(bits.view(bool).reshape(self.arena.shape))


def from_table(arena: Arena, name: str, rolls: Table, remark: str = "") -> Strategy:
    return Strategy(arena, name, np.packbits(rolls & arena.choices).tobytes(), remark)


def at_threshold(arena: Arena, threshold: int) -> Strategy:
    rolls = arena.values_of(arena.threshold) < min(threshold, arena.axes[arena.threshold])
    return from_table(arena, f"at:{threshold}", rolls)


def to_file(strategy: Strategy) -> bytes:
    fields = {
        "format": FORMAT,
        "game": strategy.arena.listing.key,
        "options": dict(strategy.arena.options),
        "author": strategy.name,
        "table": base64.b64encode(zlib.compress(strategy.bits, 9)).decode(),
    }
    return json.dumps(fields, ensure_ascii=False, indent=1).encode() + b"\n"


def from_file(data: bytes) -> Strategy:
    if len(data) > MAX_FILE_BYTES:
        raise Refused(f"it is larger than a strategy's limit of {MAX_FILE_BYTES // 1024} KiB")
    fields = parse_json(data)
    if not isinstance(fields, dict) or not isinstance(fields.get("table"), str):
        raise Refused("it is not a strategy: make one with Save to hand in, in the lab's Build tab")
    version, game = fields.get("format"), fields.get("game")
    options, author = fields.get("options", {}), fields.get("author", "")
    if type(version) is int and version > FORMAT:
        raise Refused(f"its format, {version}, is newer than this program's; update dicegame")
    kinds = zip((version, game, options, author), (int, str, dict, str), strict=True)
    if version != FORMAT or not all(type(value) is kind for value, kind in kinds):
        raise Refused("its format, game, options or author is missing or damaged; save it again")
    arena = arena_for(find_game(str(game)), options)
    return Strategy(arena, tidy_name(author), _unpacked(fields["table"], arena))


def _unpacked(text: str, arena: Arena) -> bytes:
    size, unpacker = math.ceil(math.prod(arena.shape) / 8), zlib.decompressobj()
    try:
        bits = unpacker.decompress(base64.b64decode(text), size + 1)
    except (ValueError, zlib.error):
        bits = b""
    if len(bits) != size or not unpacker.eof:
        raise Refused(f"its table is damaged, or is not one for {arena.title}; save it again")
    return bits
