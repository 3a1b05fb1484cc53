"""The coach's work is checked, limited, cancellable and freed."""

import gc
import weakref

import pytest

from dicegame.coach import one_turn_each
from dicegame.coach.budget import Cancelled
from dicegame.coach.coach import Coach
from dicegame.coach.review import review
from dicegame.model.catalogue import find_game

from ..support.games import VARIANTS, NoCache, label, new
from ..support.sweeps import sampled


@pytest.mark.parametrize(("key", "options"), VARIANTS, ids=label)
def test_every_declared_shortcut_survives_a_long_check(tables, key, options):
    match = new(key, find_game(key).game.seats[0], options=options)
    if match.listing.part("solver"):
        assert not Coach(tables, checks=sampled(4000, 20_000)).advise(match).method.no_odds


@pytest.mark.parametrize(
    ("key", "options"), [("pig", {"target": 1000}), ("yahtzee", {}), ("zilch", {})], ids=label
)
def test_work_can_be_refused_or_cancelled(key, options):
    match, asked = new(key, options=options), []
    assert "too many" in Coach(NoCache(), max_steps=1000).advise(match).method.no_odds
    with pytest.raises(Cancelled):
        Coach(NoCache(), is_cancelled=lambda: asked.append(1) or len(asked) > 5).advise(match)


def test_a_cancelled_question_can_be_asked_again():
    asked = []
    coach = Coach(NoCache(), is_cancelled=lambda: asked.append(1) or len(asked) == 500)
    with pytest.raises(Cancelled):
        coach.advise(new("pig"))
    assert coach.advise(new("pig")).values["roll"] == pytest.approx(0.319892, abs=1e-6)


def test_an_abandoned_hint_does_not_hold_up_the_next(driver):
    abandoned = driver.sit(new("pig", options={"target": 1000}))
    driver.press("h")
    driver.wait_for("Working out the odds")
    driver.press("Escape")
    driver.sit(new("twenty-one"))
    driver.press("h")
    driver.wait_for("Chance to win")  # Pig to 1000 would outlast the driver's patience
    assert abandoned.hints == 0


def test_a_long_turn_is_not_solved_afresh_at_every_roll(monkeypatch):
    solved, solve = [], one_turn_each.TurnValues
    monkeypatch.setattr(one_turn_each, "TurnValues", lambda *a: solved.append(1) or solve(*a))
    looked_back = review(Coach(NoCache()), new("pig", dice=[2] * 1000, moves=["roll"] * 1000))
    assert len(looked_back.decisions) == 999 and len(solved) < 60


def test_a_solver_that_is_evicted_is_freed_at_once(tables):
    coach = Coach(tables)
    kinds = [("pig", 1, {}), ("pig", 2, {}), ("pig", 2, {"target": 20}), ("yahtzee", 2, {})]
    gc.disable()
    try:
        solvers = []
        for key, players, options in kinds:
            match = new(key, players, dice=[6] * 60, moves=["roll"] * 2, options=options)
            coach.advise(match)
            solvers.append(weakref.ref(coach.solver(match)))
        for seed in range(12):  # each has its own target, and so its own solver
            coach.advise(new("cee-lo", seed=seed))
        assert [solver() for solver in solvers] == [None] * len(kinds)
    finally:
        gc.enable()
