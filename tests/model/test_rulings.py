"""The edges of each game's rules."""

import pytest

from dicegame.games.spider.rules import Spider
from dicegame.games.spider.words import typed
from dicegame.games.yahtzee.card import LOWER, UPPER, Entry, ScoreCard, allowed_boxes

from ..support.games import new


def digits(text):
    return [int(digit) for digit in text if digit != " "]


def played(key, players, dice, moves, **options):
    """Moves are split at commas, and `r` is a roll."""
    words = ["roll" if move == "r" else move for move in moves.split(",")]
    options = {name.replace("_", "-"): value for name, value in options.items()}
    return new(key, players, None, digits(dice), words, options)


def rolls(count):
    return ",".join("r" * count)


SHUT_ALL_BUT_1 = "r,shut 9,r,shut 8,r,shut 7,r,shut 2 6,r,shut 3 4 5"


@pytest.mark.parametrize(
    ("key", "players", "dice", "moves", "options", "scores", "winners"),
    [
        ("twenty-one", 2, "16161616", rolls(8), {}, (4, 24), ["Ann"]),
        ("twenty-one", 2, "6161616", rolls(7), {}, (24, 3), ["Bob"]),
        ("twenty-one", 2, "6666663", rolls(7), {}, (21, 18), ["Bob"]),
        ("twenty-one", 2, "66666622 1", rolls(9), {}, (21, 20), ["Bob"]),
        ("twenty-one", 2, "1" * 41, "pass," * 6 + rolls(41), {}, (21, 20), ["Bob"]),
        ("seven-eleven", 2, "11 11 56", rolls(3), {}, (2, 1), ["Bob"]),
        ("seven-eleven", 2, "66 56 12 34", rolls(4), {}, (None, None), []),
        ("odd-even", 2, "1111 1113", rolls(2), {}, (-4, -6), ["Ann"]),
        ("odd-even", 2, "1322 1113", "r,stay,r", {}, (0, -6), ["Ann"]),
        ("ship-dice", 1, "266333 15555", rolls(2), {}, (20,), ["Ann"]),
        ("ship-dice", 1, "133333 633333", rolls(2), {}, (0,), []),
        ("bunco", 2, "111222 122222", "r,stay,r,stay", {}, (3, 5), ["Bob"]),
        ("balut", 2, "12345 66661", rolls(2), {}, (5, 4), ["Ann"]),
        ("balut", 2, "33366 44412", rolls(2), {}, (3, 3), ["Bob"]),
        ("balut", 2, "55441 55612", rolls(2), {}, (2, 2), ["Bob"]),
        ("cee-lo", 1, "123 321", "r,stay", {}, (1,), ["Ann"]),
        ("spider", 1, "3 6 111 333333", rolls(11), {}, (11,), ["Ann"]),
        ("zilch", 1, "111111 223346", "r,keep a b c d e f", {}, (2000,), ["Ann"]),
        ("zilch", 1, "111111 223346", "r,keep a b c d e f", {"bust": "lose"}, (0,), []),
        ("zilch", 1, "123456", "r,stay", {}, (150,), ["Ann"]),
        ("over-12", 2, "66 652", rolls(5), {}, (12, 0), ["Ann"]),
        ("midnight", 1, "146666", "r,stay", {}, (24,), ["Ann"]),
        ("pig", 2, "4 1 66", "r,stay,r,r,r", {"target": 15}, (16, 0), ["Ann"]),
        ("petals", 1, "553 246", rolls(2), {}, (0,), []),
        ("mexico", 2, "2166" * 6, rolls(12), {}, (0, 6), ["Bob"]),
        ("mexico", 2, "2166" * 6, rolls(12), {"ranking": "traditional"}, (6, 0), ["Ann"]),
        ("mexico", 2, "1165" * 6, rolls(12), {"ranking": "traditional"}, (6, 0), ["Ann"]),
        (
            "shut-the-box",
            2,
            "45 44 34 44 66 1",
            f"{SHUT_ALL_BUT_1},r,shut 1",
            {},
            (0, None),
            ["Ann"],
        ),
    ],
)
def test_outcome(key, players, dice, moves, options, scores, winners):
    match = played(key, players, dice, moves, **options)
    assert (match.over, match.state.scores(), match.winners) == (True, scores, winners)
    assert match.dice_used == len(digits(dice))


@pytest.mark.parametrize(
    ("key", "players", "dice", "moves", "options", "legal"),
    [
        ("twenty-one", 2, "", ",".join(["pass"] * 6), {}, {"roll"}),
        ("odd-even", 1, "1352", "r", {}, {"stay", "keep a b c"}),
        ("zilch", 1, "222333", "r", {}, {"keep a b c", "keep d e f", "keep a b c d e f"}),
        ("zilch", 1, "111234 666", "r,keep a b c", {}, {"keep d e f"}),
        ("zilch", 1, "111234 666", "r,keep a b c", {"bust": "lose"}, {"stay", "keep d e f"}),
        ("midnight", 1, "146666 23", "r,keep a b c d", {}, {"stay", "keep e", "keep f"}),
    ],
)
def test_legal_moves(key, players, dice, moves, options, legal):
    assert set(played(key, players, dice, moves, **options).state.moves()) == legal


@pytest.mark.parametrize(("rule", "thrown"), [("only-1", 2), ("six-or-less", 1)])
def test_when_shut_the_box_throws_one_die(rule, thrown):
    moves = "r,shut 9,r,shut 8,r,shut 7,r,shut 2 6,r,shut 3 4,r"
    match = played("shut-the-box", 1, "45 44 34 44 34 11", moves, one_die=rule)
    assert len(match.steps[-1].thrown) == thrown


def test_only_those_tied_for_lowest_throw_again_in_mexico():
    match = played("mexico", 3, "12 66 21 11 66", rolls(5))
    assert [step.before.seat for step in match.steps] == [0, 1, 2, 0, 2]
    assert (match.state.scores(), match.round) == ((5, 6, 6), 2)


def test_the_console_spider_is_the_sheets():
    assert typed(Spider(6, True, 6, 2)) == "//\\(oo)/\\\\"
    assert typed(Spider(6, True, 1, 1)) == "\\(o )"
    assert typed(Spider(8)) == ""


def card(yahtzee, *others):
    return ScoreCard((Entry("yahtzee", yahtzee, 0), *(Entry(box, 0, 0) for box in others)))


@pytest.mark.parametrize(("yahtzee", "bonus"), [(50, 100), (0, 0)])
def test_a_joker_goes_to_its_own_box_then_a_lower_one_then_any(yahtzee, bonus):
    fours, lower = (4,) * 5, [box for box in LOWER if box != "yahtzee"]
    assert allowed_boxes(fours, card(yahtzee).open_boxes) == ("fours",)
    assert list(allowed_boxes(fours, card(yahtzee, "fours").open_boxes)) == lower
    assert card(yahtzee, "fours").entry("large-straight", fours)[1:] == (40, bonus)
    rest = card(yahtzee, "fours", *lower)
    assert set(allowed_boxes(fours, rest.open_boxes)) == set(UPPER) - {"fours"}
    assert rest.entry("ones", fours)[1:] == (0, bonus)


def test_five_alike_is_no_full_house_unless_it_is_a_joker():
    assert ScoreCard().entry("full-house", (4,) * 5).points == 0


@pytest.mark.parametrize(("upper", "total"), [(62, 62), (63, 98)])
def test_the_upper_bonus_begins_at_63(upper, total):
    assert ScoreCard((Entry("sixes", upper, 0),)).total == total
