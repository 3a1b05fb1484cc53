"""Simulates Yahtzee between computers, reading the coach's value table directly."""

import random
from functools import cache, lru_cache
from itertools import combinations

from ...coach.sampling import throw_dice
from ...coach.solver import Solver
from ...lab.computers import Engine, Played, pick, pick_weights
from ...model.dice import Dice
from ...model.match import Match
from ...model.state import leaders
from .card import BONUS_AT, ScoreCard, allowed_boxes
from .rules import DICE, THROWS
from .solver import YahtzeeSolver
from .value_table import ROW, UPPER_TOTAL_COUNT, TurnSolver, card_index


class QuickYahtzee:
    """Fills each player's card separately, because the coach ignores rivals in Yahtzee."""

    def __init__(self, match: Match, solver: YahtzeeSolver) -> None:
        self._match, self._solver = match, solver

    def __call__(self, rng: random.Random) -> Played:
        scores = tuple(self._fill_card(player.level, rng) for player in self._match.players)
        return Played(scores, leaders([(score,) for score in scores]))

    def _fill_card(self, level: str | None, rng: random.Random) -> int:
        card = ScoreCard()
        while card.open_boxes:
            keeps, choice = self.keep_values(card), Dice()
            for throw in range(THROWS):
                dice = tuple(sorted(choice + throw_dice(rng, DICE - len(choice))))
                options = self.options(card, dice, keeps[throw] if throw < THROWS - 1 else None)
                values = list(options.values())
                place = values.index(max(values))
                if level != "expert":
                    place = pick(
                        pick_weights(level, values, self._solver.method, self._match.opening),
                        rng,
                    )
                if isinstance(picked := list(options)[place], str):
                    card = card.fill(picked, dice)
                    break
                choice = picked
        return card.total

    def keep_values(self, card: ScoreCard) -> list[list[list[float]]]:
        by_throw = self._solver.solve_turn(card_index(card))
        return [[values[:, 0].tolist() for values in by_size[:DICE]] for by_size in by_throw]

    def options(
        self, card: ScoreCard, dice: Dice, keeps: list[list[float]] | None
    ) -> dict[str | Dice, float]:
        """Returns the expected final score after filling each box, or keeping each set of dice."""
        (boxes, upper), scored = _summary(card)
        options: dict[str | Dice, float] = {}
        for box in allowed_boxes(dice, card.open_boxes):
            _, points, bonus = card.entry(box, dice)
            _, bits, gain = TurnSolver.effect(box, points)
            after = (boxes | bits) * UPPER_TOTAL_COUNT + min(upper + gain, BONUS_AT)
            options[box] = scored + points + bonus + self._solver.table.item(after)
        if keeps:
            for kept in _different_keeps(dice):
                options[kept] = scored + keeps[len(kept)][ROW[kept]]
        return options


@lru_cache(maxsize=1)
def _summary(card: ScoreCard) -> tuple[tuple[int, int], int]:
    return divmod(card_index(card), UPPER_TOTAL_COUNT), card.total - card.upper_bonus


@cache
def _different_keeps(dice: Dice) -> list[Dice]:
    return sorted({kept for size in range(DICE) for kept in combinations(dice, size)}, key=len)


def engine(match: Match, solver: Solver | None) -> Engine | None:
    return QuickYahtzee(match, solver) if isinstance(solver, YahtzeeSolver) else None
