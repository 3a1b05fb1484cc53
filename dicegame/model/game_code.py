"""Encodes a whole game in a few bytes, for the QR code on its result (see docs/records.md)."""

import zlib
from datetime import datetime, timedelta, timezone

from .assignment import unpack_assignment
from .dice import FACES
from .dice_source import DiceSource
from .errors import Refused
from .game import MAX_SEATS
from .limits import MAX_DICE, MAX_MOVES
from .match import Match
from .packing import NEWEST_VERSION, Packer, Unpacker
from .players import MAX_NAME_LENGTH, Player, computer

PREFIX = b"\xd1"
PREFERRED_BYTES, MAX_BYTES = 151, 189  # the capacity of QR codes 45 and 49 squares wide
# Pairs of (byte limit for a name, byte limit for the whole code), tried in order.
SIZE_LIMITS = (
    *((limit, PREFERRED_BYTES) for limit in (4 * MAX_NAME_LENGTH, 40, 24)),
    *((limit, MAX_BYTES) for limit in (24, 16, 10)),
)
SEED_KINDS = (None, False, True)  # the values of `DiceSource.drawn`
ID_COUNT, TIME_COUNT = 16**16, 2**33
UTC_OFFSETS = range(-95, 96)  # in quarters of an hour
QUARTER_HOUR = timedelta(minutes=15)


def encode_game(match: Match) -> bytes | None:
    """Returns the game's code, shortening names if needed, or None if the game does not fit."""
    version = match.game.code_version(match.options)
    if match.assignment:
        version = max(version, match.assignment.code_version)
    for name_limit, size_limit in SIZE_LIMITS:
        packed = _pack(match, version, name_limit)
        data = PREFIX + bytes([version]) + packed.to_bytes((packed.bit_length() + 7) // 8, "little")
        if len(data) + 4 <= size_limit:
            return data + _checksum(data)
    return None


def is_game_code(data: bytes) -> bool:
    return data.startswith(PREFIX) and len(data) >= 6 and data[-4:] == _checksum(data[:-4])


def decode_game(data: bytes) -> Match:
    if not is_game_code(data) or len(data) > MAX_BYTES:
        raise Refused("its code is not a game's, or is damaged")
    if not 1 <= data[1] <= NEWEST_VERSION:
        raise Refused("its code was made by a newer Dice Games; update this one")
    try:
        return _unpack(Unpacker(int.from_bytes(data[2:-4], "little"), data[1]))
    except Refused as refusal:
        raise Refused(f"its code cannot be played: {refusal}") from None


def _checksum(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(4, "little")


def _pack(match: Match, version: int, name_limit: int) -> int:
    packer, source = Packer(version), match.dice_source
    packer.put_game(match.listing, match.options)
    packer.put(len(match.players) - 1, MAX_SEATS)
    for player in match.players:
        packer.put_level(player.level)
        has_default_name = player.level is not None and player == computer(player.level)
        _put_name(packer, "" if has_default_name else player.name, name_limit)
    packer.put_seed(source.seed)
    script = source.take(0, max(match.dice_used, len(source.script))) if source.scripted else ()
    packer.put_number(len(script))
    for face in script:
        packer.put(face - 1, len(FACES))
    packer.put(SEED_KINDS.index(source.drawn), len(SEED_KINDS))
    packer.put_flag(match.unaided)
    packer.put_flag(match.played_on)
    packer.put_number(match.hints)
    packer.put_number(match.undos)
    packer.put(int(match.short_id, 16), ID_COUNT)
    _put_time(packer, match.played_at)
    packer.put_flag(match.assignment is not None)
    if match.assignment:
        match.assignment.pack(packer)
    packer.put_number(len(match.steps))
    for step in match.steps:
        # Sorted by their text, so that the rules may list the moves in any order.
        legal = sorted(step.before.moves())
        packer.put(legal.index(step.move), len(legal))
    return packer.packed


def _unpack(unpacker: Unpacker) -> Match:
    listing, options = unpacker.take_game()
    players = []
    for _ in range(unpacker.take(MAX_SEATS) + 1):
        level, name = unpacker.take_level(), _take_name(unpacker)
        players.append(computer(level) if level and not name else Player(name, level))
    seed = unpacker.take_seed()
    script = tuple(unpacker.take(len(FACES)) + 1 for _ in range(unpacker.take_number(MAX_DICE)))
    source = DiceSource(seed, script, SEED_KINDS[unpacker.take(len(SEED_KINDS))])
    match = Match(listing, players, source, options, unaided=unpacker.take_flag())
    match.played_on = unpacker.take_flag()
    match.hints, match.undos = unpacker.take_number(), unpacker.take_number()
    match.id, match.played_at = f"{unpacker.take(ID_COUNT):016x}", _take_time(unpacker)
    match.assignment = unpack_assignment(unpacker) if unpacker.take_flag() else None
    for _ in range(unpacker.take_number(MAX_MOVES)):
        if not (legal := sorted(match.state.moves())):
            raise Refused("it has moves after the end of the game")
        match.play(legal[unpacker.take(len(legal))])
    if unpacker.left:
        raise Refused("it goes on after its last move")
    return match


def _put_name(packer: Packer, name: str, limit: int) -> None:
    data = name.encode()
    if len(data) > limit:
        data = f"{data[: limit - 3].decode(errors='ignore')}…".encode()
    packer.put_number(len(data))
    for byte in data:
        packer.put(byte, 256)


def _take_name(unpacker: Unpacker) -> str:
    length = unpacker.take_number(MAX_BYTES)
    return bytes(unpacker.take(256) for _ in range(length)).decode(errors="replace")


def _put_time(packer: Packer, time: datetime | None) -> None:
    known = time is not None and 0 <= time.timestamp() < TIME_COUNT
    packer.put_flag(known)
    if time and known:
        packer.put(int(time.timestamp()), TIME_COUNT)
        quarters = int((time.utcoffset() or timedelta()) / QUARTER_HOUR)
        packer.put(UTC_OFFSETS.index(quarters), len(UTC_OFFSETS))


def _take_time(unpacker: Unpacker) -> datetime | None:
    if not unpacker.take_flag():
        return None
    time = datetime(1970, 1, 1, tzinfo=timezone.utc) + timedelta(seconds=unpacker.take(TIME_COUNT))
    return time.astimezone(timezone(UTC_OFFSETS[unpacker.take(len(UTC_OFFSETS))] * QUARTER_HOUR))
