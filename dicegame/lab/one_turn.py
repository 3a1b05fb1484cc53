"""Games in which each player has one turn, adding up a die for as long as they dare."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from ..coach.coach import Coach
from ..model.dice import FACES
from ..model.moves import ROLL
from ..model.state import State
from ..model.turn import Turn
from .arena import Arena, Numbers, Table, throw


class OneTurn(Arena):
    """An arena whose axes begin with `first` and `other_score`, and end with the points so far."""

    can_be_alone = True

    @abstractmethod
    def turn_with(self, points: int) -> Turn:
        """Returns the model's turn after throws that add up to `points`."""

    @cached_property
    def _score_after(self) -> NDArray[np.int64]:
        """Returns the score after a roll, indexed by [points, face]. A bust scores 0."""
        turns = [self.turn_with(points).play(ROLL) for points in range(self.axes[self.threshold])]
        return np.array([[turn.land((face,)).score() for face in FACES] for turn in turns])

    def _choices(self) -> Table:
        points = range(self.axes[self.threshold])
        has_choice = [n in self._score_after and len(self.turn_with(n).moves()) > 1 for n in points]
        is_first, other = self.values_of("first") == 1, self.values_of("other_score")
        return np.logical_and(
            has_choice, np.where(is_first, other == 0, np.isin(other, self._score_after))
        )

    def _must_roll(self) -> Table:
        return np.equal(self.values_of(self.threshold), 0)

    def _rows(self, table: Table, first: bool) -> Table:
        """Returns whether to roll, indexed by [other score, points] and padded with False."""
        rows = table[int(first)].reshape(self.axes["other_score"], -1)
        return np.pad(rows[:1] if first else rows, ((0, 0), (0, len(rows) - rows.shape[1])))

    def _scores(self, table: Table, first: bool) -> Numbers:
        """Returns the chance of each final score, indexed by [other score, final score]."""
        rolls = self._rows(table, first).T
        chance = np.zeros(rolls.shape)
        chance[0] = 1
        for points, after in enumerate(self._score_after):
            rolling = chance[points] * rolls[points]
            chance[points] -= rolling
            # A bust scores 0. The loop is already past 0, so that chance is not rolled again.
            for score in after:
                chance[score] += rolling / len(FACES)
        return chance.T

    def expected_score(self, table: Table) -> float:
        (chances,) = self._scores(table, first=True)
        return float(chances @ np.arange(len(chances)))

    def chances(self, firsts: Sequence[Table], seconds: Sequence[Table]) -> Numbers:
        scores = np.arange(self.axes["other_score"])
        share = _share(scores[:, None], scores)
        against = [(self._scores(table, False) * share).sum(axis=1) for table in seconds]
        return np.asarray(np.inner([self._scores(t, True)[0] for t in firsts], against), np.float64)

    def play_turns(
        self, table: Table, first: bool, others: NDArray[np.int64], rng: np.random.Generator
    ) -> NDArray[np.int64]:
        """Plays one turn against each score in `others`, and returns the final scores."""
        rolls, scores = self._rows(table, first), np.zeros_like(others)
        rolling = np.arange(len(others))
        while len(rolling):
            scores[rolling] = points = self._score_after[scores[rolling], throw(rng, len(rolling))]
            rolling = rolling[(points > 0) & rolls[others[rolling], points]]
        return scores

    def play(self, first: Table, second: Table, games: int, rng: np.random.Generator) -> Numbers:
        first_scores = self.play_turns(first, True, np.zeros(games, np.int64), rng)
        return _share(first_scores, self.play_turns(second, False, first_scores, rng))

    def state_at(self, opening: State, position: Sequence[int]) -> State:
        first, other, *_, points = position
        if first:
            return replace(opening, turns=(self.turn_with(points), *opening.turns[1:]))
        finished = replace(self.turn_with(other), stopped=True)
        return replace(opening, turns=(finished, self.turn_with(points)), waiting=(1,), latest=1)

    def ask_coach(self, coach: Coach, alone: bool, where: Table) -> Table:
        match, table = self.match(1 if alone else 2), np.zeros(self.shape, bool)
        for position in np.argwhere(where & (self.values_of("first") >= alone)).tolist():
            state = self.state_at(match.opening, position)
            table[tuple(position)] = coach.advise(match, state).best == ROLL
        return table

    def expert(self, coach: Coach, alone: bool) -> Table:
        return self.ask_coach(coach, alone, self.choices)


def _share(own: NDArray[np.int64], other: NDArray[np.int64]) -> Numbers:
    """Returns the share of the win. A tie counts as half, and so does a game that nobody wins."""
    return np.asarray((np.sign(own - other) + 1) / 2, np.float64)
