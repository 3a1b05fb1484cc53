"""The parts of a hint's reason. Figures come from trying every throw against the real rules."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from ..coach.solver import outcomes
from ..model.dice import FACES, IN_HAND, Dice, faces_at, lying
from ..model.moves import STAY, Move
from ..model.turn import Turn
from .contenders import Contender

T = TypeVar("T", bound=Turn)

MAX_EXACT_THROWS = 216  # with more possible throws than this, a share is given out of 100
MAX_DICE_IN_ORDER = 4  # with more, trying every order would keep the window waiting


class Group(NamedTuple):
    """A labelled group of throws to draw under a reason."""

    label: str
    throws: tuple[Dice, ...]
    is_bad: bool = False


class Reason(NamedTuple):
    because: str  # shown after the move's name and a colon
    groups: tuple[Group, ...] = ()


class Ways(NamedTuple):
    """Counts how many of the possible throws pass a test."""

    hits: int
    total: int
    passing: tuple[Dice, ...]  # each throw is listed once, whatever the order of its dice
    failing: tuple[Dice, ...]

    def __str__(self) -> str:
        if self.total > MAX_EXACT_THROWS:
            share = round(100 * self.hits / self.total)
            return f"about {share} in 100 throws" if share else "under 1 in 100 throws"
        return (
            f"{self.hits} of the {self.total} {'faces' if self.total == len(FACES) else 'throws'}"
        )

    def pictured(self, passing: str, failing: str, passing_is_bad: bool) -> tuple[Group, ...]:
        """Returns the passing and failing throws as labelled groups, the good group first."""
        groups = (
            Group(passing, self.passing, passing_is_bad),
            Group(failing, self.failing, not passing_is_bad),
        )
        return tuple(sorted((g for g in groups if g.throws), key=lambda group: group.is_bad))


def count_ways(dice: int, test: Callable[[Dice], object], in_order: bool = False) -> Ways:
    total, hits, passing, failing = len(FACES) ** dice, 0.0, [], []
    for faces, chance in outcomes(dice, in_order):
        if test(faces):
            hits += chance * total
            passing.append(faces)
        else:
            failing.append(faces)
    return Ways(round(hits), total, tuple(passing), tuple(failing))


def ways_after(turn: T, move: Move, test: Callable[[T], object], in_order: bool = False) -> Ways:
    """Counts the move's possible throws by whether the resulting turn passes `test`."""
    in_hand = turn.play(move)
    count = in_hand.dice.count(IN_HAND)
    return count_ways(count, lambda faces: test(in_hand.land(faces)), in_order)


def one_die_throws(faces: Iterable[int]) -> tuple[Dice, ...]:
    return tuple((face,) for face in faces)


@dataclass(frozen=True)
class Question(Generic[T]):
    """A position, and the coach's move in it."""

    turn: T
    move: Move
    others: list[Move]  # the other legal moves, best first
    rivals: list[Contender[T]]
    leader: Contender[T] | None  # the player with the score to beat
    yet_to_play: int

    @property
    def kept(self) -> Dice:
        """Returns the dice that the move leaves on the table."""
        dice = self.turn.play(self.move).dice
        return faces_at(dice, lying(dice))

    @property
    def to_throw(self) -> int:
        return self.turn.play(self.move).dice.count(IN_HAND)

    @property
    def unbeaten(self) -> Contender[T] | None:
        """Returns the leader if this turn does not yet beat them, or else None."""
        leader = self.leader
        return leader if leader and not is_better(self.turn, leader.turn) else None


def is_better(turn: Turn, other: Turn) -> bool:
    score, against = turn.score(), other.score()
    if score is None or against is None:
        return score is not None
    if score == against:
        return turn.tiebreak() > other.tiebreak()
    return score < against if turn.lowest_wins else score > against


def plain_reason(question: Question[T]) -> Reason:
    """Returns a reason that is true in any game."""
    turn, move, on_table = (
        question.turn,
        question.move,
        (Group("Your dice", (question.turn.dice,)),),
    )
    throw = question.others[0] if move == STAY else move
    count, score = turn.play(throw).dice.count(IN_HAND), turn.score() if turn.dice else None
    if score is None or not 0 < count <= MAX_DICE_IN_ORDER:
        return Reason("no other move has better odds", on_table if turn.dice else ())
    better = ways_after(turn, throw, lambda after: is_better(after, turn), in_order=True)
    groups = better.pictured("Better", "No better", False) if count == 1 else on_table
    if move == STAY:
        return Reason(f"at your best try, {better} would improve on your {score}", groups)
    return Reason(f"{better} would improve on your {score}", groups)
