"""Spider has no decisions, so its solver only calculates probabilities."""

from functools import cache
from typing import cast

from ...coach.chances import Odds, shares_of_lowest
from ...coach.solver import SCORE, Outlook, Solver, Tools, usual_method
from ...model.dice import FACES, IN_HAND
from ...model.state import State
from .rules import Spider, SpiderTurn

MAX_THROWS = 200  # a spider takes longer about once in 10**12 times


def solver(opening: State, tools: Tools) -> Solver:
    return SpiderOdds(opening)


@cache
def throws_to_finish(spider: Spider) -> list[float]:
    """Returns a list whose item n is the chance of needing exactly n more throws."""
    if spider.complete:
        return [1.0] + [0.0] * MAX_THROWS
    grown = [throws_to_finish(spider.after(f)) for f in FACES if spider.after(f) != spider]
    misses, odds = len(FACES) - len(grown), [0.0]
    for throws in range(MAX_THROWS):
        odds.append((misses * odds[-1] + sum(then[throws] for then in grown)) / len(FACES))
    return odds


def final_scores(turn: SpiderTurn) -> Odds:
    if IN_HAND in turn.dice:
        return dict(enumerate(throws_to_finish(turn.before), start=turn.earlier_throws))
    return dict(enumerate(throws_to_finish(turn.spider()), start=turn.score()))


class SpiderOdds(Solver):
    def __init__(self, opening: State) -> None:
        self.method = usual_method(opening)

    def expect(self, state: State) -> Outlook:
        finals = list(map(final_scores, cast("tuple[SpiderTurn, ...]", state.turns)))
        if self.method.measure == SCORE:
            return [sum(throws * odds for throws, odds in finals[0].items())]
        return shares_of_lowest(finals)
