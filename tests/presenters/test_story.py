"""What the table says: whose turn it is, what is at stake, and why the winner won."""

import pytest

from dicegame.coach.review import review
from dicegame.model.catalogue import find_game
from dicegame.model.results import result_of
from dicegame.presenters import reviews
from dicegame.presenters.ending import ending_of
from dicegame.presenters.history import throws_in
from dicegame.presenters.lookup import presenter_for, scene_of
from dicegame.presenters.people import initials, name_among_winners, shown_names
from dicegame.presenters.results import names_in, outcome, outcome_in_brief
from dicegame.presenters.selection import Picks

from ..support.games import KEYS, SIZES, VARIANTS, label, new, play_out


@pytest.mark.parametrize(
    ("bust", "picks", "said"),
    [
        ("keep", {0, 1, 2}, "At risk: nothing. Even after a Zilch you keep 250."),
        ("keep", {0}, "At risk: 150. After a Zilch you keep 100."),
        ("lose", {0}, "At risk: 250. A Zilch would lose it all."),
    ],
)
def test_zilch_gives_the_true_risk_of_what_is_picked(bust, picks, said):
    match = new("zilch", dice=[1, 1, 5, 2, 3, 4], moves=["roll"], options={"bust": bust})
    assert presenter_for(match.listing).preview(match.state.turn, Picks(picks)) == said


def test_bunco_does_not_ask_for_dice_that_are_not_there():
    match = new("bunco", dice=[2, 2, 3, 3, 5, 6], moves=["roll"])
    assert scene_of(match).prompt == "No 1s. One die must stay, so roll the other five"


def test_a_change_of_turn_says_whose_it_is_and_what_they_need():
    match = new("bunco", dice=[1, 1, 1, 3, 5, 6], moves=["roll", "stay"])
    assert scene_of(match).prompt == "Bob's turn: roll 2s, beat 3"
    assert scene_of(match).standings[0].note == "To beat"
    perfect = new("over-12", dice=[6, 6], moves=["roll"] * 2)
    assert scene_of(perfect).prompt == "Bob's turn: get close to 12, match 12"


@pytest.mark.parametrize("key", KEYS)
def test_every_new_turn_names_its_player(key):
    match = play_out(new(key))
    for number, step in enumerate(match.steps):
        if not step.before.turn.begun:
            assert scene_of(match.as_of(number)).prompt.startswith(
                f"{match.names[step.before.seat]}'s turn: "
            )


@pytest.mark.parametrize(
    ("key", "dice", "moves", "why"),
    [
        (
            "balut",
            [5, 5, 6, 2, 1, 5, 5, 4, 3, 2],
            ["roll"] * 2,
            "Both have a pair of 5s, so Ann's 6 beats Bob's 4.",
        ),
        (
            "balut",
            [2, 2, 6, 3, 1, 5, 5, 4, 3, 2],
            ["roll"] * 2,
            "Bob has a pair of 5s, and Ann has only a pair of 2s.",
        ),
        (
            "shut-the-box",
            [1, 1, 1, 1, 1, 2, 1, 1, 1, 1],
            ["roll", "shut 2", "roll", "roll", "shut 3", "roll", "shut 2", "roll"],
            "Lowest wins: Bob's 40 beats Ann's 43.",
        ),
        ("pig", [1, 1], ["roll"] * 2, "Nobody scored, and it takes a score to win."),
        ("over-12", [6] * 4, ["roll"] * 4, "They are level on 12, and nobody scored more."),
        ("twenty-one", [6, 1] * 4, ["roll"] * 7, "Ann reached 24, and 21 or more loses."),
    ],
)
def test_the_result_says_why(key, dice, moves, why):
    match = new(key, dice=dice, moves=moves)
    assert ending_of(match, match.names).why == why


@pytest.mark.parametrize(("key", "options", "players"), SIZES, ids=label)
def test_every_result_has_one_sentence_and_dice_that_were_thrown(key, options, players):
    for seed in range(2 if key == "yahtzee" else 12):
        match = play_out(new(key, players, seed, options=options), seed)
        why, hands = ending_of(match, match.names)
        has_only_rules = match.listing.part("words") is None  # as a new game has at first
        assert hands and (why or has_only_rules) and (match.solo or why.count(".") == 1)
        if len(match.winners) == 1 and not match.solo and key != "twenty-one":
            assert match.winners[0] in why and match.names[hands[0].seat] == match.winners[0]
        for hand in hands:
            seen = {
                face for s in match.steps if s.before.seat == hand.seat for face in s.after.dice
            }
            assert hand.dice and {die.face for die in hand.dice} <= seen
        if match.state.turn.lowest_wins and "beats" in why:
            assert why.startswith("Lowest wins")


@pytest.mark.parametrize(
    ("key", "dice", "moves", "word"),
    [
        ("pig", [1], ["roll"], "BUST!"),
        ("over-12", [6, 5, 6], ["roll"] * 3, "BUST!"),
        ("zilch", [2, 2, 3, 3, 4, 6], ["roll"], "ZILCH!"),
        ("mexico", [6, 6, 1, 2], ["roll"] * 2, "LIFE LOST!"),
        ("yahtzee", [6] * 5, ["roll"], "YAHTZEE!"),
        ("balut", [6] * 5, ["roll"], "BALUT!"),
        (
            "shut-the-box",
            [6, 6, 6, 6, 6, 6, 4, 5],
            ["roll", "shut 3 9", "roll", "shut 4 8", "roll", "shut 5 7", "roll", "shut 1 2 6"],
            "SHUT!",
        ),
    ],
)
def test_a_moment_gets_its_stamp(key, dice, moves, word):
    match = new(key, dice=dice, moves=moves)
    assert scene_of(match).moment.word == word
    assert scene_of(match.as_of(len(moves) - 1)).moment is None


def test_mexicos_history_marks_each_life_that_was_lost():
    match = play_out(new("mexico", 4, seed=7))
    throws = throws_in(match)
    assert [throw.note for throw in throws] == [str(sum(step.after.dice)) for step in match.steps]
    for seat, lives in enumerate(match.state.scores()):
        assert sum(throw.is_setback for throw in throws if throw.seat == seat) == 6 - lives


def test_pigs_history_has_the_throws_and_the_running_totals():
    moves = ["roll", "roll", "stay", "roll", "roll", "stay"]
    match = new("pig", dice=[4, 5, 1, 6], moves=moves, options={"target": 50})
    told = [(throw.dice, throw.note) for throw in throws_in(match)]
    assert told == [((4,), ""), ((5,), "+9 = 9"), ((1,), "still 0"), ((6,), "+6 = 15")]


def test_computers_have_names_and_their_records_do_not_change():
    match = new("pig", ["Pip", "computer:easy", "computer:expert", "computer:easy"])
    assert shown_names(match.players) == ("Pip", "Dot", "Rex", "Fizz")
    assert match.names == ("Pip", "Easy", "Expert", "Easy (4)")


@pytest.mark.parametrize(
    ("names", "badges"),
    [
        (["ann", "Éva"], "A É"),
        (["Maya", "Mia", "Bob"], "Ma Mi B"),
        (["Player 1", "Player 2"], "P1 P2"),
        (["李雷", "李明"], "1 2"),
    ],
)
def test_badges_tell_players_apart(names, badges):
    assert " ".join(initials(names)) == badges


def test_the_winners_call_computers_what_the_table_called_them():
    match = new(
        "over-12",
        ["Ann", "computer:easy", "computer:easy"],
        dice=[2, 3, 4],
        moves=["roll", "stay"] * 3,
    )
    result = result_of(match)
    assert outcome_in_brief(result, names_in(result)) == "Dot won (3 players)"
    assert name_among_winners("Easy") == "Pip (easy)"


def test_default_names_do_not_run_into_their_scores():
    result = result_of(new("over-12", ["", ""], dice=[3, 4], moves=["roll", "stay"] * 2))
    assert outcome(result, result.players) == "Player 1: 3, Player 2: 4 (won)"


@pytest.mark.parametrize(("key", "options"), VARIANTS, ids=label)
def test_the_rules_do_not_speak_of_the_course_sheet(key, options):
    listing = find_game(key)
    assert "sheet" not in " ".join(presenter_for(listing).rules(listing.game.read_options(options)))


@pytest.mark.parametrize(
    ("key", "parts"),
    [
        ("yahtzee", ["three of one face, two of another", "four in a row", "63 or more"]),
        ("zilch", ["Four or five alike", "three pairs"]),
    ],
)
def test_the_rules_are_complete(key, parts):
    match = new(key)
    assert all(
        part in " ".join(presenter_for(match.listing).rules(match.options)) for part in parts
    )


def test_the_review_gives_a_verdict_and_a_cost_with_its_unit(coach):
    match = new("over-12", dice=[2, 6, 3], moves=["roll", "stay", "roll", "roll", "stay"])
    looked_back = review(coach, match)
    assert reviews.verdict_on(looked_back, 0, "Ann").startswith(
        "Ann can do better: one choice mattered"
    )
    assert reviews.verdict_on(looked_back, 1, "Bob").startswith("Bob played perfectly")
    (slip,) = looked_back.costliest(5)
    values = slip.advice.values
    assert (
        reviews.cost(looked_back, slip)
        == f"Chance to win fell from {values['roll']:.0%} to {values['stay']:.0%}"
    )
    assert reviews.position_of(looked_back, slip) == ((2,), "on 2")


def test_shared_winners_do_not_end_on_a_chance(coach):
    looked_back = review(coach, new("over-12", dice=[6] * 4, moves=["roll"] * 4))
    assert reviews.chart_title(looked_back) == "Expected share of the win"
    assert [reviews.account(looked_back, seat)[4] for seat in (0, 1)] == ["Shared", "Shared"]
