"""Seeds and names at their limits."""

import random

import pytest

from dicegame.model.dice_source import DiceSource

from ..support.games import new

FIXED = (4, 1, 2, 3, 6, 4, 1, 3, 1, 3, 5, 4, 1, 5)  # from seed 25


def test_a_seeds_dice_are_fixed_for_ever():
    assert DiceSource(25).take(0, 14) == FIXED


@pytest.mark.parametrize("seed", [0, 1, 25, -3, 99_999, 2**64, 10**100 - 1])
def test_they_are_the_dice_of_the_sheets_own_program(seed):
    sheet = random.Random(seed)
    assert DiceSource(seed).take(0, 2000) == tuple(sheet.randint(1, 6) for _ in range(2000))


def test_they_rest_on_nothing_that_python_may_change(monkeypatch):
    for name in ("randint", "randrange", "getrandbits", "_randbelow"):
        monkeypatch.setattr(random.Random, name, None)
    assert DiceSource(25).take(0, 14) == FIXED


@pytest.mark.parametrize("name", ["\u200b", "\ufeff \u2060", "\u3164", "\u0301", "\u2800\ufe0f"])
def test_a_name_that_cannot_be_seen_is_no_name(name):
    assert new("pig", [name, "Bob"]).names == ("Player 1", "Bob")


def test_names_that_look_alike_are_told_apart_and_a_joiner_is_kept():
    names = new("pig", ["Ann", "A\u200bnn", "علی\u200cرضا"]).names
    assert names == ("Ann", "A\u200bnn (2)", "علی\u200cرضا")


def test_too_long_a_seed_is_told_the_limit(dicegame):
    assert dicegame("assign", "pig", "--seed", "9" * 100).status == 0
    assert "at most 100 digits" in dicegame("play", "pig", "--seed", "9" * 101).err
