"""The dice stream, the players' names and undo."""

import pytest

from dicegame.model.dice_source import DiceSource
from dicegame.model.errors import Refused
from dicegame.storage.record_format import from_record, to_record

from ..support.games import new


def test_a_seed_gives_the_sheets_dice():
    assert DiceSource(25).take(0, 8) == (4, 1, 2, 3, 6, 4, 1, 3)


def test_scripted_dice_take_the_place_of_the_seeds_first():
    assert DiceSource(25, (6, 6)).take(1, 3) == (6, 2, 3)
    assert [DiceSource(25, (6, 6)).scripted, DiceSource(25, (4, 1)).scripted] == [True, False]


def test_a_record_keeps_the_scripted_dice_still_to_come():
    match = from_record(to_record(new("pig", dice=[2, 3, 4], moves=["roll"])))
    assert [match.play("roll").after.dice for _ in range(2)] == [(3,), (4,)]


@pytest.mark.parametrize(
    ("given", "names"),
    [
        (["", " "], ("Player 1", "Player 2")),
        (["Ann", "ann", "Ann (2)"], ("Ann", "ann (2)", "Ann (2) (3)")),
        (["Player 2", ""], ("Player 2", "Player 2 (2)")),
        ([" Zoe\u0308  B ", "\x1b[31mRed\n"], ("Zoë B", "[31mRed")),
        (["computer:Expert", "computer: expert"], ("Expert", "Expert (2)")),
    ],
)
def test_names_are_tidied_and_told_apart(given, names):
    assert new("pig", given).names == names


def test_the_longest_names_are_still_told_apart_and_still_load():
    match = new("pig", ["x" * 200] * 4)
    assert len(set(match.names)) == 4
    assert from_record(to_record(match)).names == match.names


def test_undo_is_counted_and_never_buys_a_new_throw():
    match = new("yahtzee", seed=25, moves=["roll", "keep a"])
    first = match.state
    match.undo()
    assert (len(match.steps), to_record(match)["undos"]) == (1, 1)
    assert match.play("keep a").after == first


def test_undo_goes_back_past_a_computers_moves():
    match = new("over-12", ["Ann", "computer:easy"], moves=["roll", "stay", "roll"])
    match.undo()
    assert [step.move for step in match.steps] == ["roll"]


def test_undo_goes_back_past_forced_rolls():
    match = new("twenty-one", moves=["pass", "roll"] * 3 + ["roll"])
    match.undo()
    assert (len(match.steps), match.mover.name) == (5, "Bob")


def test_an_unaided_game_has_no_undo_and_no_hints():
    match = from_record(to_record(new("pig", dice=[3], moves=["roll"], unaided=True)))
    for aid in (match.undo, match.count_hint):
        with pytest.raises(Refused, match="off in this game"):
            aid()
    assert (len(match.steps), match.hints, match.undos) == (1, 0, 0)
