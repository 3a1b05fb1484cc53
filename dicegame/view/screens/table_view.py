"""What the table screen is drawn from, and what can be done at it."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from ...model.match import Match
from ...model.moves import Move
from ...presenters.selection import Picks

if TYPE_CHECKING:
    from ...coach.advice import Advice


class TableCommand(Enum):
    PLAY = auto()  # the main button: whatever move the picks make
    MORE_MOVES = auto()
    AUTO = auto()
    HINT = auto()
    UNDO = auto()
    AGAIN = auto()


class Look(Enum):
    """What a replay offers as well as a live game."""

    RULES = auto()
    REVIEW = auto()
    SAVE_SCREENSHOT = auto()
    LEAVE = auto()


class ReplayCommand(Enum):
    FIRST = auto()
    PREVIOUS = auto()
    NEXT = auto()
    LAST = auto()
    PLAY_ON = auto()


@dataclass(frozen=True)
class Pick:
    number: int  # a die's place, or a tile's number


@dataclass(frozen=True)
class MakeMove:
    move: Move


TableAction = TableCommand | Look | ReplayCommand | Pick | MakeMove


class TableView(NamedTuple):
    match: Match
    picks: Picks = Picks()
    hint: Advice | None = None
    thinking: float | None = None  # how far the coach has got, while it is kept waiting for
    tumbling: tuple[int, ...] = ()  # the places of the dice in the air
    frame: int = 0  # of their tumble
    rolling_for_me: bool = False
    moves_page: int = 0  # which of the move buttons are shown, when there are too many
    result_line: str = ""  # this sitting's wins, or the score to beat
    is_altered: bool = False  # then it gets no code, or a picture of it would pass for sound
    replay_of: int | None = None  # in a replay, the number of moves in the whole game

    @property
    def asks_person(self) -> bool:
        """Whether the table is waiting for a person to move."""
        match = self.match
        busy = self.replay_of is not None or self.rolling_for_me
        return not match.over and not busy and match.waits_for_person(match.state)

    def is_best(self, move: Move) -> bool:
        return bool(self.hint and move in self.hint.values and not self.hint.is_slip(move))
