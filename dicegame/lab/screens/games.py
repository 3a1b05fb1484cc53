"""The games on the Strategies, Build and Best play tabs."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import NamedTuple

from ...model.catalogue import find_game
from ..arena import Arena, arena_for
from ..recipes import OneTurnRecipe, RaceRecipe, Recipe, ThresholdRecipe


class LabGame(NamedTuple):
    title: str
    key: str
    rules: tuple[tuple[str, int], ...]
    thresholds: range
    start: int  # the slider's first value, chosen so as not to give away the best
    rival: int  # the opponent's first threshold, on Strategies
    to_beat: int  # the opponent's threshold, on Build
    make_recipe: Callable[[Arena, range, int], Recipe]

    @property
    def arena(self) -> Arena:
        return _arena(self.key, self.rules)

    @property
    def recipe(self) -> Recipe:
        return self.make_recipe(self.arena, self.thresholds, self.start)

    def stop_at(self, threshold: int) -> str:
        return f"{self.arena.stops[0].capitalize()} at {threshold}"


@cache
def _arena(key: str, rules: tuple[tuple[str, int], ...]) -> Arena:
    return arena_for(find_game(key), dict(rules))


TWENTY_ONE = LabGame("Twenty-One", "twenty-one", (), range(22), 18, 19, 17, ThresholdRecipe)
OVER_12 = LabGame("Over 12", "over-12", (), range(1, 13), 7, 7, 9, OneTurnRecipe)
PIG_TURN = LabGame("Pig, one turn", "pig", (), range(2, 51), 10, 30, 20, OneTurnRecipe)
PIG_RACE = LabGame(
    "Pig, race to 100", "pig", (("target", 100),), range(2, 51), 10, 15, 25, RaceRecipe
)
LAB_GAMES: Mapping[str, LabGame] = {
    game.title: game for game in (TWENTY_ONE, OVER_12, PIG_TURN, PIG_RACE)
}
