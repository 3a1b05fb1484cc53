"""Moves as people type them."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicegame.model.errors import Refused
from dicegame.presenters.parse_move import read_typed_move
from dicegame.presenters.refusals import play_or_explain

from ..support.games import KEYS, new


def type_move(key, dice, text):
    match = new(key, dice=dice, moves=["roll"] * bool(dice))
    return play_or_explain(match, read_typed_move(text, match)).move


HAND = [3, 5, 3, 6, 1]


@pytest.mark.parametrize(
    ("key", "dice", "spellings", "move"),
    [
        ("pig", [], ["", "R", " Roll "], "roll"),
        ("pig", [3], ["s", "HOLD", "stay"], "stay"),
        (
            "yahtzee",
            HAND,
            ["keep a,c", "keep ac", "K c a", "hold 3 3", "h 33", "keep 3,3"],
            "keep a c",
        ),
        ("yahtzee", HAND, ["keep 3"], "keep a"),
        (
            "yahtzee",
            HAND,
            ["full house", "Score Full-House", "s full", "fullhouse"],
            "score full-house",
        ),
        ("yahtzee", HAND, ["3 of a kind", "score three of a kind"], "score three-of-a-kind"),
        ("yahtzee", HAND, ["threes", "3s", "score 3", "three"], "score threes"),
        ("yahtzee", HAND, ["6s", "six", "6's"], "score sixes"),
        ("shut-the-box", [4, 4], ["shut 5 3", "s 3,5", "shut 3+5", "shut 35", "3 5"], "shut 3 5"),
    ],
)
def test_spellings(key, dice, spellings, move):
    assert [type_move(key, dice, text) for text in spellings] == [move] * len(spellings)


@pytest.mark.parametrize(
    ("key", "dice", "text", "reason"),
    [
        ("pig", [3], "", "there is a choice"),
        ("pig", [3], "h", "hold or hint"),
        ("pig", [3], "pass", "Pig has no move .pass."),
        ("pig", [], "stay", "the only move now is to roll"),
        ("yahtzee", HAND, "keep 2", "the dice do not show 2"),
        ("yahtzee", HAND, "keep a a", "named twice"),
        ("yahtzee", HAND, "keep abcde", "at most four"),
        ("yahtzee", HAND, "keep f", "there is no die f"),
        ("yahtzee", HAND, "score pairs", "no box"),
        ("cee-lo", [1, 2, 3, 2, 2, 6], "keep 2", "name the dice by letter"),
        ("odd-even", [1, 2, 4, 6], "keep b", "odd dice stay as they are"),
        ("zilch", [1, 2, 2, 3, 4, 6], "keep a b", "only 1s, 5s or three of a kind"),
        ("zilch", [1, 1, 1, 5, 5, 5], "stay", "must roll on"),
        ("shut-the-box", [4, 4], "shut 1 2", "you need 5 more"),
        ("shut-the-box", [4, 4], "shut 4 4", "different tiles"),
        ("shut-the-box", [6, 6], "shut 12 0", "no open tile"),
    ],
)
def test_a_refused_move_says_why(key, dice, text, reason):
    with pytest.raises(Refused, match=reason):
        type_move(key, dice, text)


WORDS = st.sampled_from(
    ["keep", "k", "hold", "shut", "s", "score", "a", "ac", "3", "²", "٣", ",", "-"]
)


@given(st.sampled_from(KEYS), st.lists(WORDS | st.text(max_size=6), max_size=4).map(" ".join))
def test_anything_typed_is_a_legal_move_or_is_refused(key, text):
    match = new(key, dice=[3, 5, 3, 6, 1, 2], moves=["roll"])
    legal = match.state.moves()
    with suppress(Refused):
        play_or_explain(match, read_typed_move(text, match))
    assert len(match.steps) == 1 or match.steps[1].move in legal
