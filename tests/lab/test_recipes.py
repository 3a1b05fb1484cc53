"""Strategies built with sliders."""

from itertools import product

import numpy as np
import pytest

from dicegame.lab.duels import values_against
from dicegame.lab.screens.games import OVER_12, PIG_RACE, PIG_TURN, TWENTY_ONE
from dicegame.lab.spellings import strategy_for
from dicegame.lab.strategy import at_threshold, from_file, to_file
from dicegame.lab.tournament import round_robin


def built(game, *numbers):
    names = [setting.name for setting in game.recipe.settings]
    return game.recipe.strategy(dict(zip(names, numbers, strict=True)))


def test_a_race_strategy_does_what_its_sentence_says():
    table = from_file(to_file(built(PIG_RACE, 22, 6, -4, 75))).table
    for first, own, other in product((0, 1), (0, 30, 65), (20, 21, 39, 40, 74, 75)):
        hold = 28 if other - own >= 10 else 18 if own - other >= 10 else 22
        rolls = table[first, own, other, 2 : 100 - own].tolist()
        assert rolls == [other >= 75 or turn < hold for turn in range(2, 100 - own)]


def test_so_does_one_for_a_single_turn():
    def by_hand(first, total, other_score):
        enough = total >= 9 if first else total >= other_score + 2 or total == other_score >= 10
        return "stay" if enough else "roll"

    assert built(OVER_12, 9, 2, 10).bits == strategy_for(OVER_12.arena, by_hand).bits
    assert OVER_12.recipe.sentence({"usual": 9, "lead": 2, "tie": 10}) == (
        "Going first, stay at 9. "
        "Going second, roll until I lead by 2, or we are tied at 10 or more."
    )


def test_with_the_other_sliders_off_it_is_a_plain_threshold():
    assert built(PIG_RACE, 20, 0, 0, 100).bits == at_threshold(PIG_RACE.arena, 20).bits
    assert built(TWENTY_ONE, 15).bits == at_threshold(TWENTY_ONE.arena, 15).bits


def test_built_strategies_beat_hold_at_25_and_a_tournament_of_them_has_no_ties():
    settings = [(25, 0, 0, 100), (25, 0, 0, 80), (22, 6, -4, 75), (22, 6, -4, 80), (21, 6, -4, 75)]
    first = round_robin([built(PIG_RACE, *numbers) for numbers in settings])
    shares = (first + 1 - first.T) / 2
    assert shares[1:3, 0] == pytest.approx([0.5102, 0.5267], abs=1e-4)
    assert np.diff(np.sort(shares.mean(axis=1))).min() > 1e-4


@pytest.mark.parametrize(
    ("game", "numbers"), [(OVER_12, (9, 1, 10)), (PIG_TURN, (15, 1, 51)), (TWENTY_ONE, (15,))]
)
def test_in_the_other_games_too_the_sliders_can_beat_the_rival(game, numbers):
    (share,) = values_against([built(game, *numbers)], [at_threshold(game.arena, game.to_beat)])
    assert share > 0.53
