"""A whole game in a few bytes, for the QR code on its result. docs/records.md gives the layout."""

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

MARK = b"\xd1"
ROOMY_BYTES, MAX_BYTES = 151, 189  # what QR codes of 45 and of 49 modules hold
# Each is tried in turn: the bytes that a name may have, and those that the whole must fit in.
FITTINGS = (
    *((limit, ROOMY_BYTES) for limit in (4 * MAX_NAME_LENGTH, 40, 24)),
    *((limit, MAX_BYTES) for limit in (24, 16, 10)),
)
SEED_KINDS = (None, False, True)  # whether it was drawn
IDS, SECONDS, OFFSETS = 16**16, 2**33, range(-95, 96)  # an offset is in quarters of an hour
QUARTER_HOUR = timedelta(minutes=15)


def encode_game(match: Match) -> bytes | None:
    """Long names are cut if they must be. None if the game is too long even so."""
    version = match.game.code_version(match.options)
    if match.assignment:
        version = max(version, match.assignment.code_version)
    for limit, most in FITTINGS:
        packed = _pack(match, version, limit)
        data = MARK + bytes([version]) + packed.to_bytes((packed.bit_length() + 7) // 8, "little")
        if len(data) + 4 <= most:
            return data + _checksum(data)
    return None


def is_game_code(data: bytes) -> bool:
    return data.startswith(MARK) and len(data) >= 6 and data[-4:] == _checksum(data[:-4])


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
        usual_name = player.level is not None and player == computer(player.level)
        _put_name(packer, "" if usual_name else player.name, name_limit)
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
    packer.put(int(match.short_id, 16), IDS)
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
    match.id, match.played_at = f"{unpacker.take(IDS):016x}", _take_time(unpacker)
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
    known = time is not None and 0 <= time.timestamp() < SECONDS
    packer.put_flag(known)
    if time and known:
        packer.put(int(time.timestamp()), SECONDS)
        quarters = int((time.utcoffset() or timedelta()) / QUARTER_HOUR)
        packer.put(OFFSETS.index(quarters), len(OFFSETS))


def _take_time(unpacker: Unpacker) -> datetime | None:
    if not unpacker.take_flag():
        return None
    time = datetime(1970, 1, 1, tzinfo=timezone.utc) + timedelta(seconds=unpacker.take(SECONDS))
    return time.astimezone(timezone(OFFSETS[unpacker.take(len(OFFSETS))] * QUARTER_HOUR))
