"""A step through a long game is no more work than one through a short game."""

import cProfile
import pstats
import random
from functools import cache

import pytest

from dicegame.controller.window.places import ToReplay
from dicegame.model.game_code import encode_game
from dicegame.model.moves import ROLL
from dicegame.presenters import history
from dicegame.presenters.contenders import dice_thrown_in, latest_turn
from dicegame.storage.record_format import from_json, to_json
from dicegame.view.screens import hand_in, history_plan
from dicegame.view.screens.position import Position
from dicegame.view.text import replay_text

from ..support.games import new, play_out, write_record

SHORT, LONG = 700, 2100  # both too long for one page of history

# Every game that need never end: its key and house rules, throws that keep it going, and
# throws that then finish it for two players.
ENDLESS = {
    "Pig to 1000": ("pig", {"target": 1000}, [(1,), (2,), (5,), (1,)], [(6,)] * 167),
    "Pig": ("pig", {}, [(2,), (3,), (6,)], [(1,)] * 2),
    "Zilch": (
        "zilch",
        {},
        [(1, 5, 1, 5, 1, 5), (2, 2, 2, 1, 1, 5), (3, 4, 3, 4, 3, 4)],
        [(2, 2, 3, 3, 4, 6)] * 2,
    ),
    "Spider": ("spider", {}, [(2,), (5,)], [(6,)] * 2 + [(3,)] * 12 + [(1,)] * 4),
    "Mexico": ("mexico", {}, [(3, 4), (5, 2), (6, 1)], [(6, 6), (1, 1)] * 6),
    "7/11": ("seven-eleven", {}, [(2, 3), (4, 4), (6, 3)], [(3, 4)] * 2),
    "Petals": ("petals", {}, [(1, 2, 4), (3, 5, 6)], [(2, 4, 6)] * 2),
}


@cache
def long_game(name, moves):
    """A finished game of this many moves."""
    key, options, going_on, finishing = ENDLESS[name]
    throws = random.Random(1).choices(going_on, k=moves - len(finishing))
    if key == "seven-eleven":
        throws[0] = (2, 2)  # a point that never comes again
    if options:
        throws[-1] = (1,)  # so that the winning turn begins from nothing
    match = new(key, dice=[face for throw in throws + finishing for face in throw], options=options)
    while not match.over:
        legal = match.state.moves()
        match.play(ROLL if ROLL in legal else max(legal, key=len))
    return match


def calls(work, *arguments):
    """How many functions the work calls: a measure of it that no clock can upset."""
    profile = cProfile.Profile()
    profile.runcall(work, *arguments)
    return pstats.Stats(profile).total_calls


@pytest.mark.parametrize("name", ENDLESS)
def test_a_step_is_no_more_work_in_a_longer_game(driver, tmp_path, name):
    def work(moves):
        driver.app.go(ToReplay(write_record(tmp_path / "game.json", long_game(name, moves))))
        driver.settle()
        driver.press("Left", "Left")
        shut = calls(driver.press, "Left")
        driver.press("g", "Left", "Left", "Left")
        opened = calls(driver.press, "Left")
        assert driver.shows(f"move {moves - 7} of {moves}") and driver.shows("Earlier")
        driver.press("g", "Home")
        result = calls(driver.press, "End")
        assert driver.shows("Review")
        return shut, opened, result

    for short, long in zip(work(SHORT), work(LONG), strict=True):
        assert long < 1.3 * short


def history_of(match, width=292):
    return history_plan.plan_for(Position(match), width, 300)


def fresh_history_of(match, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(history, "_log_for", history.ThrowLog)
        patch.setattr(history_plan, "_long_history", lambda *key: history_plan.HistoryCache())
        return history_of(match)


@pytest.mark.parametrize("name", ENDLESS)
def test_the_history_is_the_same_however_a_move_is_reached(name, monkeypatch):
    match = long_game(name, SHORT)
    for moves in (300, 301, 302, SHORT, *range(SHORT - 1, SHORT - 7, -1), 0, 450):
        position = match.as_of(moves)
        history_of(position, width=400)
        assert history_of(position) == fresh_history_of(position, monkeypatch)


def test_what_is_undone_is_forgotten(monkeypatch):
    match, chooser = new("pig", 3, options={"target": 1000}), random.Random(1)
    play_out(match, most=300)
    for _ in range(40):
        if chooser.random() < 0.4:
            match.undo()
        else:
            match.play(chooser.choice(match.state.moves()))
        assert history_of(match) == fresh_history_of(match, monkeypatch)
        turn = latest_turn(match.steps, match.state.latest)
        assert dice_thrown_in(turn) == tuple(step.after.dice[0] for step in turn if step.thrown)


def test_only_a_game_that_could_fit_a_code_is_packed(monkeypatch):
    seeded = new("pig", options={"target": 1000}, moves=[ROLL] * LONG)
    assert encode_game(seeded) and not hand_in._is_far_too_long(seeded)
    monkeypatch.setattr(hand_in, "encode_game", lambda match: pytest.fail("it was packed"))
    scripted = long_game("Spider", LONG)
    assert encode_game(scripted) is None and hand_in.hand_in_card(scripted).modules is None


@pytest.mark.parametrize("read", [from_json, lambda record: replay_text(from_json(record))])
def test_a_move_of_zilch_is_about_as_much_work_as_any_other(read):
    zilch, petals = (calls(read, to_json(long_game(name, 200))) for name in ("Zilch", "Petals"))
    assert zilch < 2.5 * petals
