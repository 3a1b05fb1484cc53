"""Exact values, against published and separately computed ones, and against the model."""

import json
import math
import random

import numpy as np
import pytest

from dicegame.games.pig.arena import GAINS
from dicegame.games.pig.rules import PigToTarget
from dicegame.lab import duel
from dicegame.lab.arena import arena_for
from dicegame.lab.duels import values_against
from dicegame.lab.spellings import strategy_for
from dicegame.lab.strategy import from_table
from dicegame.lab.tournament import round_robin
from dicegame.model.catalogue import find_game
from dicegame.model.dice import FACES
from dicegame.model.moves import ROLL

RACE = {"target": 100}


def arena(key, **rules):
    return arena_for(find_game(key), rules)


@pytest.mark.parametrize(
    ("game", "rule", "a", "b", "first"),
    [
        ("pig", RACE, "at:20", "at:20", 0.534698),  # Neller gives 0.5347
        ("pig", RACE, "at:20", "at:25", 0.520034),
        ("pig", RACE, "at:25", "at:20", 0.543482),
        ("pig", RACE, "expert", "at:20", 0.571498),
        ("pig", RACE, "at:20", "expert", 0.491658),
        ("twenty-one", {}, "at:99", "at:15", 0.022636),
        ("twenty-one", {}, "at:15", "at:99", 0.926449),
        ("twenty-one", {}, "at:15", "at:15", 0.383934),
    ],
)
def test_known_values(game, rule, a, b, first):
    assert duel(game, a, b, rule=rule).first == pytest.approx(first, abs=1e-6)


def test_one_turn_of_pig_alone():
    pig = arena("pig")
    assert duel("pig", "at:20").score == pytest.approx(8.141795, abs=1e-6)
    assert pig._scores(strategy_for(pig, "at:20").table, True)[0, 0] == pytest.approx(
        0.624541, abs=1e-6
    )
    assert duel("pig", lambda: "roll").score == pytest.approx(0, abs=1e-6)


def test_second_is_the_other_side_of_first():
    one, other = duel("twenty-one", "at:8", "at:17"), duel("twenty-one", "at:17", "at:8")
    assert one.second == pytest.approx(1 - other.first) and one.first != pytest.approx(one.second)


@pytest.mark.parametrize("thresholds", [[10], [10, 15]])
def test_the_labs_exact_value_is_the_mean_of_both_seats(thresholds):
    game = arena("pig")
    strategies = [strategy_for(game, f"at:{n}") for n in thresholds]
    duels = [duel("pig", f"at:{n}", "expert") for n in thresholds]
    assert all(abs(result.first - result.second) > 0.01 for result in duels)
    assert values_against(strategies, [strategy_for(game, "expert")]) == pytest.approx(
        [(result.first + result.second) / 2 for result in duels]
    )


def coin_tosses(game, seed):
    rolls = np.random.default_rng(seed).random(game.shape) < 0.75
    return from_table(game, "", rolls)


def position_in(game, state):
    """A strategy's parameters, read off the model's state."""
    turn, other = state.turn, state.turns[1 - state.seat]
    if game.listing.key == "twenty-one":
        return turn.total, turn.passes, other.score(), other.passes
    if game.listing.key == "over-12":
        return 1 - state.seat, other.score(), turn.points
    if game.options["target"]:
        return 1 - state.seat, turn.banked, other.score(), turn.points
    return 1 - state.seat, other.score(), 0, turn.points


def by_the_model(game, tables):
    """The first player's share, from a linear equation for every position that play can reach."""

    def key(state):
        return state.seat, position_in(game, state), bool(state.turn.dice)

    opening = game.match(2).opening
    states, places, rows = [opening], {key(opening): 0}, []
    for state in states:
        moves = state.moves()
        rolls = len(moves) == 1 or tables[state.seat][position_in(game, state)]
        played = state.play(ROLL if rolls else next(move for move in moves if move != ROLL))
        afters = [played.land((face,)) for face in FACES] if played.to_throw else [played]
        rows.append([])
        for after in afters:
            if after.waiting and key(after) not in places:
                places[key(after)] = len(states)
                states.append(after)
            sharing = () if after.waiting else after.winners() or (0, 1)
            rows[-1].append(
                places[key(after)] if after.waiting else -2 * (0 in sharing) // len(sharing) - 1
            )
    links = np.array([row * (len(FACES) // len(row)) for row in rows])
    values = np.zeros(len(states) + 3)
    values[-3:] = 1, 0.5, 0
    while True:
        before = values[0], values[:-3].sum()
        values[:-3] = values[links].mean(axis=1)
        if abs(values[:-3].sum() - before[1]) < 1e-11:
            return values[0]


@pytest.mark.parametrize(
    ("key", "rules"), [("twenty-one", {}), ("over-12", {}), ("pig", {"target": 14})]
)
def test_any_two_tables_get_what_the_model_gives_them(key, rules):
    game = arena(key, **rules)
    strategies = [coin_tosses(game, 1), coin_tosses(game, 2), strategy_for(game, lambda: "roll")]
    chances = round_robin(strategies)
    for a, b in ((0, 1), (2, 0)):
        tables = strategies[a].table, strategies[b].table
        assert chances[a, b] == pytest.approx(by_the_model(game, tables), abs=1e-8)


def test_the_races_arithmetic_is_the_models_at_every_position():
    for own in range(100):
        for points in range(100 - own):
            in_hand = PigToTarget(dice=(2,), points=points, banked=own).play(ROLL)
            for face, gain in zip(FACES, GAINS, strict=True):
                turn, total = in_hand.land((face,)), own + (points + gain) * bool(gain)
                assert (turn.score(), turn.ends_game()) == (total, total >= 100)
                assert turn.over == (not gain or total >= 100)


@pytest.mark.parametrize(
    ("key", "rules"), [("twenty-one", {}), ("over-12", {}), ("pig", {}), ("pig", RACE)]
)
def test_expert_is_the_coachs_best_move(coach, key, rules):
    game = arena(key, **rules)
    table, match = strategy_for(game, "expert").table, game.match(2)
    positions = np.argwhere(game.choices)
    positions = positions[positions.max(axis=1) < 100]
    for position in positions[random.Random(1).choices(range(len(positions)), k=500)].tolist():
        best = coach.advise(match, game.state_at(match.opening, position)).best
        assert table[tuple(position)] == (best == ROLL), position
    exact = game.chances([table], [table]).item()
    assert exact == pytest.approx(coach.outlook(match, match.opening)[0], abs=1e-6)


@pytest.mark.parametrize(
    ("game", "rule", "a", "b"),
    [
        ("pig", RACE, "at:20", "at:12"),
        (
            "pig",
            {"target": 30},
            lambda: "roll",
            lambda first, score: "hold" if first or score else "roll",
        ),
        ("pig", {}, "at:14", "expert"),
        ("over-12", {}, "expert", "at:9"),
        ("twenty-one", {}, "at:18", "at:15"),
    ],
)
def test_simulation_agrees_within_sampling_error(game, rule, a, b):
    result = duel(game, a, b, rule=rule, games=200_001, seed=3)
    assert abs(result.simulated - (result.first + result.second) / 2) < 4 * math.sqrt(
        0.25 / 200_000
    )


def test_alone_too_and_the_same_seed_gives_the_same_run():
    runs = [duel("pig", "at:20", games=100_000, seed=seed) for seed in (5, 5, -5)]
    assert runs[0] == runs[1] and runs[0].simulated != runs[2].simulated
    assert runs[0].simulated == pytest.approx(runs[0].score, abs=0.14)


def test_the_command(dicegame):
    flags = [
        "lab",
        "duel",
        "pig",
        "at:20",
        "at:25",
        "--rule",
        "target=100",
        "--games",
        "1,000",
        "--seed",
        1,
    ]
    told = json.loads(dicegame(*flags, "--json").out)
    assert (told["first"], told["second"]) == pytest.approx((0.520034, 1 - 0.543482), abs=1e-6)
    assert f"{told['simulated']:.2%}" in dicegame(*flags).out and "score" not in told
    assert list(json.loads(dicegame("lab", "duel", "over-12", "expert", "--json").out)) == ["score"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("yahtzee expert", "strategies are for twenty-one, over-12 and pig"),
        ("twenty-one expert", "needs a second strategy"),
        ("pig at:20 --rule target=100", "needs a second strategy"),
        ("pig at:20 at:20 --rule target=101", "100 at most"),
        ("pig at:x", "needs a whole number"),
        ("pig twenty", "is not a strategy"),
        ("pig nowhere.py", "nowhere.py: no such file"),
        ("pig nowhere.strategy", "nowhere.strategy: no such file"),
        ("pig at:20 --games 0", "from 1 up"),
    ],
)
def test_what_cannot_be_played_says_why(dicegame, arguments, cause):
    run = dicegame("lab", "duel", *arguments.split())
    assert run.status and cause in run.err
