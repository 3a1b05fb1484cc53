"""The base class and helpers for solvers. A solver only has to implement `expect`."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations_with_replacement, product
from math import comb, factorial, prod
from typing import NamedTuple

from ..model.dice import FACES, Dice
from ..model.moves import STAY, Move, Moves
from ..model.state import State
from .budget import Budget, NoOdds
from .caches import LRUCache, TableCache

WIN, SCORE = "win", "score"
TOLERANCE = {WIN: 1e-6, SCORE: 1e-3}
ROUNDING = 1e-12  # values this close differ only by floating-point error

Outlook = Sequence[float]  # a value for each seat


class Tools(NamedTuple):
    """The resources that the coach passes to every solver."""

    budget: Budget
    tables: TableCache
    shared: LRUCache  # results that solvers share, such as the 2-player and 3-player solvers
    checks: int  # how many moves of random play test a solver's assumptions


class Method(NamedTuple):
    """What a solver's values mean."""

    measure: str = WIN
    lowest_wins: bool = False  # a lower `score` value is better
    rule_of_thumb: str = ""  # the rule's name, if the values only rank the moves
    no_odds: str = ""  # why there are no values at all
    mistake_scale: float = 1.0  # scales the loss that weaker computer players treat as small

    @property
    def exact(self) -> bool:
        return not self.rule_of_thumb and not self.no_odds

    def first_best(self, values: Sequence[float]) -> int:
        best = min(values) if self.lowest_wins else max(values)
        return next(index for index, value in enumerate(values) if abs(value - best) <= ROUNDING)


def usual_method(opening: State) -> Method:
    """Returns the default method: the chance to win or, in a solo game, the expected score."""
    if len(opening.turns) > 1:
        return Method(WIN)
    return Method(SCORE, opening.turn.lowest_wins)


def require_score(score: int | None) -> int:
    if score is None:
        raise NoOdds("it can end with no score, so there is no average")
    return score


class Solver(ABC):
    method = Method()

    @abstractmethod
    def expect(self, state: State) -> Outlook:
        """Returns each seat's value while dice are in hand, assuming best play from here."""

    def outlook(self, state: State) -> Outlook:
        """Returns each seat's value in any state."""
        if state.to_throw:
            return self.expect(state)
        if not (moves := state.moves()):
            return self.final(state)
        seat = state.seat
        outlooks = [self.outlook(state.play(move)) for move in stay_first(moves)]
        return outlooks[self.method.first_best([outlook[seat] for outlook in outlooks])]

    def final(self, state: State) -> Outlook:
        scores = state.scores()
        if self.method.measure == SCORE:
            return list(map(require_score, scores))
        sharing = state.winners() or range(len(scores))
        return [(seat in sharing) / len(sharing) for seat in range(len(scores))]

    def values(self, state: State) -> dict[Move, float]:
        """Returns the value of every legal move to the current player."""
        moves = stay_first(state.moves())
        return {move: float(self.outlook(state.play(move))[state.seat]) for move in moves}

    def needless_risks(self, state: State) -> Moves:
        """Returns the moves that are worse only against an opponent who makes mistakes."""
        return ()


@cache
def stay_first(moves: Moves) -> Moves:
    """Returns the moves with STAY first. Ties go to the first move, so a sure winner stops."""
    return tuple(sorted(moves, key=lambda move: move != STAY))


def outcome_count(count: int, in_order: bool) -> int:
    """Returns the length of `outcomes`, so that the budget can be checked before calling it."""
    return len(FACES) ** count if in_order else comb(count + len(FACES) - 1, count)


@cache
def outcomes(count: int, in_order: bool = False) -> tuple[tuple[Dice, float], ...]:
    """Returns every way that `count` dice can land, with its chance."""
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
