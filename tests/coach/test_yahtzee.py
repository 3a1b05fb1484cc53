"""The Yahtzee table: against an independent solver, and in its cache."""

import random

import numpy as np
import pytest

from dicegame.coach.coach import Coach
from dicegame.games.yahtzee import value_table as yahtzee_table
from dicegame.games.yahtzee.card import BOXES, is_joker
from dicegame.games.yahtzee.rules import SCORE
from dicegame.model.dice import faces_at
from dicegame.model.moves import kept_places, move_arguments, verb
from dicegame.storage.cache import DiskCache

from ..support.games import new, play_out
from ..support.sweeps import sampled


def positions(games):
    """From random play. Some of the games have loaded dice, which bring on jokers."""
    for seed in range(games):
        chooser = random.Random(seed)
        faces = [1, 2, 3, 4, 5, 6] + [chooser.randint(1, 6)] * 30 * (seed % 2)
        match = play_out(new("yahtzee", 1, dice=chooser.choices(faces, k=200)), seed)
        yield from ((match, step.before) for step in match.steps if step.before.turn.throws)


def test_every_move_has_the_value_that_the_peer_gives_it(coach):
    peer = pytest.importorskip("yatzy_solver")
    variant = peer.Variant("american+forced-joker")
    solver, box_name = peer.Solver.build(variant), dict(zip(BOXES, variant.categories, strict=True))
    games, checked, jokers = sampled(16, 100), 0, 0
    for match, state in positions(games):
        card = state.turn.card
        filled = ",".join(box_name[box] for box in BOXES if box in card.filled) or "-"
        situation = (
            f"dice {' '.join(map(str, sorted(state.dice)))} | rolls {3 - state.turn.throws}"
            f" | upper {min(card.upper_total, 63)} | filled {filled}"
        )
        if "yahtzee" in card.filled:
            situation += f" | five_of_a_kind {card.filled['yahtzee']}"
        theirs = dict(solver.option_values(situation))
        for move, value in coach.advise(match, state).values.items():
            kept = " ".join(map(str, sorted(faces_at(state.dice, kept_places(move))))) or "-"
            name = (
                f"score {box_name[move_arguments(move)[0]]}"
                if verb(move) == SCORE
                else f"keep {kept}"
            )
            assert abs(value - card.total - theirs[name]) < 1e-3, (situation, move)
        checked += 1
        jokers += is_joker(state.dice, card.open_boxes)
    assert checked > 30 * games and jokers > 2 * games


def test_only_reachable_cards_are_solved():
    assert len(yahtzee_table.reachable_cards()) == 536_448


@pytest.fixture
def builds(monkeypatch):
    """A count of the table's builds, which here take no time."""
    made = []

    def build(turns, budget):
        made.append(np.full(yahtzee_table.CARDS + yahtzee_table.UPPER_TOTAL_COUNT, 7, np.float32))
        return made[-1]

    monkeypatch.setattr(yahtzee_table, "build_table", build)
    return made


def opening_value():
    return Coach(DiskCache()).advise(new("yahtzee", 1)).values["roll"]


def test_the_table_is_cached_and_a_damaged_cache_costs_one_rebuild(builds, home):
    assert (opening_value(), opening_value(), len(builds)) == (7, 7, 1)
    (file,) = (home / "cache").iterdir()
    data = file.read_bytes()
    file.write_bytes(data[:500] + bytes([data[500] ^ 1]) + data[501:])
    assert (opening_value(), opening_value(), len(builds)) == (7, 7, 2)


def test_an_unwritable_cache_costs_a_rebuild_each_time(builds, home):
    home.write_text("a file where the folder should be")
    assert (opening_value(), opening_value(), len(builds)) == (7, 7, 2)
