"""Spider and Mexico leave nothing to decide, but their odds can still be worked out."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache

from ..model.dice import FACES
from ..model.game import State, with_item
from ..model.games.mexico import Mexico
from ..model.games.spider import Race, Spider
from .solver import SCORE, Outlook, Solver, average, outcomes

Odds = Mapping[int, float]

MOST_THROWS = 200  # a spider takes longer about once in 10**12 times


def shares_of_lowest(results: Sequence[Odds]) -> list[float]:
    """Each one's chance of being lowest, ties shared, when the results are independent."""
    shares = [0.0] * len(results)
    higher = [1.0] * len(results)
    for value in sorted({value for odds in results for value in odds}):
        equal = [odds.get(value, 0.0) for odds in results]
        higher = [chance - now for chance, now in zip(higher, equal, strict=True)]
        for index, chance in enumerate(equal):
            tied_with = [chance]  # item n: nobody is lower, and n others are equal
            for other in range(len(results)):
                if other != index:
                    pairs = zip([*tied_with, 0.0], [0.0, *tied_with], strict=True)
                    tied_with = [same * higher[other] + more * equal[other] for same, more in pairs]
            shares[index] += sum(odds / count for count, odds in enumerate(tied_with, start=1))
    return shares


@cache
def throws_to_finish(spider: Spider) -> list[float]:
    """Item n is the chance of needing exactly n more throws."""
    if spider.complete:
        return [1.0] + [0.0] * MOST_THROWS
    grown = [throws_to_finish(spider.after(f)) for f in FACES if spider.after(f) != spider]
    misses, odds = len(FACES) - len(grown), [0.0]
    for throws in range(MOST_THROWS):
        odds.append((misses * odds[-1] + sum(then[throws] for then in grown)) / len(FACES))
    return odds


class SpiderOdds(Solver):
    def __init__(self, players: int) -> None:
        if players == 1:
            self.measure, self.lowest_wins = SCORE, True

    def expect(self, state: State) -> Outlook:
        assert isinstance(state, Race)
        finals = [
            dict(enumerate(throws_to_finish(spider), start=throws))
            for spider, throws in zip(state.spiders, state.throws, strict=True)
        ]
        if self.measure == SCORE:
            return [sum(throws * odds for throws, odds in finals[0].items())]
        return shares_of_lowest(finals)


@cache
def survival(lives: tuple[int, ...]) -> Outlook:
    """Each seat's chance of winning between rounds, when any of the living may be next to lose."""
    alive = [seat for seat, left in enumerate(lives) if left]
    if len(alive) == 1:
        return [float(seat in alive) for seat in range(len(lives))]
    return average((after_loss(lives, seat), 1 / len(alive)) for seat in alive)


def after_loss(lives: tuple[int, ...], seat: int) -> Outlook:
    return survival(with_item(lives, seat, lives[seat] - 1))


class MexicoOdds(Solver):
    def expect(self, state: State) -> Outlook:
        assert isinstance(state, Mexico)
        counts = Counter(state.rank(dice) for dice, _ in outcomes(2, in_order=True))
        unthrown = {rank: count / counts.total() for rank, count in counts.items()}
        ranks = {seat: {state.rank(dice): 1.0} for seat, dice in state.throws}
        ranks |= dict.fromkeys(state.waiting, unthrown)
        # A tie-break treats those in it alike, so it is the same as sharing the loss.
        losing = zip(ranks, shares_of_lowest(list(ranks.values())), strict=True)
        return average((after_loss(state.lives, seat), odds) for seat, odds in losing)
