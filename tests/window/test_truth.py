"""What the table, the menu and the review say is true, and fits the game."""

import pytest

from dicegame.coach.review import review
from dicegame.model.assignment import Assignment
from dicegame.model.catalogue import find_game
from dicegame.presenters.examples import worked_example
from dicegame.presenters.hints import hint_from
from dicegame.presenters.holds import initial_holds
from dicegame.presenters.lookup import scene_of
from dicegame.presenters.reviews import position_of, verdict_on
from dicegame.storage.folders import saved_games, screenshots_folder
from dicegame.storage.saves import Save
from dicegame.storage.winners import Winners
from dicegame.view.shapes import Label

from ..support.driver import Driver
from ..support.games import SIZES, VARIANTS, label, new, play_out
from ..support.sweeps import sampled

PIG_CODE = Assignment(find_game("pig"), {"target": 0}, unaided=True).code
TWENTY_ONE_CODE = Assignment(find_game("twenty-one"), {}, unaided=True).code


@pytest.mark.parametrize(("key", "options", "players"), [s for s in SIZES if s[2] == 2], ids=label)
def test_a_review_shows_a_players_own_dice_and_agrees_with_the_result(coach, key, options, players):
    for seed in range(1 if key == "yahtzee" else sampled(2, 6)):
        match = play_out(new(key, players, seed, options=options), seed)
        reviewed = review(coach, match)
        for seat, name in enumerate(match.names):
            against = "Luck was against" if name in match.winners else "Luck was on"
            assert against not in verdict_on(reviewed, seat, name)
        for decision in reviewed.decisions:
            step = match.steps[decision.number - 1]
            own = ((), step.before.turn.dice, step.after.turns[decision.seat].dice)
            assert position_of(reviewed, decision)[0] in own


def test_a_slip_that_threw_the_game_away_is_not_called_good_play(coach):
    match = new("midnight", seed=7, moves=["roll"])
    for _ in range(2):
        match.play(coach.advise(match).best)
    match.play("stay")
    assert match.state.scores()[0] == 0
    assert "played well" not in verdict_on(review(coach, play_out(match)), 0, "Ann")


def test_midnights_hint_says_why_a_1_and_a_4_are_thrown_away(coach):
    match = new("midnight", seed=7, moves=["roll"])
    sentence = hint_from(match, coach.advise(match), match.names).sentence
    assert {1, 4} <= set(match.state.dice) and "the 1 and the 4 can come back" in sentence


@pytest.mark.parametrize(
    ("key", "dice", "held"),
    [("bunco", [1, 3, 1, 4, 5, 2], {0, 2}), ("cee-lo", [3, 2, 4, 3, 5, 4], {0, 2})],
)
def test_plain_holds_are_made_for_a_person_who_can_let_them_go(driver, key, dice, held):
    match = driver.sit(new(key, dice=dice))
    driver.click("play")
    assert initial_holds(match) == driver.app.activity.view().picks == held
    driver.click("pick:2", "play")
    assert match.steps[-1].move == "keep a"


def test_the_gold_button_never_rethrows_a_full_match_of_cee_lo(driver):
    driver.sit(new("cee-lo", dice=[3, 2, 4, 3, 2, 4], moves=["roll"]))
    assert "play" not in driver.actions and "makemove:stay" in driver.actions


def test_a_score_that_is_already_beaten_gets_no_cheer():
    dice = [2, 2, 2, 2, 3, 3, 1, 1, 3, 3]
    leader, late = (scene_of(new("seven-eleven", dice=dice, moves=["roll"] * n)) for n in (2, 5))
    assert (leader.moment, late.moment) == (("MADE IT!", True), ("TOO LATE", False))


def test_petals_warns_of_a_throw_with_no_rose(driver):
    driver.sit(new("petals", dice=[3, 2, 2], moves=["roll"]))
    assert driver.shows("no rose") and driver.shows("scores 0")


def test_scripted_dice_set_no_record(driver):
    driver.sit(new("balut", 1, dice=[6] * 5))
    driver.play_out()
    assert driver.shows("scripted dice sets no record")
    assert Winners(print).best(driver.match) is None


def test_the_wins_so_far_are_only_these_players(driver):
    for names in (["Liz", "Bob"], ["Liz", "Bob"], ["Ann", "Bob"]):
        driver.sit(new("balut", names, dice=[1, 2, 3, 4, 6] + [6] * 5))
        driver.play_out()
    assert driver.shows("Games won so far: 0 to Ann, 1 to Bob")


def test_unfinished_games_can_be_discarded(driver):
    for seed in range(4):
        (save := Save(new("pig", seed=seed, dice=[3], moves=["roll"]))).write()
        save.unlock()
    later = Driver()
    later.click("resume", "discard:1", "answer:1")
    assert len(saved_games()) == 4
    later.click("discard:1", "answer:0")
    assert len(saved_games()) == 3
    later.click("discard_all", "answer:0")
    assert saved_games() == []


def test_open_begins_in_the_screenshots_folder(driver):
    asked = []
    driver.window.ask_path = lambda title, patterns, folder: asked.append(folder)
    driver.click("open")
    assert asked == [str(screenshots_folder())] and screenshots_folder().is_dir()


def test_a_typed_code_is_used_by_its_own_games_button(driver):
    driver.type("code", TWENTY_ONE_CODE)
    driver.click("game:twenty-one")
    assert driver.app.activity.form.assignment.code == TWENTY_ONE_CODE
    driver.click("back", "game:twenty-one")
    assert driver.app.activity.form.assignment is None


def test_a_look_at_another_game_does_not_change_an_assignments_house_rule(driver):
    driver.click("teachers", "assign", "game:balut", "rule:throws:3")
    code = driver.app.activity.code
    driver.click("game:mexico", "game:balut")
    assert driver.shows(code)


@pytest.mark.parametrize(("answer", "game"), [(0, "twenty-one"), (1, "pig")])
def test_a_typed_code_for_another_game_is_asked_about(driver, answer, game):
    driver.type("code", PIG_CODE)
    driver.click("game:twenty-one")
    assert driver.shows("which is for Pig")
    driver.click(f"answer:{answer}")
    form = driver.app.activity.form
    assert form.listing.key == game and bool(form.assignment) == bool(answer)


def test_a_mistyped_code_is_not_dropped_in_silence(driver):
    driver.type("code", PIG_CODE[:-1])
    driver.click("game:pig")
    assert driver.shows("That code does not work")


def size_of(driver, words):
    return min(s.size for s in driver.screen.shapes if isinstance(s, Label) and words in s.text)


def test_a_wrong_choice_of_tiles_can_be_read_from_the_back(driver):
    driver.sit(new("shut-the-box", dice=[2, 3], moves=["roll"]))
    driver.click("pick:2", "pick:4")
    assert size_of(driver, "2 + 4 = 6, which is 1 too many") >= 22


def test_set_up_says_that_the_levels_are_computers(driver):
    driver.click("game:pig")
    assert driver.shows("Computer players") and driver.shows("Same dice again")


@pytest.mark.parametrize(("key", "options"), VARIANTS, ids=label)
def test_the_rules_show_a_worked_example_with_dice(driver, key, options):
    match = driver.sit(new(key, options=options))
    example = worked_example(match.listing, match.options)
    driver.click("rules")
    if not match.listing.part("words"):
        pytest.skip("a game with no words of its own has no example")
    assert example.throws and driver.shows(example.text)
