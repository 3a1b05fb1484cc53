"""A game as a JSON record, and back. docs/records.md describes the format."""

import json
from collections.abc import Mapping
from datetime import datetime, timezone
from typing import TypeVar

from ..model.assignment import read_code
from ..model.catalogue import find_game
from ..model.dice import FACES, Dice
from ..model.dice_source import DiceSource
from ..model.errors import Refused
from ..model.game import MAX_SEATS
from ..model.limits import MAX_DICE, MAX_DIGITS, MAX_MOVES, MAX_NUMBER
from ..model.match import Match, id_from_text
from ..model.players import Player, computer
from ..model.series import LENGTHS, Series
from ..model.words import listed, quoted
from ..presenters.parse_move import read_written_move
from ..presenters.refusals import play_or_explain

FORMAT = 1

T = TypeVar("T")
Fields = Mapping[str, object]
KINDS = {str: "text", list: "a list", dict: "an object", bool: "true or false"}


def to_record(match: Match) -> dict[str, object]:
    source = match.dice_source
    record: dict[str, object] = {
        "format": FORMAT,
        "game": match.listing.key,
        "options": dict(match.stored_options),
        "players": list(match.names),
        "computers": [player.level for player in match.players],
        "seed": source.seed,
        "dice": list(source.take(0, max(match.dice_used, len(source.script)))),
        "moves": [step.move for step in match.steps],
        "hints": match.hints,
        "undos": match.undos,
        "unaided": match.unaided,
        "id": match.id,
        "seed_drawn": source.drawn,
        "played_on": match.played_on or None,
        "played_at": match.played_at and match.played_at.isoformat(timespec="seconds"),
        "assignment": match.assignment and match.assignment.code,
        "match": _series_fields(match.series),
    }
    return {key: value for key, value in record.items() if value is not None}


def _series_fields(series: Series) -> dict[str, object] | None:
    """Returns None for a first game that is not part of a match."""
    if not (series.is_match or series.moved):
        return None
    return {**series._asdict(), "wins": list(series.wins)}


def to_json(match: Match) -> str:
    return json.dumps(to_record(match), ensure_ascii=False)


def from_json(text: str | bytes) -> Match:
    return from_record(parse_json(text))


def parse_json(text: str | bytes) -> object:
    try:
        return json.loads(text, object_pairs_hook=_normalise_keys)
    except UnicodeDecodeError as error:
        # An "ANSI" file could be in any of many code pages, and a guess would garble its names.
        problem = f"not UTF-8 or UTF-16 text (byte {error.start + 1}); save it as UTF-8"
        is_cut = error.end == len(error.object)
        raise Refused(f"it is {'cut short' if is_cut else problem}") from None
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            raise Refused("it is empty") from None
        place = f"line {error.lineno}, column {error.colno}"
        problem = error.msg.removesuffix(" at").removesuffix(" starting")
        raise Refused(f"it is cut short or is not JSON ({problem} at {place})") from None
    except (RecursionError, ValueError):
        raise Refused("it is nested too deeply or has an enormous number") from None


def _normalise_keys(pairs: list[tuple[str, object]]) -> dict[str, object]:
    fields: dict[str, object] = {}
    for key, value in pairs:
        first = fields.setdefault(key.strip().casefold(), value)
        if first is not value and first != value:  # NaN is not equal to itself
            raise Refused(f"{quoted(key)} is given twice")
    return fields


def from_record(record: object) -> Match:
    """Returns the recorded game. Raises `Refused` if a field is invalid or a move is illegal."""
    if not isinstance(record, dict):
        raise Refused("it is not a record, which is a JSON object with a game, players and moves")
    version = _count(record, "format", required=True)
    if version > FORMAT:
        raise Refused(f"its format, {version}, is newer than this program's; update dicegame")
    if version < 1:
        raise Refused(f"there is no format {version}")
    match = Match(
        find_game(_field(record, "game", str)),
        _players(record),
        _dice_source(record),
        _field(record, "options", dict, {}),
        _field(record, "unaided", bool, False),
    )
    match.played_on, match.played_at = _field(record, "played_on", bool, False), _time(record)
    if code := _field(record, "assignment", str, ""):
        match.assignment = read_code(code)
    if fields := _field(record, "match", dict, {}):
        match.series = _series(fields, len(match.players))
    match.hints, match.undos = _count(record, "hints"), _count(record, "undos")
    for number, move in enumerate(_texts(record, "moves", MAX_MOVES), start=1):
        try:
            play_or_explain(match, read_written_move(move, match))
        except Refused as refusal:
            raise Refused(f"move {number}, {quoted(move)}, cannot be played: {refusal}") from None
    given_id = _field(record, "id", str, "")[:64].encode(errors="replace").decode()
    match.id = given_id or _id_from_contents(match)
    return match


def _series(fields: Fields, seats: int) -> Series:
    first_to, number, moved = (_count(fields, key) for key in ("first_to", "number", "moved"))
    wins = tuple(_integer(count, "a count of wins") for count in _list(fields, "wins", MAX_SEATS))
    if first_to not in LENGTHS:
        raise Refused(f'"first_to" must be {listed(LENGTHS, "or")}, not {first_to}')
    if len(wins) != seats or not all(0 <= count < first_to for count in wins):
        raise Refused(f'"wins" must have a number from 0 to {first_to - 1} for each of the players')
    return Series(first_to, wins, min(max(number, 1), MAX_MOVES), moved % seats)


def _id_from_contents(match: Match) -> str:
    """Returns an id derived from the game, so a record with no id always gets the same id."""
    contents = {**to_record(match), "id": None}
    return id_from_text(json.dumps(contents))


def _time(record: Fields) -> datetime | None:
    if not (text := _field(record, "played_at", str, "")):
        return None
    try:
        time = datetime.fromisoformat(text.strip().replace("Z", "+00:00"))
    except ValueError:
        raise Refused(f'"played_at" must be a time in ISO 8601, not {quoted(text)}') from None
    return time if time.tzinfo else time.replace(tzinfo=timezone.utc)


def _field(record: Fields, key: str, kind: type[T], default: T | None = None) -> T:
    value = record.get(key)
    if value is None and default is not None:
        return default
    if value is None:
        raise Refused(f'"{key}" is missing')
    if not isinstance(value, kind):
        raise Refused(f'"{key}" must be {KINDS[kind]}, not {_describe_value(value)}')
    return value


def _list(record: Fields, key: str, cap: int, default: list[object] | None = None) -> list[object]:
    items = _field(record, key, list, default)
    if len(items) > cap:
        raise Refused(f'"{key}" has {len(items):,} entries; the limit is {cap:,}')
    return items


def _texts(record: Fields, key: str, cap: int) -> list[str]:
    items = _list(record, key, cap)
    for number, item in enumerate(items, start=1):
        if not isinstance(item, str):
            raise Refused(f'entry {number} of "{key}" must be text, not {_describe_value(item)}')
    return list(map(str, items))


def _integer(value: object, what: str) -> int:
    if isinstance(value, bool) or not isinstance(value, int):
        raise Refused(f"{what} must be a whole number, not {_describe_value(value)}")
    if abs(value) > MAX_NUMBER:
        raise Refused(f"{what} must be a whole number of at most {MAX_DIGITS} digits")
    return value


def _count(record: Fields, key: str, required: bool = False) -> int:
    count = _integer(_field(record, key, object, None if required else 0), f'"{key}"')
    if count < 0:
        raise Refused(f'"{key}" cannot be negative')
    return count


def _describe_value(value: object) -> str:
    if isinstance(value, str):
        return f"the text {quoted(value)}"
    return KINDS[type(value)] if isinstance(value, list | dict) else json.dumps(value)[:40]


def _players(record: Fields) -> list[Player]:
    names = _texts(record, "players", MAX_SEATS)
    levels = _list(record, "computers", MAX_SEATS, []) or [None] * len(names)
    if len(levels) != len(names):
        raise Refused('"computers" must have an entry for each of the players')
    return [
        Player(name, None if level is None else computer(str(level).strip().casefold()).level)
        for name, level in zip(names, levels, strict=True)
    ]


def _dice_source(record: Fields) -> DiceSource:
    seed = record.get("seed")
    if seed is None and record.get("dice") is None:
        raise Refused('it has neither "dice" nor a "seed"')
    dice = _list(record, "dice", MAX_DICE, [])
    drawn = None if record.get("seed_drawn") is None else _field(record, "seed_drawn", bool)
    return DiceSource(None if seed is None else _integer(seed, '"seed"'), checked_dice(dice), drawn)


def checked_dice(values: list[object]) -> Dice:
    dice = tuple(_integer(value, f"die {number}") for number, value in enumerate(values, start=1))
    for number, face in enumerate(dice, start=1):
        if face not in FACES:
            raise Refused(f"die {number} is {face}, but a die shows 1 to 6")
    return dice
