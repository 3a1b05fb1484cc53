"""One game being played: its players, its dice, its history and undo."""

from __future__ import annotations

import os
import re
import zlib
from collections.abc import Mapping, Sequence
from copy import copy
from datetime import datetime
from typing import NamedTuple

from .assignment import Assignment
from .catalogue import Listing
from .dice import Places, lying
from .dice_source import DiceSource, draw_seed
from .errors import Refused
from .game import Options
from .moves import Move
from .players import Player, seated
from .series import Series
from .state import Seats, State
from .words import quoted


class IllegalMove(Refused):
    """Raised for a move that is not legal. `presenters.refusals` explains which rule it breaks."""


class Step(NamedTuple):
    before: State
    move: Move
    thrown: Places
    after: State
    dice_used: int  # the total for the game so far


def id_from_text(text: str) -> str:
    """Returns an id that is always the same for the same text."""
    data = text.encode()
    return f"{zlib.crc32(data):08x}{zlib.crc32(data[::-1]):08x}"


class Match:
    def __init__(
        self,
        listing: Listing,
        players: Sequence[Player],
        dice_source: DiceSource,
        options: Mapping[str, object] | None = None,
        unaided: bool = False,
    ) -> None:
        self.listing = listing
        self.game = listing.game
        self.players = seated(players, self.game.seats)
        self.names = tuple(player.name for player in self.players)
        self.options = self.game.read_options(options or {})
        self.dice_source = dice_source
        self.unaided = unaided
        self.id = os.urandom(8).hex()
        self.hints = self.undos = 0
        self.assignment: Assignment | None = None
        self.series = Series(1, (0,) * len(self.players))
        self.played_at: datetime | None = None  # when the game was last saved, in local time
        self.played_on = False  # continued from a copy, so later dice may have been seen
        self.is_copy = False  # a copy of a finished game: an undo will set `played_on`
        self.steps: list[Step] = []
        start = self.game.start(len(self.players), self.options)
        self._opening_dice = start.to_throw
        self.opening = self._throw(start, 0)

    @property
    def state(self) -> State:
        return self.steps[-1].after if self.steps else self.opening

    @property
    def dice_used(self) -> int:
        return self.steps[-1].dice_used if self.steps else self._opening_dice

    @property
    def over(self) -> bool:
        return not self.state.waiting

    @property
    def mover(self) -> Player:
        return self.players[self.state.seat]

    @property
    def people(self) -> list[Player]:
        return [player for player in self.players if not player.level]

    @property
    def stored_options(self) -> Options:
        return self.game.stored_options(self.options)

    @property
    def short_id(self) -> str:
        """The id as 16 hexadecimal digits, even if a record's id has another format."""
        is_standard = re.fullmatch("[0-9a-f]{16}", self.id)
        return self.id if is_standard else id_from_text(self.id)

    @property
    def hides_seed(self) -> bool:
        """True while a random seed must be hidden: in a second window it would reveal the dice."""
        return bool(self.dice_source.drawn) and not self.over

    @property
    def solo(self) -> bool:
        return len(self.players) == 1

    @property
    def winners(self) -> list[str]:
        return [self.names[seat] for seat in self.state.winners()] if self.over else []

    @property
    def champions(self) -> Seats:
        """The seats that won the whole series by winning this game."""
        return self.series.champions(self.state.winners()) if self.over else ()

    @property
    def round(self) -> int:
        """The current round, or the last round if the game is over."""
        return self.state.round

    def play(self, move: Move) -> Step:
        if move not in self.state.moves():
            raise IllegalMove(f"{quoted(move)} is not a legal move now")
        before, used = self.state, self.dice_used
        waiting = before.play(move)
        thrown = tuple(p for p in range(len(waiting.dice)) if p not in lying(waiting.dice))
        self.steps.append(
            Step(before, move, thrown, self._throw(waiting, used), used + len(thrown))
        )
        return self.steps[-1]

    def _throw(self, state: State, used: int) -> State:
        return state.land(self.dice_source.take(used, state.to_throw)) if state.to_throw else state

    def is_forced(self, state: State) -> bool:
        """Returns True if the only legal move is played automatically."""
        return self.game.plays_forced_moves and len(state.moves()) == 1

    def waits_for_person(self, state: State) -> bool:
        return self.players[state.seat].level is None and not self.is_forced(state)

    def _last_human_step(self) -> int | None:
        steps = reversed(range(len(self.steps)))
        return next((n for n in steps if self.waits_for_person(self.steps[n].before)), None)

    @property
    def can_undo(self) -> bool:
        return not self.unaided and self._last_human_step() is not None

    def undo(self) -> None:
        """Takes back the last move that a person made. The same dice will be thrown again."""
        if self.unaided:
            raise Refused("undo is off in this game")
        if (number := self._last_human_step()) is None:
            raise Refused("there is no move to take back")
        del self.steps[number:]
        if self.is_copy:
            self.play_on()
        self.undos += 1

    def check_hints_are_on(self) -> None:
        if self.unaided:
            raise Refused("hints are off in this game")

    def count_hint(self) -> None:
        self.check_hints_are_on()
        self.hints += 1

    def ensure_dice(self) -> None:
        """Adds a seed if the record has none, so that play can continue past its last die."""
        if self.dice_source.seed is None:
            self.dice_source = DiceSource(draw_seed(), self.dice_source.script, drawn=True)

    def play_on(self) -> None:
        """Gives this copy its own id and sets `played_on`. A finished game waits for an undo."""
        self.is_copy = self.over
        if self.over:
            return
        self.id, self.played_on = os.urandom(8).hex(), True
        if self.unaided and self.dice_source.drawn:  # or the copy reveals the original's dice
            thrown = self.dice_source.take(0, self.dice_used)
            self.dice_source = DiceSource(draw_seed(), thrown, drawn=True)

    def as_of(self, moves: int | None = None) -> Match:
        """Returns a copy of the game after `moves` moves, or after every move by default."""
        earlier = copy(self)
        earlier.steps = self.steps[:moves]
        return earlier
