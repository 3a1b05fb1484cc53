"""The coach against known values, and against a plain search that shares none of its methods."""

import json
from collections import Counter
from dataclasses import replace
from itertools import product

import pytest

from dicegame.coach import turn_values
from dicegame.coach.coach import Coach

from ..support.games import NoCache, label, new, play_out, write_record
from ..support.sweeps import SAMPLED_SIZES


@pytest.mark.parametrize(
    ("key", "players", "options", "value", "places"),
    [
        ("yahtzee", 1, {}, 254.5877, 4),
        ("pig", 2, {"target": 100}, 0.5306, 4),
        ("shut-the-box", 1, {"one-die": "six-or-less"}, 956177159 / 9795520512, 12),
        ("shut-the-box", 1, {}, 0.076246, 6),
        ("twenty-one", 2, {}, 0.383934, 6),
        ("pig", 1, {}, 8.1418, 4),
        ("over-12", 1, {}, 9.1638, 4),
        ("midnight", 1, {}, 18.6763, 4),
        ("petals", 1, {}, 4.3944, 4),
        ("zilch", 1, {"bust": "keep"}, 677.391, 3),
        ("zilch", 1, {"bust": "lose"}, 446.571, 3),
        ("over-12", 2, {}, 0.435920, 6),
        ("midnight", 2, {}, 0.460308, 6),
        ("pig", 2, {}, 0.319892, 6),
        ("seven-eleven", 1, {}, 0.465872, 6),
        ("spider", 1, {}, 26.1070, 4),
    ],
    ids=label,
)
def test_the_value_at_the_opening(coach, key, players, options, value, places):
    advice = coach.advise(new(key, players, options=options))
    assert advice.method.exact
    assert advice.values[advice.best] == pytest.approx(value, abs=0.5 * 10**-places)


@pytest.mark.parametrize(("key", "options", "players"), SAMPLED_SIZES, ids=label)
def test_each_throw_is_worth_the_mean_of_its_outcomes(coach, key, options, players):
    """With the right values at the end, this is what makes all the values before it right."""
    match = play_out(new(key, players, seed=players, options=options), players)
    if coach.advise(match, match.opening).method.no_odds:
        assert match.listing.part("solver") is None, "its own solver gave up"
        return
    solver = coach.solver(match)
    if solver.method.rule_of_thumb:
        assert (key, players != 2, options["target"] > 0) == ("pig", True, True)
        return
    throws = [s.before.play(s.move) for s in match.steps if 0 < len(s.thrown) <= 3]
    for waiting in throws[:2] + throws[-2:]:
        ways = list(product(range(1, 7), repeat=waiting.to_throw))
        outlooks = [solver.outlook(waiting.land(faces)) for faces in ways]
        mean = [sum(values) / len(ways) for values in zip(*outlooks, strict=True)]
        assert solver.outlook(waiting) == pytest.approx(
            mean, abs=2e-4 if key == "yahtzee" else 1e-8
        )
    if solver.method.measure == "win" and players > 1:
        assert [sum(solver.outlook(s.after)) for s in match.steps] == pytest.approx(
            [1] * len(match.steps)
        )


def plain_search(state, known):
    """Every position of the whole game, each seat playing for its own share."""
    key = state.seat, *(turn.score() if turn.over else turn for turn in state.turns)
    if key not in known and state.to_throw:
        landings = [plain_search(state.land((face,)), known) for face in range(1, 7)]
        known[key] = [sum(shares) / 6 for shares in zip(*landings, strict=True)]
    elif key not in known and state.moves():
        outlooks = [plain_search(state.play(move), known) for move in reversed(state.moves())]
        known[key] = max(outlooks, key=lambda shares: round(shares[state.seat], 12))
    elif key not in known:
        sharing = state.winners() or (0, 1, 2)
        known[key] = [(seat in sharing) / len(sharing) for seat in range(3)]
    return known[key]


def test_three_player_over_12_agrees_with_a_plain_search(coach):
    match, known = play_out(new("over-12", 3, seed=4), 4), {}
    for state in (step.before for step in match.steps):
        plain = {move: plain_search(state.play(move), known)[state.seat] for move in state.moves()}
        assert coach.advise(match, state).values == pytest.approx(plain)


def test_two_player_pig_agrees_with_value_iteration(coach):
    target, chance = 10, {}

    def value(own, other, turn):
        return 1.0 if own + turn >= target else chance.get((own, other, turn), 0.5)

    states = [(i, j, k) for i, j, k in product(range(target), repeat=3) if i + k < target]
    for _ in range(40):
        for i, j, k in reversed(states):
            roll = (1 - value(j, i, 0) + sum(value(i, j, k + face) for face in range(2, 7))) / 6
            chance[i, j, k] = max(roll, 1 - value(j, i + k, 0)) if k else roll
    match = new("pig", dice=[4, 3], moves=["roll", "stay", "roll"], options={"target": target})
    values = coach.advise(match).values
    assert (max(values.values()), values["stay"]) == pytest.approx(
        (value(0, 4, 3), 1 - value(4, 3, 0))
    )


@pytest.mark.parametrize("key", ["pig", "seven-eleven", "zilch"])
def test_a_further_horizon_changes_no_value(key, monkeypatch):
    def values():
        coach = Coach(NoCache())
        return [coach.advise(new(key, n)).values["roll"] for n in (2, 1)]

    near = values()
    monkeypatch.setattr(turn_values, "NEGLIGIBLE", 1e-11)
    far = values()
    assert (near[0], near[1]) == (pytest.approx(far[0], abs=1e-7), pytest.approx(far[1], abs=1e-4))


def test_positions_past_the_horizon_are_still_exact(coach):
    sixes = ["roll"] * 100
    match = new("pig", dice=[6] * 200, moves=[*sixes, "stay", *sixes])
    assert coach.advise(match).values == pytest.approx({"stay": 0.5, "roll": 5 / 6})
    alone = new("pig", 1, dice=[6] * 200, moves=sixes * 2)
    assert coach.advise(alone).values == pytest.approx({"stay": 1200, "roll": 1204 * 5 / 6})
    long_shot = new("seven-eleven", dice=[1, 1] + [2, 2] * 200, moves=sixes * 2)
    assert coach.advise(long_shot).values["roll"] == pytest.approx(
        1 / 9 * (1 - 0.465872) + 8 / 9 * (1 - 0.465872) / 2, abs=1e-6
    )


def test_it_plays_to_win_and_not_for_the_best_average(dicegame, tmp_path):
    match = new("over-12", dice=[5, 6, 4, 6], moves=["roll", "roll", "stay", "roll", "roll"])
    hint = json.loads(dicegame("hint", write_record(tmp_path / "g.json", match), "--json").out)
    assert hint == {
        "measure": "win",
        "exact": True,
        "best": "roll",
        "values": {"stay": 0, "roll": pytest.approx(1 / 6 + 1 / 6 / 2)},  # a 2 wins, a 1 ties
    }


@pytest.mark.parametrize(("points", "best"), [([6, 6, 5, 2], "roll"), ([6, 6, 6, 2], "stay")])
def test_a_rule_of_thumb_is_named_and_not_passed_off_as_exact(dicegame, tmp_path, points, best):
    match = new("pig", 3, dice=points, moves=["roll"] * 4, options={"target": 100})
    file = write_record(tmp_path / "g.json", match)
    hint = json.loads(dicegame("hint", file, "--json").out)
    assert (hint["exact"], hint["values"], hint["best"]) == (False, {}, best)
    assert "hold at 20" in dicegame("hint", file).out


def test_a_finished_game_gets_an_error_line(dicegame, tmp_path):
    run = dicegame("hint", write_record(tmp_path / "g.json", play_out(new("pig"))), "--json")
    assert run.status == 1
    assert "g.json: the game is over" in json.loads(run.out)["error"]


def best_expected_score(turn, known):
    """By trying every move and every fall of the dice, whatever their order."""
    key = replace(turn, dice=tuple(sorted(turn.dice)), held=())
    if key not in known and (count := turn.dice.count(0)):
        falls = Counter(tuple(sorted(faces)) for faces in product(range(1, 7), repeat=count))
        values = [n * best_expected_score(turn.land(faces), known) for faces, n in falls.items()]
        known[key] = sum(values) / 6**count
    elif key not in known:
        values = [best_expected_score(turn.play(move), known) for move in turn.moves()]
        known[key] = max(values, default=turn.score())
    return known[key]


@pytest.mark.parametrize(
    ("key", "options"), [("balut", {"throws": 3}), ("ship-dice", {"crew": "reroll"})], ids=label
)
def test_a_house_rule_with_a_choice_agrees_with_a_plain_search(coach, key, options):
    match, known = new(key, 1, seed=3, options=options), {}
    for state in [step.before for step in play_out(match, 1).steps]:
        plain = {move: best_expected_score(state.turn.play(move), known) for move in state.moves()}
        assert coach.advise(match, state).values == pytest.approx(plain)


def test_mexico_with_three_lives_is_a_fair_race_to_three_losses(coach):
    match = new("mexico", dice=[1, 1, 6, 6], moves=["roll"] * 2, options={"lives": 3})
    assert match.state.scores() == (2, 3)
    # With two lives against three, Ann must win at least three of the next four rounds.
    assert coach.advise(match).values["roll"] == pytest.approx(5 / 16)
