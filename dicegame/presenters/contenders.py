"""A player paired with their turn, for sentences that compare players."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Any, Generic, TypeVar

from ..model.dice import Dice, faces_at
from ..model.match import Step
from ..model.moves import Move
from ..model.players import Names
from ..model.state import State, leaders
from ..model.turn import Turn

T = TypeVar("T", bound=Turn)


@dataclass(frozen=True)
class Contender(Generic[T]):
    seat: int
    name: str
    turn: T
    steps: Sequence[Step] = ()  # all the player's moves, if known

    @property
    def score(self) -> int | None:
        return self.turn.score()


def leader_among(state: State, names: Names) -> Contender[Any] | None:
    """Returns the player with the score to beat, in an unfinished game of one turn each."""
    ahead = () if state.round or not state.waiting else leaders(state.ranks())
    return Contender(ahead[0], names[ahead[0]], state.turns[ahead[0]]) if ahead else None


def latest_turn(steps: Sequence[Step], seat: int) -> list[Step]:
    """Returns the moves of the seat's latest turn, without scanning the whole of a long game."""
    end = next((n for n in range(len(steps), 0, -1) if steps[n - 1].before.seat == seat), 0)
    if not end:
        return []
    round_number = steps[end - 1].before.round

    def is_in_turn(step: Step) -> bool:
        return (step.before.seat, step.before.round) == (seat, round_number)

    if round_number:
        return list(takewhile(is_in_turn, (steps[n] for n in reversed(range(end)))))[::-1]
    # A player's only turn may be most of the game, so binary search finds its start.
    return list(steps[bisect_left(steps, True, hi=end, key=is_in_turn) : end])


def common_prefix_length(steps: Sequence[Step], others: Sequence[Step]) -> int:
    """Returns how many steps both lists start with. If one step matches, all earlier steps do."""
    both = range(min(len(steps), len(others)))
    return bisect_left(both, True, key=lambda n: steps[n] is not others[n])


class DiceGatherer:
    """Collects dice from a list of steps, with a cache so that each step is read only once."""

    def __init__(self, dice_of: Callable[[Step], Dice]) -> None:
        self._dice_of = dice_of
        self._steps: list[Step] = []
        self._dice: list[int] = []
        self._counts = [0]  # the number of dice collected after each number of steps

    def gather(self, steps: Sequence[Step]) -> Dice:
        if (shared := common_prefix_length(steps, self._steps)) < len(steps):
            del self._steps[shared:], self._dice[self._counts[shared] :], self._counts[shared + 1 :]
            for step in steps[shared:]:
                self._dice += self._dice_of(step)
                self._steps.append(step)
                self._counts.append(len(self._dice))
        return tuple(self._dice[: self._counts[len(steps)]])


_thrown = DiceGatherer(lambda step: faces_at(step.after.dice, step.thrown))


def dice_thrown_in(steps: Sequence[Step]) -> Dice:
    """Returns every die that these moves threw, in order."""
    return _thrown.gather(steps)


def dice_scored(steps: Sequence[Step]) -> dict[tuple[int, Move], Dice]:
    """Returns the dice on the table for each move that threw no dice, keyed by (seat, move)."""
    return {
        (step.before.seat, step.move): tuple(sorted(step.before.dice))
        for step in steps
        if not step.thrown
    }
