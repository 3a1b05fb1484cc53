"""One player's turn. Each game's rules are a subclass of `Turn`."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import ClassVar, TypeVar

from .dice import IN_HAND, Dice, Places, in_hand, land_dice, lying, pick_up
from .moves import ROLL, STAY, Move, Moves, kept_places, locked_places

T = TypeVar("T", bound="Turn")


@dataclass(frozen=True)
class Turn(ABC):
    """A turn is immutable: `play` and `land` return a new turn.

    Rules ask for dice and never generate them, so play, replay and the coach use the same rules.
    """

    dice: Dice = ()
    held: Places = ()  # the places of the dice left out of the latest throw
    rerolled: bool = False
    stopped: bool = False  # the player has chosen to end the turn

    # A game must define `dice_count` and `score`, and may override the other defaults below.

    dice_count: ClassVar[int]
    lowest_wins: ClassVar[bool] = False
    zero_can_win: ClassVar[bool] = False  # if `lowest_wins` is True, 0 can always win
    is_race: ClassVar[bool] = False  # True if the best result is a win in the fewest turns

    def opening_moves(self) -> Moves:
        """Returns the legal moves before the first throw."""
        return (ROLL,)

    def choices(self) -> Moves:
        """Returns the legal moves after a throw. If there are none, the turn is over."""
        return ()

    def play(self: T, move: Move) -> T:
        """Returns the turn after a legal move, which may leave dice in hand."""
        if move == STAY:
            return replace(self, stopped=True)
        return self.hold(self.locked + kept_places(move))

    def land(self: T, faces: Dice) -> T:
        """Returns the turn after the dice in hand have landed as `faces`."""
        return replace(self, dice=land_dice(self.dice, faces), held=lying(self.dice))

    @abstractmethod
    def score(self) -> int | None:
        """Returns the player's score if the turn ends here, including any earlier turns."""

    def tiebreak(self) -> tuple[int, ...]:
        """Returns the values that break a tie between equal scores. Higher is better."""
        return ()

    def ends_game(self) -> bool:
        """Returns True if the whole game ends here, even if other players have yet to play."""
        return False

    def next_turn(self) -> Turn | None:
        """Returns this player's next turn in a game of rounds, or None if they have no more."""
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
        """Returns the turn with these dice left on the table and the other dice in hand."""
        dice = pick_up(self.dice, places) if places else in_hand(self.dice_count)
        return replace(self, dice=dice, held=(), rerolled=bool(self.dice))

    @property
    def just_thrown(self) -> Places:
        return tuple([place for place in range(len(self.dice)) if place not in self.held])

    @property
    def locked(self) -> Places:
        """The held dice that no legal throw can pick up again."""
        return locked_places(self.held, self.moves()) if self.held else ()

    @property
    def begun(self) -> bool:
        return bool(self.dice) or self.stopped

    @property
    def over(self) -> bool:
        return IN_HAND not in self.dice and not self.moves()
