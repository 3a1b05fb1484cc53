"""A run of games between the same players, which the window calls a match."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

T = TypeVar("T")

LENGTHS = (1, 2, 3)  # the wins that may be played for


class Series(NamedTuple):
    """How a match stood when one of its games began.

    The players move up a seat after each game, so that each opens in turn.
    """

    first_to: int  # 1 where the players just play one game after another
    wins: tuple[int, ...]  # by this game's seats
    number: int = 1  # of this game
    moved: int = 0  # how many seats the players have moved up since set-up

    @property
    def is_match(self) -> bool:
        return self.first_to > 1

    def wins_after(self, winners: Sequence[int]) -> tuple[int, ...]:
        """Those who share a game each get a win."""
        return tuple(count + (seat in winners) for seat, count in enumerate(self.wins))

    def champions(self, winners: Sequence[int]) -> tuple[int, ...]:
        """The seats that take the match by winning this game."""
        wins = self.wins_after(winners)
        return tuple(seat for seat in winners if self.is_match and wins[seat] >= self.first_to)

    def next_game(self, winners: Sequence[int]) -> Series:
        """The next game of this match or, if it has been won, the first of another."""
        seats, wins = len(self.wins), self.wins_after(winners)
        moved = (self.moved + 1) % seats
        if max(wins) >= self.first_to:
            return Series(self.first_to, (0,) * seats, 1, moved)
        return Series(self.first_to, moved_up(wins, 1), self.number + 1, moved)

    def place_of(self, seat: int) -> int:
        """Where this seat's player sat at set-up. They keep that place and colour on the screen."""
        return (seat + self.moved) % len(self.wins)


def moved_up(items: Sequence[T], seats: int) -> tuple[T, ...]:
    """The first so many go to the back. A negative number moves them down again."""
    return (*items[seats:], *items[:seats])
