"""Assignment codes, and the codes that hold a whole game."""

import json
import random
import zlib
from contextlib import suppress
from itertools import product

import pytest

from dicegame.games import NUMBERED_KEYS
from dicegame.model.assignment import ALPHABET, Assignment, read_code
from dicegame.model.catalogue import find_game
from dicegame.model.errors import Refused
from dicegame.model.game_code import MAX_BYTES, decode_game, encode_game
from dicegame.storage.record_format import from_record, to_record
from dicegame.view.qr import MAX_MODULES, modules_for

from ..support.games import DATA, KEYS, SIZES, VARIANTS, assigned_game, label, new, play_out
from ..support.sweeps import sampled


def assignment(key="pig", options=None, *settings):
    listing = find_game(key)
    return Assignment(listing, listing.game.read_options(options or {}), *settings)


def test_every_usual_assignment_has_a_short_code_of_its_own():
    settings = product(VARIANTS, (None, 0, 25, 99_999), (False, True), (None, "easy", "expert"))
    codes = {(a := assignment(*variant, *rest)).code: a for variant, *rest in settings}
    assert len(codes) == len(VARIANTS) * 24
    for code, wanted in codes.items():
        assert 8 <= len(code.replace("-", "")) <= 12 and read_code(code) == wanted


@pytest.mark.parametrize("seed", [-7, 10**99])
def test_unusual_settings_have_a_code_too(seed):
    wanted = assignment("pig", {"target": 777}, seed)
    assert read_code(wanted.code) == wanted


def test_case_spaces_and_dashes_do_not_matter_and_nothing_looks_alike():
    code = assignment().code
    assert read_code(f" {' '.join(code.lower().replace('-', '–'))} ") == assignment()
    assert not set(ALPHABET) & set("0O1IL6BSUZ")


@pytest.mark.parametrize("seed", [None, 25, 99_999])
def test_every_single_slip_is_noticed(seed):
    code = assignment("yahtzee", {}, seed).code.replace("-", "")
    places = range(len(code))
    slips = {
        code[:n] + letter + code[n + skip :]
        for n in places
        for letter in ALPHABET
        for skip in (0, 1)
    }
    slips |= {code[:n] + code[n + 1 :] for n in places}
    slips |= {code[:n] + code[n : n + 2][::-1] + code[n + 2 :] for n in places}
    for slip in (slips | {"", "O" + code[1:]}) - {code}:
        with pytest.raises(Refused, match="code"):
            read_code(slip)


@pytest.mark.parametrize(("key", "options", "players"), SIZES, ids=label)
def test_a_game_comes_back_whole(key, options, players):
    names = ["Zoë", "computer:easy", "李雷", "computer:easy"][:players]
    match = play_out(new(key, names, -players, options=options, unaided=players > 2), players)
    match.hints, match.undos, match.played_on = players, 300, players == 2
    assert to_record(decode_game(encode_game(match))) == to_record(match)


@pytest.mark.parametrize("seed", [None, 5])
def test_scripted_dice_come_back_too(seed):
    match = play_out(new("balut", seed=seed, dice=[6, 5, 4, 3, 2] * 3))
    assert to_record(decode_game(encode_game(match))) == to_record(match)


def test_long_names_are_cut_only_if_they_must_be_and_a_huge_game_has_no_code():
    names = [letter * 60 for letter in "éxyz"]
    assert decode_game(encode_game(play_out(new("pig", names[:1])))).names == ("é" * 60,)
    yahtzee = play_out(new("yahtzee", names))
    read = decode_game(encode_game(yahtzee))
    assert read.state == yahtzee.state
    assert all(
        cut.endswith("…") and name.startswith(cut[:-1])
        for name, cut in zip(names, read.names, strict=True)
    )
    assert encode_game(new("pig", 1, dice=[2, 3] * 400, moves=["roll"] * 800)) is None
    assert modules_for(random.Random(1).randbytes(MAX_BYTES)).across == MAX_MODULES


def test_any_bytes_with_a_true_checksum_are_a_game_or_are_refused():
    rng, games = random.Random(1), 0
    sound = [encode_game(assigned_game(key))[:-4] for key in KEYS]
    for _ in range(sampled(500, 1500)):
        data = bytearray(rng.choice(sound))
        place = rng.randrange(1, len(data))
        data[place : place + rng.choice([0, 1, 1, 1, 50])] = rng.randbytes(
            rng.choice([0, 1, 1, 1, 9])
        )
        match = None
        with suppress(Refused):
            match = decode_game(bytes(data) + zlib.crc32(data).to_bytes(4, "little"))
        if match:  # then it is within every limit of the record reader
            games += 1
            assert from_record(json.loads(json.dumps(to_record(match)))).state == match.state
    assert 100 < games < sampled(460, 1400)


def test_damage_and_newer_versions_are_refused():
    data = encode_game(assigned_game("pig"))
    for bit in range(8 * len(data)):
        with pytest.raises(Refused, match="damaged"):
            decode_game((int.from_bytes(data, "big") ^ 1 << bit).to_bytes(len(data), "big"))
    newer = data[:1] + b"\3" + data[2:-4]
    with pytest.raises(Refused, match="newer"):
        decode_game(newer + zlib.crc32(newer).to_bytes(4, "little"))


@pytest.mark.parametrize("version", [1, 2])
def test_stored_codes_still_mean_the_same(version):
    """These are on students' pictures and teachers' boards: never remake them."""
    stored = json.loads((DATA / f"codes-{version}" / "codes.json").read_text(encoding="utf-8"))
    for code, (key, *settings) in stored["assignments"].items():
        assert read_code(code) == assignment(key, *settings)
        assert read_code(code).code == code and read_code(code).code_version == version
    for code, record in stored["games"].items():
        match = decode_game(bytes.fromhex(code))
        assert {key: to_record(match)[key] for key in record} == record
        assert encode_game(match).hex() == code
    if version == 1:
        assert {record["game"] for record in stored["games"].values()} == set(NUMBERED_KEYS)
