"""Records as people bring them."""

import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicegame.model.errors import Refused
from dicegame.storage.record_format import from_record, to_record
from dicegame.storage.records import read_record

from ..support.games import KEYS, new, play_out

CLEAN = {
    "format": 1,
    "game": "pig",
    "options": {"target": 100},
    "players": ["Zoë", "Bob"],
    "dice": [3, 4, 1],
    "moves": ["roll", "roll", "stay", "roll"],
}
TEXT = json.dumps(CLEAN, indent=2, ensure_ascii=False)


def changed(**fields):
    return json.dumps({k: v for k, v in {**CLEAN, **fields}.items() if v is not ...}).encode()


@pytest.mark.parametrize(
    "data",
    [
        *(TEXT.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")),
        ("\ufeff" + TEXT).encode("utf-16-be"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace('"game"', '" Game "').replace('"target"', '"TARGET"').encode(),
        changed(game=" PIG ", players=[" Zoë", "Bob  "], moves=["Roll", " ROLL", "stay ", "roll"]),
    ],
    ids=range(8),
)
def test_it_reads_the_same_as_a_clean_one(data):
    match = read_record(data)
    assert (match.names, match.state) == (("Zoë", "Bob"), from_record(CLEAN).state)


REFUSALS = {
    "it is empty": b" \r\n",
    "cut short": TEXT.encode()[:-20],
    "save it as UTF-8": TEXT.encode("cp1252"),
    "not a record": b"[1, 2]",
    "nested too deeply": b"[" * 100_000,
    "given twice": b'{"game": "pig", "Game": "zilch"}',
    '"format" is missing': changed(format=...),
    "its format, 2, is newer": changed(format=2, game="new"),
    '"format" must be a whole number': changed(format=True),
    'no game called "chess"': changed(game="chess"),
    '"players" must be a list': changed(players="Ann"),
    'entry 2 of "players" must be text': changed(players=["Ann", 2]),
    "for 1 to 4 players, not 0": changed(players=[]),
    "for 2 players, not 1": changed(game="twenty-one", options={}, players=["Ann"]),
    "longer than 200": changed(players=["x" * 201]),
    "die 2 is 7": changed(dice=[3, 7]),
    "die 1 must be a whole number, not 1.5": changed(dice=[1.5]),
    '"seed" must be a whole number': changed(seed="x"),
    '"undos" must be a whole number': changed(undos=float("nan")),
    "neither": changed(dice=...),
    'move 4, "roll", cannot be played: too few dice': changed(dice=[3, 4]),
    'move 1, "stay", cannot be played': changed(moves=["stay"]),
    "the game is over": changed(options={}, players=["A"]),
    'no house rule "legs"': changed(options={"legs": 8}),
    '"hints" cannot be negative': changed(hints=-1),
    "the limit is 10,000": changed(moves=["roll"] * 10_001),
    "limit of 4 MiB": TEXT.encode() + b" " * 2**22,
    "limit of 32 MiB": b" " * (2**25 + 1),
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_a_refusal_is_one_line_that_names_the_file_and_the_cause(dicegame, tmp_path, cause):
    (tmp_path / "bad.json").write_bytes(REFUSALS[cause])
    run = dicegame("replay", tmp_path / "bad.json")
    (line,) = run.err.splitlines()
    assert (run.status, run.out) == (1, "") and "bad.json: " in line and cause in line


def test_one_refused_file_does_not_stop_the_others(dicegame, tmp_path):
    (good := tmp_path / "good.json").write_bytes(changed())
    run = dicegame("replay", good, tmp_path / "gone\x1b.json", tmp_path, good, "--json")
    lines = [json.loads(line) for line in run.out.splitlines()]
    assert run.status == 1 and "\x1b" not in run.err
    assert [line.get("turn", list(line)) for line in lines] == ["Zoë", ["error"], ["error"], "Zoë"]


SCALARS = (
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=9)
)
VALUES = st.recursive(
    SCALARS, lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner), max_leaves=4
)
RECORDS = {key: to_record(play_out(new(key), most=12)) for key in KEYS}


def check_read(data):
    """Either it is refused, or it is a game that can be written and read again."""
    match = None
    with suppress(Refused):
        match = read_record(data)
    if match:
        written = json.dumps(to_record(match), ensure_ascii=False).encode()
        assert read_record(written).state == match.state


@given(st.sampled_from(KEYS), st.sampled_from(list(RECORDS["pig"])), VALUES, st.booleans())
def test_any_value_in_any_field(key, field, value, inside):
    record = {**RECORDS[key]}
    record[field] = (
        [*record[field][1:], value] if inside and isinstance(record[field], list) else value
    )
    check_read(json.dumps(record).encode())


@given(st.sampled_from(KEYS), st.integers(0, 400), st.integers(0, 5), st.binary(max_size=5))
def test_any_damage_to_the_bytes(key, place, lost, gained):
    data = json.dumps(RECORDS[key]).encode()
    check_read(data[:place] + gained + data[place + lost :])
