"""Twenty-One is small enough to visit every pair of totals and passes."""

from functools import cache
from statistics import fmean
from typing import cast

from ...coach.solver import Method, Outlook, Solver, Tools
from ...model.dice import FACES, IN_HAND
from ...model.moves import PASS, ROLL, Move, Moves
from ...model.state import State
from .rules import TwentyOne


def solver(opening: State, tools: Tools) -> Solver:
    return TwentyOneSolver()


@cache
def next_turns(turn: TwentyOne) -> list[TwentyOne | None]:
    """Returns the player's next turn for each outcome of the move just made, or None for a loss."""
    ends = [turn.land((face,)) for face in FACES] if IN_HAND in turn.dice else [turn]
    return [None if end.ends_game() else end.next_turn() for end in ends]


@cache
def after_each_move(turn: TwentyOne) -> list[TwentyOne]:
    return [turn.play(move) for move in turn.moves()]


class TwentyOneSolver(Solver):
    method = Method(mistake_scale=3.0)  # a move is either as good as the best or much worse

    def __init__(self) -> None:
        self._cache: dict[tuple[TwentyOne, TwentyOne], float] = {}

    def _before_moving(self, own: TwentyOne, other: TwentyOne) -> float:
        """Returns the chance of winning for the player whose turn is about to begin."""
        if (chance := self._cache.get((own, other))) is None:
            chances = [self._after_moving(moved, other) for moved in after_each_move(own)]
            chance = self._cache[own, other] = max(chances)
        return chance

    def _after_moving(self, own: TwentyOne, other: TwentyOne) -> float:
        return fmean([1 - self._before_moving(other, t) if t else 0 for t in next_turns(own)])

    def outlook(self, state: State) -> Outlook:
        return self.expect(state) if state.waiting else self.final(state)

    def expect(self, state: State) -> Outlook:
        own = cast("TwentyOne", state.turn)
        other = cast("TwentyOne", state.turns[1 - state.seat]).next_turn()
        chance = (self._after_moving if own.begun else self._before_moving)(own, other)
        return [1 - chance, chance] if state.seat else [chance, 1 - chance]

    def needless_risks(self, state: State) -> Moves:
        """Returns (ROLL,) if a roll could lose: a pass is never worse, and the rival may err."""
        return (
            (ROLL,) if PASS in state.moves() and None in next_turns(state.turn.play(ROLL)) else ()
        )

    def values(self, state: State) -> dict[Move, float]:
        """Lists PASS first if rolling is a needless risk, as the first of equal moves is played."""
        values = super().values(state)
        return {PASS: values[PASS], **values} if self.needless_risks(state) else values
