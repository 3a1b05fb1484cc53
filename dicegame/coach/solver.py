"""What every solver shares. A solver need only say what a throw under way is worth."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import combinations_with_replacement, product
from math import factorial, prod
from typing import Protocol

from ..model.dice import FACES, Dice
from ..model.game import State
from ..model.moves import STAY, Move, Moves

WIN, SCORE = "win", "score"
TOLERANCE = {WIN: 1e-6, SCORE: 1e-3}
ROUNDING = 1e-12  # values this close differ only by floating-point error

Outlook = Sequence[float]  # a value for each seat
Progress = Callable[[float], None]


class Shelf(Protocol):
    """Somewhere to keep a table from one run to the next. It may forget."""

    def load(self, name: str) -> bytes | None: ...
    def store(self, name: str, data: bytes) -> None: ...


class Solver(ABC):
    measure = WIN
    goal = "to win"  # what a `win` value is the chance of
    lowest_wins = False  # a lower `score` value is better
    rule_of_thumb = ""  # named by a solver whose values are not exact
    close_call = 1.0  # scales what the weaker computers think a small difference

    @abstractmethod
    def expect(self, state: State) -> Outlook:
        """Each seat's value while dice are in hand, if all play their best from here."""

    def outlook(self, state: State) -> Outlook:
        """Each seat's value in any state."""
        if state.to_throw:
            return self.expect(state)
        if not (moves := state.moves()):
            return self.final(state)
        seat = state.seat
        outlooks = [self.outlook(state.play(move)) for move in stay_first(moves)]
        return outlooks[self.first_best([outlook[seat] for outlook in outlooks])]

    def final(self, state: State) -> Outlook:
        scores = state.scores()
        if self.measure == SCORE:
            return [score or 0 for score in scores]
        sharing = state.winners() or range(len(scores))
        return [(seat in sharing) / len(sharing) for seat in range(len(scores))]

    def values(self, state: State) -> dict[Move, float]:
        """The mover's value of every legal move."""
        moves = stay_first(state.moves())
        return {move: float(self.outlook(state.play(move))[state.seat]) for move in moves}

    def first_best(self, values: Sequence[float]) -> int:
        best = min(values) if self.lowest_wins else max(values)
        return next(index for index, value in enumerate(values) if abs(value - best) <= ROUNDING)


@cache
def stay_first(moves: Moves) -> Moves:
    """Of equal moves the first is played, and a player who has already won should stop."""
    return tuple(sorted(moves, key=lambda move: move != STAY))


@cache
def outcomes(count: int, in_order: bool = False) -> tuple[tuple[Dice, float], ...]:
    """Every way that `count` dice can land, with its chance."""
    total = len(FACES) ** count
    if in_order:
        return tuple((faces, 1 / total) for faces in product(FACES, repeat=count))
    return tuple(
        (faces, factorial(count) / prod(map(factorial, Counter(faces).values())) / total)
        for faces in combinations_with_replacement(FACES, count)
    )


def average(weighted: Iterable[tuple[Outlook, float]]) -> Outlook:
    columns = zip(*([value * odds for value in values] for values, odds in weighted), strict=True)
    return [sum(column) for column in columns]
