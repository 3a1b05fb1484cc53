"""One player's turn. Each game's rules are a subclass of `Turn`."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import ClassVar, TypeVar

from .dice import IN_HAND, Dice, Places, in_hand, lying, pick_up, put_down
from .moves import ROLL, STAY, Move, Moves, kept_places, locked_among

T = TypeVar("T", bound="Turn")


@dataclass(frozen=True)
class Turn(ABC):
    """A turn never changes: `play` and `land` return a new one.

    Rules ask for dice and never make them, so that play, replay and the coach share one copy.
    """

    dice: Dice = ()
    held: Places = ()  # the dice that sat out the latest throw
    rerolled: bool = False
    stopped: bool = False  # the player has chosen to end the turn

    # A game gives `dice_count` and `score`, and whatever else here is not true of it.

    dice_count: ClassVar[int]
    lowest_wins: ClassVar[bool] = False
    zero_can_win: ClassVar[bool] = False  # where the lowest wins, 0 always can
    is_race: ClassVar[bool] = False  # the best game on record is the one won in the fewest turns

    def opening_moves(self) -> Moves:
        """The moves on offer before the first throw."""
        return (ROLL,)

    def choices(self) -> Moves:
        """The moves on offer after a throw. With none, the turn is over."""
        return ()

    def play(self: T, move: Move) -> T:
        """The turn after a legal move, perhaps with dice in hand."""
        if move == STAY:
            return replace(self, stopped=True)
        return self.hold(self.locked + kept_places(move))

    def land(self: T, faces: Dice) -> T:
        """The turn after the dice in hand have come up as `faces`."""
        return replace(self, dice=put_down(self.dice, faces), held=lying(self.dice))

    @abstractmethod
    def score(self) -> int | None:
        """The player's score if the turn ends as it stands, counting any earlier turns."""

    def tiebreak(self) -> tuple[int, ...]:
        """What splits equal scores: higher is better."""
        return ()

    def ends_game(self) -> bool:
        """Whether the whole game stops here, whoever has yet to play."""
        return False

    def next_turn(self) -> Turn | None:
        """In a game of rounds, how this player's next turn begins. None if they have no more."""
        return None

    # The rest is the same for every game.

    def moves(self) -> Moves:
        if self.stopped or self.ends_game():
            return ()
        if not self.dice:
            return self.opening_moves()
        choices = tuple(self.choices())
        return () if choices == (STAY,) else choices

    def hold(self: T, places: Places) -> T:
        """Leave these dice lying and take the others in hand."""
        dice = pick_up(self.dice, places) if places else in_hand(self.dice_count)
        return replace(self, dice=dice, held=(), rerolled=bool(self.dice))

    @property
    def just_thrown(self) -> Places:
        return tuple([place for place in range(len(self.dice)) if place not in self.held])

    @property
    def locked(self) -> Places:
        """The held dice that no legal throw can pick up again."""
        return locked_among(self.held, self.moves()) if self.held else ()

    @property
    def begun(self) -> bool:
        return bool(self.dice) or self.stopped

    @property
    def over(self) -> bool:
        return IN_HAND not in self.dice and not self.moves()
