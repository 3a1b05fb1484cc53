"""The rules of a class's game, its lesson and its names."""

from fractions import Fraction
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicegame.model.catalogue import find_game
from dicegame.model.dice_source import DiceSource
from dicegame.model.errors import Refused
from dicegame.model.match import Match
from dicegame.model.players import Player
from dicegame.together.game import ClassGame, class_games
from dicegame.together.lesson import (
    best_play,
    best_stops,
    gains_and_losses,
    played_best,
    risked_more,
    usual_stop,
    worth,
)
from dicegame.together.names import names_typed, short_names

from .playing import plan, played


@settings(max_examples=40)
@given(
    st.sampled_from(["pig", "over-12"]),
    st.integers(0, 10**6),
    st.lists(st.integers(1, 30), min_size=3, max_size=3),
)
def test_each_student_scores_what_a_solo_game_would_on_the_same_dice(key, seed, stops):
    game = played(stops, key=key, seed=seed)
    thrown = tuple(die for each in game.rounds for die in each.dice)
    assert thrown == DiceSource(seed).take(0, len(thrown))
    for student, stop in enumerate(stops):
        scores = []
        for each in game.rounds:
            solo = Match(find_game(key), [Player("A")], DiceSource(None, each.dice), {})
            while not solo.over:
                solo.play("stay" if solo.state.turns[0].points >= stop else "roll")
            scores.append(solo.state.turns[0].score())
        assert [each.points(student) for each in game.rounds] == scores
        assert game.totals()[student] == sum(scores)


def test_a_student_can_stand_again_only_before_the_next_throw():
    game = ClassGame(plan(dice=(4, 5)))
    with pytest.raises(Refused, match="Roll first"):
        game.tap(0)
    game.roll()
    for student in (0, 1, 1):
        game.tap(student)
    game.roll()
    with pytest.raises(Refused, match="before the last throw"):
        game.tap(0)
    assert game.round.standing == [1, 2] and not game.can_undo


def test_exactly_twelve_pays_those_standing_and_ends_the_round():
    game = played([6, 99, 99], key="over-12", dice=(6, 6), rounds=1)
    assert game.totals() == [6, 12, 12]
    with pytest.raises(Refused, match="over"):
        game.roll()


@pytest.mark.parametrize("count", [1, 61])
def test_a_class_has_2_to_60_names(count):
    with pytest.raises(Refused, match=f"2 to 60 players, not {count}"):
        ClassGame(plan(names=map(str, range(count))))


@pytest.mark.parametrize("listing", class_games(), ids=lambda listing: listing.key)
def test_what_a_stop_is_worth_agrees_with_plain_arithmetic(listing):
    @cache
    def value(stop, total=0):
        if listing.key == "over-12" and total > 12:
            return 0
        if total >= stop:
            return total
        faces = range(2 if listing.key == "pig" else 1, 7)
        return sum(value(stop, total + face) for face in faces) / Fraction(6)

    for stop in range(2, 13):
        assert worth(listing, stop) == pytest.approx(float(value(stop)))
    assert best_stops(listing) == {"pig": [20, 21], "over-12": [8]}[listing.key]


def test_a_bold_student_does_not_look_careful_for_having_bust():
    game = ClassGame(plan(dice=(5, 1, 6, 6, 6, 1, 6, 6, 6, 6, 1, 1), rounds=4))
    for sitters in ([[0, 1], []], [[1], [], [], []], [[1], [], [], [], []], [[]]):
        if game.round.is_over:
            game.next_round()
        for students in sitters:
            game.roll()
            game.seat(students)
    assert [usual_stop(game, student) for student in range(3)] == [5, 6, None]
    assert [risked_more(game, student) for student in range(3)] == [True, False, False]


def test_a_high_stop_is_best_play_if_the_dice_jumped_there():
    game = played([6, 8, 12], key="over-12", dice=(6, 5, 4, 6, 1, 6), rounds=2)
    assert [played_best(game, student) for student in range(3)] == [False, True, False]
    assert gains_and_losses(game.plan.listing, 8) == ([1, 2, 3, 4], [8, 8])
    assert gains_and_losses(find_game("pig"), 20) == ([2, 3, 4, 5, 6], [20])


def test_best_play_throws_on_if_the_class_sat_first_and_stops_if_it_did_not():
    first, second = best_play(played([6, 6, 6], dice=(6, 6, 6, 5, 1), rounds=2))
    assert (first.best.dice, first.points) == ((6, 6, 6, 5), 23)
    assert (second.best.dice, second.points) == ((6, 6, 5, 1), 0)
    (only,) = best_play(played([6, 6, 99], dice=(5, 5, 5, 5, 1), rounds=1))
    assert (only.played.dice, only.points) == ((5, 5, 5, 5, 1), 20)


def test_short_names_tell_everyone_apart():
    names = ["Ash, Ann", "Ann Archer", "Bob Birch", "Cy", "Cy Cole", "Team 1", "Team 12"]
    names += ["Lee, Di", "Lee, Di (2)"]
    expected = ["Ann As", "Ann Ar", "Bob", "Cy", "Cy C", "Team 1", "Team 12", "Di (1)", "Di (2)"]
    assert short_names(names) == expected
    assert short_names(["Mary Jane", "Jo", "Al"]) == ["Mary Jane", "Jo", "Al"]


@given(st.lists(st.text("ab, (2)", max_size=8), min_size=2, max_size=8))
def test_any_names_get_labels_that_are_not_empty(names):
    assert all(short_names(ClassGame(plan(names=names)).names))


def test_names_are_typed_with_commas_or_pasted_as_a_column():
    assert names_typed(" Ann,Bob  Birch; ,Cy,") == ("Ann", "Bob Birch", "Cy")
    assert names_typed("Ash, Ann\r\nBirch, Bob\r\n") == ("Ash, Ann", "Birch, Bob")
