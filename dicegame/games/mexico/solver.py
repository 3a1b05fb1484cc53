"""Mexico has no decisions, so its solver only calculates probabilities."""

from collections import Counter
from functools import cache

from ...coach.chances import shares_of_lowest
from ...coach.solver import Outlook, Solver, Tools, average, outcomes
from ...model.state import State, with_item
from .rules import MexicoRounds


def solver(opening: State, tools: Tools) -> Solver:
    return MexicoOdds()


@cache
def winning_chances(lives: tuple[int, ...]) -> Outlook:
    """Returns each seat's chance of winning, at the start of a round with these lives."""
    alive = [seat for seat, left in enumerate(lives) if left]
    if len(alive) == 1:
        return [float(seat in alive) for seat in range(len(lives))]
    return average((after_loss(lives, seat), 1 / len(alive)) for seat in alive)


def after_loss(lives: tuple[int, ...], seat: int) -> Outlook:
    return winning_chances(with_item(lives, seat, lives[seat] - 1))


class MexicoOdds(Solver):
    def expect(self, state: State) -> Outlook:
        assert isinstance(state, MexicoRounds)
        in_hand, landings = state.turns[state.seat], outcomes(state.to_throw, in_order=True)
        ways = Counter(in_hand.land(faces).strength() for faces, _ in landings)
        unthrown = {strength: count / len(landings) for strength, count in ways.items()}
        strengths = [
            unthrown if seat in state.waiting else {state.turns[seat].strength(): 1.0}
            for seat in state.throwing
        ]
        # Tied players are equally likely to lose the tie-break, so they share the risk equally.
        losing = zip(state.throwing, shares_of_lowest(strengths), strict=True)
        lives = tuple(turn.lives for turn in state.turns)
        return average((after_loss(lives, seat), odds) for seat, odds in losing)
