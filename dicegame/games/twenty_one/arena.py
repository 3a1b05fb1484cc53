"""Compares Twenty-One strategies. A "standing" is a player's total and passes, as a TURNS index."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product

import numpy as np

from ...coach.coach import Coach
from ...lab.arena import Arena, Numbers, Table, throw
from ...model.dice import FACES
from ...model.moves import PASS, ROLL
from ...model.state import State
from .rules import LIMIT, PASSES, TwentyOne

TURNS = [TwentyOne(total=t, passes=p) for t, p in product(range(LIMIT), range(PASSES + 1))]
START, LOST = TURNS.index(TwentyOne()), len(TURNS)


def _standing(ended: TwentyOne) -> int:
    return LOST if ended.ends_game() else TURNS.index(ended.next_turn())


AFTER_ROLL = np.array([[_standing(t.play(ROLL).land((face,))) for face in FACES] for t in TURNS])
AFTER_PASS = np.array([_standing(t.play(PASS)) if PASS in t.moves() else LOST for t in TURNS])
PROGRESS = np.array([turn.total - turn.passes for turn in TURNS])  # increases with every move


class TwentyOneArena(Arena):
    axes = {"total": LIMIT, "passes": PASSES + 1, "other_total": LIMIT, "other_passes": PASSES + 1}
    threshold = "total"
    stops = (PASS,)

    def _choices(self) -> Table:
        return np.asarray(AFTER_PASS != LOST).reshape(LIMIT, PASSES + 1, 1, 1)

    def _must_roll(self) -> Table:
        return np.array(True)

    def state_at(self, opening: State, position: Sequence[int]) -> State:
        total, passes, other_total, other_passes = position
        ended = TwentyOne(stopped=True, total=other_total, passes=other_passes)
        return replace(opening, turns=(TwentyOne(total=total, passes=passes), ended))

    def expert(self, coach: Coach, alone: bool) -> Table:
        match, table = self.match(2), np.ones(self.shape, bool)
        for position in np.argwhere(self.choices).tolist():
            state = self.state_at(match.opening, position)
            table[tuple(position)] = coach.advise(match, state).best == ROLL
        return table

    def chances(self, firsts: Sequence[Table], seconds: Sequence[Table]) -> Numbers:
        rolls = (_by_standing(firsts)[..., :, None], _by_standing(seconds)[..., None, :])
        # The mover's chance, by [seat, own standing, opponent's]. It is 1 if the opponent has lost.
        wins = np.ones((2, LOST, LOST + 1, len(firsts), len(seconds)))
        progress = PROGRESS[:, None] + PROGRESS
        for level in np.unique(progress)[::-1]:
            own, other = np.nonzero(progress == level)
            for seat in (0, 1):
                rolled = wins[1 - seat][other[:, None], AFTER_ROLL[own]].mean(axis=1)
                passed = wins[1 - seat][other, AFTER_PASS[own]]
                wins[seat][own, other] = 1 - np.where(rolls[seat][own, other], rolled, passed)
        return np.array(wins[0, START, START])

    def play(self, first: Table, second: Table, games: int, rng: np.random.Generator) -> Numbers:
        rolls, shares, seat = _by_standing([first, second]), np.zeros(games), 0
        playing, own, other = np.arange(games), np.full(games, START), np.full(games, START)
        while len(playing):
            rolled = AFTER_ROLL[own, throw(rng, len(own))]
            own = np.where(rolls[own, other, seat], rolled, AFTER_PASS[own])
            alive = own != LOST
            shares[playing[~alive]] = seat
            playing, own, other, seat = playing[alive], other[alive], own[alive], 1 - seat
        return shares


def _by_standing(tables: Sequence[Table]) -> Table:
    return np.stack([table.reshape(LOST, LOST) for table in tables], axis=-1)


arena = TwentyOneArena
