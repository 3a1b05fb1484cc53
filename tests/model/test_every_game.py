"""What must hold for every game in the catalogue, with every house rule."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicegame.games.shut_the_box.rules import shut
from dicegame.games.yahtzee.card import BOXES
from dicegame.games.yahtzee.rules import score_in
from dicegame.model.errors import Refused
from dicegame.model.moves import keep, selections, verb
from dicegame.presenters.lookup import scene_of
from dicegame.presenters.refusals import play_or_explain
from dicegame.storage.record_format import from_json, to_json, to_record

from ..support.games import label, new
from ..support.sweeps import SAMPLED_SIZES, sampled

ALL_MOVES = [
    *("roll", "stay", "pass", "keep", "shut", "score", "dance", ""),
    *map(keep, selections(tuple(range(6)))),
    *(shut(tiles) for tiles in selections(tuple(range(1, 10))) if sum(tiles) <= 13),
    *map(score_in, BOXES),
]


def check_every_move(match):
    before, legal = to_record(match), match.state.moves()
    assert len(set(legal)) == len(legal) and {verb(move) for move in legal} <= set(match.game.verbs)
    for move in {*ALL_MOVES, *legal}:
        if move in legal:
            assert match.as_of().play(move).after.to_throw == 0
        else:
            with pytest.raises(Refused, match=r"\w"):
                play_or_explain(match, move)
    assert to_record(match) == before


@pytest.mark.parametrize(("key", "options", "players"), SAMPLED_SIZES, ids=label)
@settings(max_examples=sampled(2, 4))
@given(seed=st.integers(0, 2**32), loaded=st.lists(st.sampled_from([1, 1, 5, 6, 6]), max_size=30))
def test_legal_moves_work_others_are_refused_and_the_record_replays(
    key, options, players, seed, loaded
):
    match, chooser = new(key, players, seed, loaded, options=options), random.Random(seed)
    while not match.over:
        if len(match.steps) < 6 or chooser.random() < 0.05:
            check_every_move(match)
        match.play(chooser.choice(match.state.moves()))
        assert len(scene_of(match).standings) == players
    check_every_move(match)
    again = from_json(to_json(match))
    assert (again.state, again.winners, again.id) == (match.state, match.winners, match.id)
