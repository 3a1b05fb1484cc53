"""Strategies that need no code: a few numbers, which make both a table and a plain sentence."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from .arena import Arena, Table
from .strategy import Strategy, from_table

Choices = Mapping[str, int]  # a value for each of a recipe's settings, by name

BIG_GAP = 10  # in a race, a player this many points from the other is ahead or behind
CHANGES = range(-20, 21)  # what can be added to the usual number, when ahead or behind
LOWEST_HOLD = 2  # the fewest points that a turn can hold


class Setting(NamedTuple):
    name: str
    values: range
    start: int


class Recipe(ABC):
    settings: tuple[Setting, ...]

    def __init__(self, arena: Arena) -> None:
        self.arena, self.stop = arena, arena.stops[0]

    def strategy(self, choices: Choices) -> Strategy:
        return from_table(self.arena, self.summary(choices), self.rolls(choices))

    @abstractmethod
    def rolls(self, choices: Choices) -> Table: ...

    @abstractmethod
    def labels(self, choices: Choices) -> list[str]:
        """Returns the words above each setting's slider."""

    @abstractmethod
    def sentence(self, choices: Choices) -> str: ...

    @abstractmethod
    def summary(self, choices: Choices) -> str:
        """Returns a name short enough for a row of a list."""


class ThresholdRecipe(Recipe):
    """For a game in which a threshold already plays as well as Expert."""

    def __init__(self, arena: Arena, values: range, start: int) -> None:
        super().__init__(arena)
        self.settings = (Setting("usual", values, start),)

    def labels(self, choices: Choices) -> list[str]:
        return [self.summary(choices)]

    def rolls(self, choices: Choices) -> Table:
        return self.arena.values_of(self.arena.threshold) < choices["usual"]

    def sentence(self, choices: Choices) -> str:
        return f"Roll until I have {choices['usual']} or more, and then {self.stop} whenever I can."

    def summary(self, choices: Choices) -> str:
        return f"{self.stop.capitalize()} at {choices['usual']}"


class OneTurnRecipe(Recipe):
    """For a game of one turn each, in which the second player knows the score to beat."""

    def __init__(self, arena: Arena, values: range, start: int) -> None:
        super().__init__(arena)
        never = values[-1] + 1
        self.settings = (
            Setting("usual", values, start),
            Setting("lead", range(1, 11), 3),
            Setting("tie", range(values[0], never + 1), never),
        )

    def labels(self, choices: Choices) -> list[str]:
        return [
            f"Going first: {self.stop} at {choices['usual']}",
            f"Going second: lead by {choices['lead']}",
            f"Take a tie from {choices['tie']} up"
            if self._takes_ties(choices)
            else "Never take a tie",
        ]

    def _takes_ties(self, choices: Choices) -> bool:
        return choices["tie"] != self.settings[-1].start

    def rolls(self, choices: Choices) -> Table:
        first, other, own = map(
            self.arena.values_of, ("first", "other_score", self.arena.threshold)
        )
        takes_tie = (own == other) & (own >= choices["tie"]) & self._takes_ties(choices)
        chases = (own < other + choices["lead"]) & ~takes_tie
        return np.where(first == 1, own < choices["usual"], chases)

    def sentence(self, choices: Choices) -> str:
        tie = f", or we are tied at {choices['tie']} or more" * self._takes_ties(choices)
        return (
            f"Going first, {self.stop} at {choices['usual']}. "
            f"Going second, roll until I lead by {choices['lead']}{tie}."
        )

    def summary(self, choices: Choices) -> str:
        tie = f", tie from {choices['tie']}" * self._takes_ties(choices)
        return f"{self.stop.capitalize()} at {choices['usual']}, lead by {choices['lead']}{tie}"


class RaceRecipe(Recipe):
    """For a race to a target, in which both banks matter."""

    def __init__(self, arena: Arena, values: range, start: int) -> None:
        super().__init__(arena)
        self._target = target = arena.axes["score"]
        self.settings = (
            Setting("usual", values, start),
            Setting("behind", CHANGES, 0),
            Setting("ahead", CHANGES, 0),
            Setting("dash", range(target // 2, target + 1), target),
        )

    def labels(self, choices: Choices) -> list[str]:
        usual, behind, ahead = self._holds(choices)
        dash = f" if they have {choices['dash']}" if choices["dash"] < self._target else ": never"
        return [
            f"Hold at {usual}",
            f"If behind, hold at {behind}",
            f"If ahead, hold at {ahead}",
            f"Go for the win{dash}",
        ]

    def _holds(self, choices: Choices) -> tuple[int, int, int]:
        """Returns where the strategy holds: usually, when behind and when ahead."""
        usual = choices["usual"]
        behind, ahead = (max(LOWEST_HOLD, usual + choices[when]) for when in ("behind", "ahead"))
        return usual, behind, ahead

    def rolls(self, choices: Choices) -> Table:
        own, other, turn = map(self.arena.values_of, ("score", "other_score", "turn_total"))
        usual, behind, ahead = self._holds(choices)
        hold = np.select([other - own >= BIG_GAP, own - other >= BIG_GAP], [behind, ahead], usual)
        return np.asarray((turn < hold) | (other >= choices["dash"]))

    def sentence(self, choices: Choices) -> str:
        usual, behind, ahead = self._holds(choices)
        parts = [f"Hold at {usual}."]
        for word, hold in (("behind", behind), ("ahead", ahead)):
            if hold != usual:
                parts.append(f"When I am {BIG_GAP} or more {word}, hold at {hold}.")
        if choices["dash"] < self._target:
            parts.append(f"Once the other player has {choices['dash']}, keep rolling for the win.")
        return " ".join(parts)

    def summary(self, choices: Choices) -> str:
        usual, behind, ahead = self._holds(choices)
        return (
            f"Hold at {usual}"
            + f", behind {behind}" * (behind != usual)
            + f", ahead {ahead}" * (ahead != usual)
            + f", go at {choices['dash']}" * (choices["dash"] < self._target)
        )
