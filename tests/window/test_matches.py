"""One game after another, and matches to two or three wins."""

import json

import pytest

from dicegame.model.errors import Refused
from dicegame.model.game_setup import next_game
from dicegame.model.series import Series
from dicegame.storage.folders import saved_games
from dicegame.storage.record_format import from_record, to_record
from dicegame.storage.winners import Winners
from dicegame.view.art.marks import trophy
from dicegame.view.screens.position import position_of
from dicegame.view.shapes import Code, Figure

from ..support.driver import Driver
from ..support.games import KEYS, assigned_game, new, play_out


def start(driver, key="over-12", first_to=2, names=("Ann", "Bob")):
    driver.click(f"game:{key}")
    for seat, name in enumerate(names):
        driver.type(f"name:{seat}", name)
    driver.click(f"firstto:{first_to}", "start")


def let_win(driver, name):
    """In Over 12, the winner stays on one die and the other rolls until they are over."""
    match = driver.match
    dice = [[6] if player == name else [5, 5, 5] for player in match.names]
    match.dice_source.script = tuple(face for turn in dice for face in turn)
    for player in match.names:
        driver.click(*(["play", "makemove:stay"] if player == name else ["play"] * 3))
    driver.wait_for_person()
    assert match.winners == [name]


def has_trophy(driver):
    return any(isinstance(s, Figure) and s.draw is trophy for s in driver.screen.shapes)


def test_a_match_is_played_with_one_click_between_its_games(driver):
    start(driver)
    openers, colours = [], set()
    for winner in ("Ann", "Bob", "Bob"):
        match = driver.match
        openers.append(match.names[0])
        colours.add(position_of(match).colours[match.names.index("Ann")])
        assert not has_trophy(driver)
        let_win(driver, winner)
        assert has_trophy(driver) == driver.shows("New match") == (len(openers) == 3)
        driver.click("next_game")
    assert openers == ["Ann", "Bob", "Ann"] and len(colours) == 1
    assert driver.match.series == Series(2, (0, 0), 1, 1) and driver.match.names[0] == "Bob"
    assert len(list(Winners(print).results())) == 3


def test_the_wins_are_on_the_seats_and_the_match_has_its_own_words(driver):
    start(driver)
    let_win(driver, "Bob")
    assert {"0 of 2 wins", "1 of 2 wins", "Bob wins!", "Bob starts"} <= set(driver.texts)
    driver.click("next_game")
    let_win(driver, "Bob")
    assert driver.shows("Bob wins the match!")


def test_a_match_goes_on_after_the_program_is_closed(driver):
    start(driver, first_to=3)
    let_win(driver, "Bob")
    driver.click("next_game", "play", "menu")
    later = Driver()
    later.click("resume")
    assert later.match.names == ("Bob", "Ann") and later.match.series == Series(3, (1, 0), 2, 1)


@pytest.mark.parametrize("key", KEYS)
def test_the_gold_button_starts_the_next_game_with_the_next_player(driver, key):
    players = 2 if key == "twenty-one" else 3
    finished = driver.sit(play_out(new(key, players)))
    assert any(isinstance(shape, Code) for shape in driver.screen.shapes)
    assert not driver.shows("Ready to hand in")
    driver.press("Return")
    assert driver.match.names == (*finished.names[1:], "Ann")
    assert driver.match.id != finished.id and not driver.match.steps


@pytest.mark.parametrize("key", KEYS)
def test_an_assignments_result_is_for_handing_in(driver, key):
    driver.sit(assigned_game(key, 1))
    assert driver.shows("Ready to hand in") and "next_game" not in driver.actions
    assert driver.screen.default.name == "SAVE_SCREENSHOT"


def test_a_match_that_is_left_between_games_can_be_resumed(driver):
    start(driver)
    let_win(driver, "Ann")
    driver.click("undo", "play", "menu")
    assert len(saved_games()) == 1
    later = Driver()
    later.click("resume")
    assert later.match.series == Series(2, (0, 1), 2, 1)


def test_an_undo_in_a_reopened_result_leaves_that_result_as_it_was(driver):
    start(driver, first_to=1)
    let_win(driver, "Ann")
    driver.click("menu", "winners", f"reopen:{driver.match.id}", "undo", "makemove:stay")
    assert [result.winners for result in Winners(print).results()] == [["Ann"], ["Bob"]]
    assert driver.shows("Played on from a copy")


def test_a_shared_game_is_a_win_for_each_and_a_game_with_no_winner_for_nobody():
    series = Series(2, (1, 0, 1))
    assert series.champions((0, 1, 2)) == (0, 2)
    assert series.next_game(()) == Series(2, (0, 1, 1), 2, 1)


def test_the_games_of_a_match_on_a_typed_seed_have_different_dice():
    match = play_out(new("balut", seed=25))
    match.dice_source.drawn = False
    assert next_game(match).dice_source.seed == 25
    match.series = Series(3, (0, 0))
    assert next_game(match).dice_source.seed == 26


def test_computers_keep_their_names_as_the_seats_move():
    match = play_out(new("pig", ["computer:easy", "Ann", "computer:easy"]))
    before, after = position_of(match).full_names, position_of(next_game(match)).full_names
    assert list(after) == [*before[1:], before[0]]


@pytest.mark.parametrize(
    "stored",
    [
        "first to 2",
        {"first_to": 9, "wins": [0, 0], "number": 1, "moved": 0},
        {"first_to": 2, "wins": [0], "number": 1, "moved": 0},
        {"first_to": 2, "wins": [2, 0], "number": 3, "moved": 0},
        {"first_to": 2, "wins": [0, "1"], "number": 1, "moved": 0},
    ],
)
def test_a_record_with_an_impossible_match_is_refused(stored):
    with pytest.raises(Refused, match=r"match|first_to|wins"):
        from_record({**to_record(new("pig")), "match": stored})


def test_a_single_games_record_says_nothing_of_matches():
    assert "match" not in to_record(new("pig"))


def test_set_up_remembers_each_games_last_choices(driver, home):
    driver.click("game:balut", "rule:throws:3", "firstto:3", "start")
    later = Driver()
    later.click("game:pig", "start")
    assert later.match.series.first_to == 1
    later.click("menu", "game:balut", "start")
    assert (later.match.options, later.match.series.first_to) == ({"throws": 3}, 3)
    assert json.loads((home / "settings.json").read_text("utf-8"))["format"] == 1
