"""Many games between computers, and many dice."""

import json
import math
import random
from collections import Counter
from itertools import product

import numpy as np
import pytest

from dicegame.coach.solver import WIN
from dicegame.games.yahtzee.simulator import QuickYahtzee
from dicegame.lab.computers import move_by_move
from dicegame.lab.dice import Thrower, exact_sums, p_value_if_fair, surprise
from dicegame.lab.simulation import Simulation
from dicegame.model.catalogue import find_game
from dicegame.model.dice import FACES, faces_at
from dicegame.model.moves import kept_places

from ..support.games import VARIANTS, label, new, play_out
from ..support.sweeps import sampled

SLOW = {"yahtzee": 40, "spider": 150, "twenty-one": 300, "mexico": 300}
SEATINGS = [
    pytest.param(key, options, players, id=f"{key}-{label(options)}-{players}")
    for key, options in VARIANTS
    for players in sorted({max(n, find_game(key).game.seats[0]) for n in (1, 2)})
]


@pytest.mark.parametrize(("key", "options", "players"), SEATINGS)
def test_experts_reach_the_exact_value_within_sampling_error(coach, key, options, players):
    listing, games = find_game(key), SLOW.get(key, 1000) // sampled(2, 1)
    run = Simulation(listing, options, ["expert"] * players, 1, coach)
    run.play(games)
    if options.get("target") and players == 1:
        assert run.exact is None and options["target"] < run.mean_scores[0] < options["target"] + 5
    elif run.exact is None and listing.part("words") is None:
        pytest.skip("the coach has no odds for this new game")
    elif run.measure == WIN:
        assert run.wins[0] == pytest.approx(run.exact[0], abs=4 * math.sqrt(0.25 / games))
    else:
        scores = [int(score) for score, n in run.as_json()["scores"][0].items() for _ in range(n)]
        assert run.mean_scores[0] == pytest.approx(
            run.exact[0], abs=4 * np.std(scores) / games**0.5
        )
    spread = run.spread(20)
    assert len(spread.labels) <= 20 and sum(spread.shares[0]) == pytest.approx(1)


@pytest.mark.parametrize(
    ("key", "options", "levels"),
    [
        ("over-12", {}, ["easy", "medium"]),
        ("petals", {}, ["easy", "medium"]),
        ("pig", {}, ["easy", "medium"]),
        ("pig", {"target": 12}, ["easy", "medium"]),
        ("pig", {"target": 12}, ["easy", "expert", "medium"]),
    ],
)
def test_the_quick_way_plays_the_weaker_computers_as_the_model_does(coach, key, options, levels):
    run, rng = Simulation(find_game(key), options, levels, 1, coach), random.Random(2)
    run.play(5000)
    play = move_by_move(new(key, [f"computer:{level}" for level in levels], options=options), coach)
    scores = [play(rng).scores for _ in range(1250)]
    assert run.exact is None
    # The two samples together have the error of one sample of 1,000.
    for seat, own in enumerate(zip(*scores, strict=True)):
        assert run.mean_scores[seat] == pytest.approx(np.mean(own), abs=4 * np.std(own) / 31.6)


def test_quick_yahtzee_values_every_move_as_the_coach_does(coach):
    match = play_out(new("yahtzee", 1, dice=[6] * 15 + [2] * 10), 4)
    quick = QuickYahtzee(match, coach.solver(match))
    for state in (step.before for step in match.steps if step.before.turn.dice):
        turn = state.turn
        keeps = [*quick.keep_values(turn.card), None][turn.throws - 1]
        expected = {
            move[6:]
            if move.startswith("score")
            else tuple(sorted(faces_at(turn.dice, kept_places(move)))): value
            for move, value in coach.advise(match, state).values.items()
        }
        assert quick.options(turn.card, tuple(sorted(turn.dice)), keeps) == pytest.approx(expected)


def test_cee_lo_is_the_same_game_whatever_its_target(coach):
    games = [new("cee-lo", dice=target) for target in ([1, 1, 1], [2, 5, 5], [6, 3, 1])]
    first, *others = (coach.outlook(game, game.opening) for game in games)
    assert others == [pytest.approx(first)] * 2


def test_the_command_gives_the_same_run_for_the_same_seed(dicegame):
    flags = [
        "lab",
        "simulate",
        "pig",
        "--rule",
        "target=20",
        "--players",
        "computer:expert,computer:easy",
        "--games",
        50,
    ]
    one, again, other = (json.loads(dicegame(*flags, "--seed", n, "--json").out) for n in (1, 1, 2))
    assert (
        one == again and one["scores"] != other["scores"] and sum(one["wins"]) == pytest.approx(1)
    )
    assert f"{one['wins'][0]:.1%}" in dicegame(*flags, "--seed", 1).out
    assert "for 2 players" in dicegame("lab", "simulate", "twenty-one", "--players", "easy").err


@pytest.mark.parametrize("dice", [1, 2, 4])
def test_the_exact_histogram_counts_every_throw(dice):
    ways = Counter(map(sum, product(FACES, repeat=dice)))
    assert exact_sums(dice) == pytest.approx([ways[total] / 6**dice for total in sorted(ways)])
    thrower = Thrower(dice, seed=1)
    thrower.throw(100_000)
    assert thrower.counts(100_000) / 100_000 == pytest.approx(exact_sums(dice), abs=0.005)


def test_half_of_the_mystery_dice_are_loaded_as_they_say():
    dice = [Thrower(1, 7, number) for number in range(1, 201)]
    assert 80 < sum(die.favourite is not None for die in dice) < 120
    for die in dice[:10]:
        die.throw(20_000)
        expected = [0.25 if f == die.favourite else 0.15 if die.favourite else 1 / 6 for f in FACES]
        assert die.counts(20_000) / 20_000 == pytest.approx(expected, abs=0.012)


def test_how_surprising_counts_are():
    assert p_value_if_fair(np.array([3, 0, 0, 0, 0, 0])) == pytest.approx(1 / 36, abs=0.004)
    # Chi-squared is 11.08 here, and its tables give 11.07 for 1 in 20.
    assert p_value_if_fair(np.array([123, 77, 105, 95, 100, 100])) == pytest.approx(0.05, abs=0.006)
    assert surprise(np.array([5] * 6)).endswith(
        "100 times in 100, so they are no reason to doubt it."
    )
    assert surprise(np.array([14, 6, 12, 8, 11, 9])).endswith("doubt it.")  # about 1 in 2
    assert surprise(np.array([16, 5, 13, 8, 10, 8])).endswith("doubt it.")  # about 1 in 6
    assert surprise(np.array([19, 4, 12, 8, 10, 7])).endswith(": surprising.")  # about 1 in 50
    assert surprise(np.array([60, 8, 8, 8, 8, 8])).endswith("very surprising.")
