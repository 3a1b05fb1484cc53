"""What a student writes for Mexico, and the answers that the rules give."""

import random

from ...model.moves import ROLL
from ...presenters.exercise import SEED, Case, Exercise, Function, throws
from .rules import GAME, MexicoRounds


def lowest_players(throws: list[list[int]]) -> list[int]:
    state = GAME.start(len(throws), GAME.read_options({}))
    for dice in throws:
        state = state.play(ROLL).land(tuple(dice))
    assert isinstance(state, MexicoRounds)
    return [seat + 1 for seat in state.lowest]


def _cases() -> list[Case]:
    rng, pairs = random.Random(SEED), throws(2)
    return [(rng.choices(pairs, k=players),) for players in GAME.seats for _ in range(300)]


EXERCISE = Exercise(
    (
        Function(
            lowest_players,
            "throws is a list of two to four throws, one for each player, and each throw is a "
            "list of two dice. The first throw is player 1's, the second is player 2's, and so "
            "on. Return a list of the numbers of the players whose dice have the lowest total. It "
            "has more than one number if they tie.",
            [
                ([[3, 2], [6, 4]],),
                ([[6, 6], [2, 1]],),
                ([[1, 4], [5, 5], [3, 2]],),
                ([[3, 3], [5, 1], [2, 4], [4, 2]],),
                ([[4, 5], [2, 6], [6, 1], [1, 3]],),
            ],
            _cases,
        ),
    ),
    sample_seed=1,
)
