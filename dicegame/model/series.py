"""A run of games between the same players, which the window calls a match."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

T = TypeVar("T")

LENGTHS = (1, 2, 3)  # the choices for `first_to`


class Series(NamedTuple):
    """The standing of a match at the start of one of its games.

    The players move up a seat after each game, so that they take turns to go first.
    """

    first_to: int  # the wins needed; 1 if the players just play one game after another
    wins: tuple[int, ...]  # indexed by seat in this game
    number: int = 1  # this game's number in the match
    moved: int = 0  # how many seats the players have moved up since set-up

    @property
    def is_match(self) -> bool:
        return self.first_to > 1

    def wins_after(self, winners: Sequence[int]) -> tuple[int, ...]:
        """Returns each seat's wins after this game. Tied winners each get a win."""
        return tuple(count + (seat in winners) for seat, count in enumerate(self.wins))

    def champions(self, winners: Sequence[int]) -> tuple[int, ...]:
        """Returns the seats that win the match by winning this game."""
        wins = self.wins_after(winners)
        return tuple(seat for seat in winners if self.is_match and wins[seat] >= self.first_to)

    def next_game(self, winners: Sequence[int]) -> Series:
        """Returns the standing for the next game. If this match is won, another match starts."""
        seats, wins = len(self.wins), self.wins_after(winners)
        moved = (self.moved + 1) % seats
        if max(wins) >= self.first_to:
            return Series(self.first_to, (0,) * seats, 1, moved)
        return Series(self.first_to, rotated_left(wins, 1), self.number + 1, moved)

    def place_of(self, seat: int) -> int:
        """Returns the player's seat at set-up, which fixes their place and colour on screen."""
        return (seat + self.moved) % len(self.wins)


def rotated_left(items: Sequence[T], seats: int) -> tuple[T, ...]:
    """Returns the items rotated left by `seats`, or right if `seats` is negative."""
    return (*items[seats:], *items[:seats])
