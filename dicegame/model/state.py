"""The position of a whole game. A game has either one turn for each player, or rounds."""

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
Rank = tuple[int, ...]  # a result in a form that can be compared: higher is better


@dataclass(frozen=True)
class State:
    """An immutable position that is waiting for dice (`to_throw`), waiting for a move, or over."""

    turns: tuple[Turn, ...]  # each seat's latest turn, finished or not
    waiting: Seats  # the seats yet to finish their turn in this round, in order
    latest: int = 0  # the seat that moved last
    round: int = 0  # counted from 1; always 0 if each player has one turn

    @property
    def seat(self) -> int:
        """The seat of the player to move, counted from 0."""
        return self.waiting[0] if self.waiting else self.latest

    @cached_property
    def turn(self) -> Turn:
        """The turn of the player to move. Their previous turn stays in `turns` until they move."""
        turn = self.turns[self.seat]
        return (turn.next_turn() or turn) if self.waiting and turn.over else turn

    @property
    def dice(self) -> Dice:
        """The dice of the latest throw, or of the throw in progress."""
        return self.turns[self.latest].dice

    @property
    def to_throw(self) -> int:
        return self.dice.count(IN_HAND)

    def moves(self) -> Moves:
        """Returns the legal moves. There are none when the game is over."""
        return self.turn.moves() if self.waiting else ()

    def play(self, move: Move) -> State:
        return self.after(self.turn.play(move))

    def land(self, faces: Dice) -> State:
        return self.after(self.turn.land(faces))

    def after(self, turn: Turn) -> State:
        """Returns the position with the current player's turn replaced by `turn`."""
        seat, waiting = self.seat, self.waiting
        if turn.over:
            waiting = () if turn.ends_game() else waiting[1:]
        state = replace(self, turns=with_item(self.turns, seat, turn), waiting=waiting, latest=seat)
        return state if waiting or turn.ends_game() else state.next_round()

    def next_round(self) -> State:
        """Returns the position after a round ends. If no seat is waiting, the game is over."""
        return self

    def scores(self) -> Scores:
        return tuple([turn.score() for turn in self.turns])

    def ranks(self) -> list[Rank | None]:
        pairs = zip(self.turns, self.scores(), strict=True)
        return [None if s is None else rank_of(turn, s, turn.tiebreak()) for turn, s in pairs]

    def winners(self) -> Seats:
        """Returns the winning seats of a finished game."""
        return leaders(self.ranks())


class OneTurnEach(State):
    """Everyone has one turn, and then the scores are compared."""

    def scores(self) -> Scores:
        return tuple([turn.score() if turn.over else None for turn in self.turns])


class Rounds(State):
    """The players take turns until a turn ends the game or nobody has a turn left."""

    def next_round(self) -> State:
        waiting = tuple([seat for seat, turn in enumerate(self.turns) if turn.next_turn()])
        return replace(self, waiting=waiting, round=self.round + 1) if waiting else self


def one_turn_each(turns: Sequence[Turn]) -> State:
    """Returns the opening position of a game in which each player has one of these turns."""
    return OneTurnEach(tuple(turns), waiting=tuple(range(len(turns))))


def in_rounds(turns: Sequence[Turn]) -> State:
    """Returns the opening position of a game of rounds, given each player's first turn."""
    return Rounds(tuple(turns), waiting=tuple(range(len(turns))), round=1)


def rank_of(turn: Turn, score: int | None, tiebreak: tuple[int, ...]) -> Rank | None:
    """Returns a result's rank under this turn's rules, or None if the result cannot win."""
    if score is None or (score == 0 and not (turn.zero_can_win or turn.lowest_wins)):
        return None
    return (-score if turn.lowest_wins else score, *tiebreak)


def leaders(ranks: Sequence[Rank | None]) -> Seats:
    """Returns the seats that share the highest rank."""
    best = max((rank for rank in ranks if rank is not None), default=None)
    return tuple(seat for seat, rank in enumerate(ranks) if rank is not None and rank == best)


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """Returns a copy of the tuple with one item replaced."""
    return (*items[:index], item, *items[index + 1 :])
