"""Twenty-One: two players, one die, three passes each. Reach 21 and you lose."""

from __future__ import annotations

from dataclasses import dataclass, replace

from ...model.game import Game, Options
from ...model.moves import PASS, ROLL, Move, Moves
from ...model.state import State, in_rounds
from ...model.turn import Turn

LIMIT = 21
PASSES = 3


@dataclass(frozen=True)
class TwentyOne(Turn):
    """Roll one die and add it to your total, or spend a pass."""

    total: int = 0  # before this turn
    passes: int = PASSES

    dice_count = 1
    # Whoever has reached 21 has the higher total, so the other player wins.
    lowest_wins = True

    def opening_moves(self) -> Moves:
        return (ROLL, PASS) if self.passes > 0 else (ROLL,)

    def play(self, move: Move) -> TwentyOne:
        if move == PASS:
            return replace(self, passes=self.passes - 1, stopped=True)
        return super().play(move)

    def score(self) -> int:
        return self.total + sum(self.dice)

    def ends_game(self) -> bool:
        return self.score() >= LIMIT

    def next_turn(self) -> TwentyOne:
        return TwentyOne(total=self.score(), passes=self.passes)


def start(players: int, options: Options) -> State:
    return in_rounds([TwentyOne()] * players)


GAME = Game(start, verbs=(ROLL, PASS), seats=range(2, 3), plays_forced_moves=True)
