"""A position of a whole game, in its two shapes: one turn each, and rounds until some end."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TypeVar

from .dice import IN_HAND, Dice
from .moves import Move, Moves
from .turn import Turn

T = TypeVar("T")
Seats = tuple[int, ...]
Scores = tuple[int | None, ...]
Rank = tuple[int, ...]  # a result as something to compare: higher is better


@dataclass(frozen=True)
class State:
    """It waits for dice (`to_throw`), waits for a move, or is over. It never changes."""

    turns: tuple[Turn, ...]  # each seat's latest turn, finished or not
    waiting: Seats  # those yet to finish their turn in this round, in order
    latest: int = 0  # the seat that moved last
    round: int = 0  # from 1; it stays 0 where each player has one turn

    @property
    def seat(self) -> int:
        """Whose move it is, from 0."""
        return self.waiting[0] if self.waiting else self.latest

    @cached_property
    def turn(self) -> Turn:
        """The turn of the player to move. A finished one stays in `turns` until they do."""
        turn = self.turns[self.seat]
        return (turn.next_turn() or turn) if self.waiting and turn.over else turn

    @property
    def dice(self) -> Dice:
        """The dice of the latest throw, or of the one under way."""
        return self.turns[self.latest].dice

    @property
    def to_throw(self) -> int:
        return self.dice.count(IN_HAND)

    def moves(self) -> Moves:
        """The legal moves. There are none when the game is over."""
        return self.turn.moves() if self.waiting else ()

    def play(self, move: Move) -> State:
        return self.after(self.turn.play(move))

    def land(self, faces: Dice) -> State:
        return self.after(self.turn.land(faces))

    def after(self, turn: Turn) -> State:
        """The position once the mover's turn has become this one."""
        seat, waiting = self.seat, self.waiting
        if turn.over:
            waiting = () if turn.ends_game() else waiting[1:]
        state = replace(self, turns=with_item(self.turns, seat, turn), waiting=waiting, latest=seat)
        return state if waiting or turn.ends_game() else state.next_round()

    def next_round(self) -> State:
        """What follows when all have had their turn. With nobody waiting, the game is over."""
        return self

    def scores(self) -> Scores:
        return tuple([turn.score() for turn in self.turns])

    def ranks(self) -> list[Rank | None]:
        pairs = zip(self.turns, self.scores(), strict=True)
        return [None if s is None else rank_of(turn, s, turn.tiebreak()) for turn, s in pairs]

    def winners(self) -> Seats:
        """The winning seats of a finished game."""
        return leaders(self.ranks())


class OneTurnEach(State):
    """Everyone has one turn, and then the scores are compared."""

    def scores(self) -> Scores:
        return tuple([turn.score() if turn.over else None for turn in self.turns])


class Rounds(State):
    """Turns go round the table, until one ends the game or nobody has another."""

    def next_round(self) -> State:
        waiting = tuple([seat for seat, turn in enumerate(self.turns) if turn.next_turn()])
        return replace(self, waiting=waiting, round=self.round + 1) if waiting else self


def one_turn_each(turns: Sequence[Turn]) -> State:
    """The opening position, from the turn that each player begins with."""
    return OneTurnEach(tuple(turns), waiting=tuple(range(len(turns))))


def in_rounds(turns: Sequence[Turn]) -> State:
    """The opening position, from each player's first turn."""
    return Rounds(tuple(turns), waiting=tuple(range(len(turns))), round=1)


def rank_of(turn: Turn, score: int | None, tiebreak: tuple[int, ...]) -> Rank | None:
    """How a result stands in this turn's game. None wins nothing."""
    if score is None or (score == 0 and not (turn.zero_can_win or turn.lowest_wins)):
        return None
    return (-score if turn.lowest_wins else score, *tiebreak)


def leaders(ranks: Sequence[Rank | None]) -> Seats:
    """The seats that share the highest rank."""
    best = max((rank for rank in ranks if rank is not None), default=None)
    return tuple(seat for seat, rank in enumerate(ranks) if rank is not None and rank == best)


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """A copy with one item changed."""
    return (*items[:index], item, *items[index + 1 :])
