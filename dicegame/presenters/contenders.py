"""A player beside their turn, for the sentences that compare one with another."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import dropwhile, takewhile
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
    steps: Sequence[Step] = ()  # all their moves, where those are known

    @property
    def score(self) -> int | None:
        return self.turn.score()


def leader_among(state: State, names: Names) -> Contender[Any] | None:
    """With one turn each and the game still on, whoever has set the score to beat."""
    ahead = () if state.round or not state.waiting else leaders(state.ranks())
    return Contender(ahead[0], names[ahead[0]], state.turns[ahead[0]]) if ahead else None


def latest_turn(steps: Sequence[Step], seat: int) -> list[Step]:
    """The moves of the seat's latest turn. It looks back no further, as a game can be long."""
    own = dropwhile(lambda step: step.before.seat != seat, reversed(steps))
    last = next(own, None)
    if last is None:
        return []
    turn = (seat, last.before.round)
    earlier = takewhile(lambda step: (step.before.seat, step.before.round) == turn, own)
    return [last, *earlier][::-1]


def thrown_in(steps: Sequence[Step]) -> Dice:
    """Every die that these moves threw, in order."""
    return tuple(face for step in steps for face in faces_at(step.after.dice, step.thrown))


def dice_scored(steps: Sequence[Step]) -> dict[tuple[int, Move], Dice]:
    """By seat and move: the dice on the table when a move was made that threw none."""
    return {
        (step.before.seat, step.move): tuple(sorted(step.before.dice))
        for step in steps
        if not step.thrown
    }
