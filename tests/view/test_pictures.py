"""Each game's own colour and picture."""

import pytest

from dicegame.games import NUMBERED_KEYS
from dicegame.model.assignment import Assignment
from dicegame.model.catalogue import find_game
from dicegame.view.layout import sheet_for
from dicegame.view.screens.page import Page
from dicegame.view.screens.table import draw_table
from dicegame.view.screens.table_view import TableView
from dicegame.view.shapes import Face, Figure, Label, Strip

from ..support.games import new, play_out
from .layout import cut_short, faults


def shapes(match, kind, sheet=None, **view):
    draw_table(page := Page(sheet), TableView(match, **view))
    return [shape for shape in page.shapes if isinstance(shape, kind)]


def texts(match, **view):
    return [label.text for label in shapes(match, Label, **view)]


def drawn(match, name, **view):
    figures = shapes(match, Figure, **view)
    return [figure.arguments for figure in figures if figure.draw.__name__ == name]


def assigned(match):
    match.assignment = Assignment(match.listing, match.options)
    return match


def test_each_of_the_sixteen_has_a_colour_and_a_picture_of_its_own():
    assert len({find_game(key).colour for key in NUMBERED_KEYS}) == len(NUMBERED_KEYS) == 16
    assert all(find_game(key).part("picture") for key in NUMBERED_KEYS)


@pytest.mark.parametrize("key", NUMBERED_KEYS)
@pytest.mark.parametrize("size", [(1120, 640), (1024, 768)])
def test_the_dice_are_large_at_every_move(key, size):
    match = play_out(new(key, find_game(key).game.seats[-1], 2), 2, most=16)
    for moves in range(1, len(match.steps)):
        so_far = match.as_of(moves)
        faces = shapes(so_far, Face, sheet_for(*size), shows_last_turn=not so_far.state.turn.begun)
        large = [face for face in faces if face.rect.w >= 100]
        turn = so_far.state.turns[so_far.state.latest]
        on_table = len(turn.just_thrown if key == "zilch" else turn.dice)
        assert len(large) >= on_table


@pytest.mark.parametrize("key", NUMBERED_KEYS)
def test_the_last_move_is_shown_clearly_before_the_result(key):
    for seed in range(3):
        draw_table(
            page := Page(), TableView(play_out(new(key, 2, seed), seed), shows_last_turn=True)
        )
        page.regions.clear()  # one covers the whole table, to skip the wait
        assert faults(page.screen()) + cut_short(page.screen()) == []


def test_twenty_one_shows_the_faces_that_would_lose():
    match = new("twenty-one", dice=[6, 1, 6, 1, 5, 1], moves=["roll"] * 6)
    assert [text for text in texts(match) if text in ("Safe", "Bust")] == ["Safe"] * 3 + [
        "Bust"
    ] * 3
    assert len(drawn(match, "flame")) == 1 and not drawn(match.as_of(4), "flame")


def test_the_ship_gets_its_sails_and_then_its_crew():
    match = new("ship-dice", dice=[2, 6, 3, 3, 4, 5, 1, 2, 2, 2, 2], moves=["roll"] * 2)
    stages = [drawn(match.as_of(moves), "voyage", shows_last_turn=moves == 2) for moves in range(3)]
    assert stages == [[(False, False)], [(True, False)], [(True, True)]]


def test_a_rose_has_a_petal_for_each_pip_around_its_centre():
    match = new("petals", dice=[5, 4, 3], moves=["roll"])
    assert [len(petals) for (petals,) in drawn(match, "rose")] == [4, 2]


def test_the_spider_and_its_big_number_show_progress():
    match = new("spider", 1, dice=[6, 3, 1, 2], moves=["roll"] * 4)
    assert drawn(match, "spider")[0][1] == (True, 1, 1)
    assert (
        max(shapes(match, Label, shows_last_turn=True), key=lambda label: label.size).text == "3/9"
    )


def test_zilchs_tray_keeps_the_dice_of_the_whole_turn():
    dice = [1, 1, 1, 5, 5, 5, 5, 2, 3, 4, 6, 6, 1, 2, 3, 4, 6]
    match = new("zilch", dice=dice, moves=["roll", "keep a b c d e f", "keep a"])
    assert (1, 1, 1, 5, 5, 5, 5) in [strip.numbers for strip in shapes(match, Strip)]


def test_the_yahtzee_card_has_the_dice_behind_each_box():
    match = new("yahtzee", dice=[6, 2, 6, 2, 6], moves=["roll", "score full-house"])
    assert [strip.numbers for strip in shapes(match, Strip)] == [(2, 2, 6, 6, 6)]
    assert any(text.startswith("Round 1 of 13") for text in texts(match))


@pytest.mark.parametrize(
    ("key", "dice", "counter"),
    [
        ("bunco", [1] * 6, "Wants"),
        ("zilch", [1, 2, 3, 4, 6, 6], "Set aside"),
        ("pig", [4], ("banked", "at risk")),
    ],
)
def test_at_a_change_of_turn_the_counters_bear_their_owners_badge(key, dice, counter):
    match = new(key, dice=dice, moves=["roll", "stay"])
    for shows_last_turn, owner in ((True, "A"), (False, "B")):
        told = texts(match, shows_last_turn=shows_last_turn)
        place = next(n for n, text in enumerate(told) if text.startswith(counter))
        assert told[place - 1] == owner


@pytest.mark.parametrize("seed", [7, 24])  # the second has too many rounds for a row each
def test_every_throw_of_mexico_for_four_is_on_its_result_with_its_total(seed):
    match = assigned(play_out(new("mexico", 4, seed)))
    throws = [strip for strip in shapes(match, Strip) if strip.rect.x > 780]
    assert sorted(s.numbers for s in throws) == sorted(step.after.dice for step in match.steps)
    totals = {(round(label.y), label.text) for label in shapes(match, Label)}
    assert all((round(strip.rect.cy), str(sum(strip.numbers))) in totals for strip in throws)


@pytest.mark.parametrize("key", [key for key in NUMBERED_KEYS if key != "yahtzee"])
def test_the_history_steps_back_in_play_and_is_whole_on_the_result(key):
    match = play_out(new(key, find_game(key).game.seats[-1], 5), 5)
    throws = sum(bool(step.thrown) or step.move == "pass" for step in match.steps)
    assert sum(strip.rect.x > 780 for strip in shapes(assigned(match.as_of()), Strip)) == throws
    strips = [strip for strip in shapes(match, Strip) if strip.rect.x > 780]
    assert len(strips) in (0, throws) and all(strip.rect.h >= 22 for strip in strips)
    assert not {"Every throw", "#"} & set(texts(match.as_of(len(match.steps) - 1)))


def test_a_die_of_midnight_stays_under_the_pointer_when_it_is_held():
    match = new("midnight", dice=[1, 4, 6, 6, 2, 2], moves=["roll"])
    loose, held = (shapes(match, Face, picks=frozenset(picks)) for picks in ([], [0]))
    assert [die.rect.cx for die in held if die.rect.w > 60] == pytest.approx(
        [die.rect.cx for die in loose if die.rect.w > 60]
    )
