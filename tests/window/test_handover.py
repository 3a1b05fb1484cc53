"""A finished turn stays to be read. Then the whole table is the next player's."""

import pytest

from dicegame.view.screens.page import Page
from dicegame.view.screens.position import position_of
from dicegame.view.screens.seats import seat_status
from dicegame.view.screens.stage import Stage
from dicegame.view.screens.table_view import TableView
from dicegame.view.shapes import Box, Rect

from ..support.games import VARIANTS, label, new, play_out


def before_first_handover(key, options, players=("Ann", "Bob")):
    """The game just before Ann ends her first turn, and the move that ends it."""
    games = (play_out(new(key, seed=seed, options=options), seed) for seed in range(1, 9))
    whole, count = next(
        (game, count)
        for game in games
        for count, step in enumerate(game.steps[:-1])
        if step.before.round <= 1 and (step.before.seat, step.after.seat) == (0, 1)
    )
    moves = [step.move for step in whole.steps]
    seed = whole.dice_source.seed
    return new(key, players, seed, moves=moves[:count], options=options), moves[count]


def end_turn(paced, match, move):
    paced.sit(match)
    paced.wait(0.5)
    for action in paced.clicks_for(move):
        paced.click_at(*paced.centre(action))


def statuses(paced):
    return [seat_status(paced.app.activity.view_now(), seat) for seat in (0, 1)]


@pytest.mark.parametrize(("key", "options"), VARIANTS, ids=label)
def test_a_finished_turn_is_read_and_then_cleared_away(paced, key, options):
    match, move = before_first_handover(key, options)
    end_turn(paced, match, move)
    headline = position_of(match).scene.headline
    for seconds in (0.7, 0.55):
        paced.wait(seconds)
        assert paced.shows(headline) and paced.shows("Bob is next")
        assert statuses(paced) == ["", "Your turn"] and "play" in paced.actions
    paced.wait(2.2)
    assert paced.shows("Over to Bob") and not paced.shows("Bob is next")
    assert statuses(paced) == ["", "Your turn"]
    assert paced.shows(position_of(match).scene.prompt)


@pytest.mark.parametrize(("key", "options"), VARIANTS, ids=label)
def test_the_picture_after_a_handover_is_the_next_players(key, options):
    match, move = before_first_handover(key, options)
    match.play(move)
    stage = Stage(Page(), TableView(match), position_of(match), Rect(0, 0, 700, 400))
    assert (stage.seat, stage.turn) == (1, match.state.turn)
    assert all(die.face is None or die.caption == "Last turn" for die in stage.dice)


@pytest.mark.parametrize(("key", "options"), VARIANTS, ids=label)
def test_a_computer_waits_until_the_turn_has_been_read(paced, key, options):
    match, move = before_first_handover(key, options, ("Ann", "computer:easy"))
    end_turn(paced, match, move)
    made = len(match.steps)
    for _ in range(5):
        paced.wait(0.3)
        assert len(match.steps) == made
    paced.wait(2.5)
    paced.wait_until(lambda: len(match.steps) > made)


def test_a_new_round_of_yahtzee_has_its_three_throws(driver):
    def throws_left():
        tokens = [s for s in driver.screen.shapes if isinstance(s, Box) and s.rect[2:] == (22, 22)]
        return sum(-1 if token.inset else 1 for token in tokens)  # a used one is hollowed out

    driver.sit(new("yahtzee", 1, 7, moves=["roll"] * 3))
    assert throws_left() == 0
    driver.click("makemove:score chance")
    assert driver.shows("Round 2") and throws_left() == 3


def test_the_bell_and_the_prompt_of_bunco_agree(driver):
    driver.sit(new("bunco", seed=7, moves=["roll", "stay"]))
    assert driver.shows("Bob's turn: roll 2s") and "2" in driver.texts
    assert "1" not in [text for text in driver.texts if text != str(driver.match.state.scores()[0])]
