"""Computer players over seeded games."""

import math
from statistics import fmean, pstdev

import pytest

from dicegame.coach.computer import computer_move
from dicegame.coach.review import review
from dicegame.model.catalogue import find_game

from ..support.games import VARIANTS, has_choices, label, new
from ..support.sweeps import sampled

LONG_GAMES = {"yahtzee": 40, "mexico": 60, "spider": 60}


def play(coach, key, options, levels, seed):
    # Cee-lo is given one target, so that one solver serves for every game.
    dice = [4, 5, 6] * (key == "cee-lo")
    match = new(key, [f"computer:{level}" for level in levels], seed, dice, options=options)
    while not match.over:
        match.play(computer_move(coach, match))
    return match


@pytest.mark.parametrize(("key", "options"), VARIANTS, ids=label)
def test_experts_results_agree_with_the_predicted_values(coach, key, options):
    for players in find_game(key).game.seats[: 1 if key == "yahtzee" else 2]:
        count = 60 if options.get("target") else LONG_GAMES.get(key, 300)
        count = sampled(count // 5, count)
        first = play(coach, key, options, ["expert"] * players, 0)
        if not coach.advise(first, first.opening).method.exact:
            continue
        solver = coach.solver(first)
        games = [play(coach, key, options, ["expert"] * players, seed) for seed in range(count)]
        results = [solver.final(match.state)[0] for match in games]
        predicted = solver.outlook(games[0].opening)[0]
        assert abs(fmean(results) - predicted) < 3.5 * pstdev(results) / math.sqrt(count)


@pytest.mark.parametrize(("key", "options"), [v for v in VARIANTS if has_choices(*v)], ids=label)
def test_expert_gives_nothing_away_medium_some_and_easy_more(coach, key, options):
    if coach.advise(new(key, options=options, moves=["roll"])).method.no_odds:
        pytest.skip("with no odds, every computer moves at random")

    def given_away(level):
        count = 3 if key == "yahtzee" else 10 if options.get("target") else 80
        count = sampled(math.ceil(count / 4), count)
        games = [play(coach, key, options, [level] * 2, seed) for seed in range(count)]
        return sum(
            player.rating.given_away for game in games for player in review(coach, game).players
        )

    expert, medium, easy = map(given_away, ("expert", "medium", "easy"))
    assert expert == 0 < medium < easy / 1.3


def test_easy_still_rerolls_and_scores_sensibly_in_yahtzee(coach):
    games = [play(coach, "yahtzee", {}, ["easy"], seed) for seed in range(10)]
    assert all(sum(step.move.startswith("keep") for step in game.steps) > 13 for game in games)
    assert fmean(game.state.scores()[0] for game in games) > 150


def test_a_computer_neither_sees_nor_disturbs_the_dice_to_come(coach):
    for seed in range(30):
        one, other = (
            new("midnight", ["computer:easy"] * 2, seed, [1, 2, 3, 5, 6, 6, *future], ["roll"])
            for future in ([1] * 5, [4] * 5)
        )
        assert computer_move(coach, one) == computer_move(coach, other)
    match = play(coach, "zilch", {}, ["easy", "medium"], 9)
    moves = [step.move for step in match.steps]
    assert play(coach, "zilch", {}, ["easy", "medium"], 9).state == match.state
    assert new("zilch", seed=9, moves=moves).state == match.state


def test_expert_does_not_risk_21_with_a_pass_in_hand_even_when_it_is_all_one(coach):
    match = new(
        "twenty-one", ["Ann", "computer:expert"], dice=[4, 6, 4, 6, 4, 6, 4], moves=["roll"] * 7
    )
    assert coach.advise(match).loss("roll") == 0
    assert computer_move(coach, match) == "pass"
