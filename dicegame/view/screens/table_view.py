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
    from ...presenters.hints import Hint


class TableCommand(Enum):
    PLAY = auto()  # the main button: whatever move the picks make
    THROW = auto()  # a click on the dice themselves
    SKIP = auto()  # a click during an animation
    MORE_MOVES = auto()
    LARGE_BOXES = auto()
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


class HistoryCommand(Enum):
    TOGGLE = auto()
    EARLIER = auto()
    LATER = auto()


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


TableAction = TableCommand | Look | HistoryCommand | ReplayCommand | Pick | MakeMove


class Coaching(NamedTuple):
    advice: Advice
    words: Hint


class Rolling(NamedTuple):
    """A move whose dice are in the air. The view's game is as it was before that move."""

    move: Move
    done: float


class TableView(NamedTuple):
    match: Match
    picks: Picks = Picks()
    hint: Coaching | None = None
    thinking: float | None = None  # how far the coach has got, while it is kept waiting for
    history_page: int | None = None  # from the latest; None while the history is put away
    rolling: Rolling | None = None
    settled: float = 1  # how far scores have counted up, tiles have fallen and a stamp has landed
    lingers: bool = False  # the game is over, but its last move is still on the table
    confetti: float = 1  # how far it has fallen
    rolling_for_me: bool = False
    moves_page: int = 0  # which of the move buttons are shown, when there are too many
    large_boxes: bool = False  # a score card shows only its open boxes, at a finger's size
    result_line: str = ""  # this sitting's wins, or the score to beat
    is_altered: bool = False  # then it gets no code, or a picture of it would pass for sound
    replay_of: int | None = None  # in a replay, the number of moves in the whole game

    @property
    def shows_result(self) -> bool:
        return self.match.over and not self.lingers

    @property
    def is_moving(self) -> bool:
        return bool(self.rolling) or self.lingers or min(self.settled, self.confetti) < 1

    @property
    def asks_person(self) -> bool:
        """Whether the table is waiting for a person to move."""
        match = self.match
        busy = self.replay_of is not None or self.rolling_for_me
        return not match.over and not busy and match.waits_for_person(match.state)

    @property
    def waits_for_computer(self) -> bool:
        return self.replay_of is None and not self.match.over and bool(self.match.mover.level)

    def is_best(self, move: Move) -> bool:
        advice = self.hint and self.hint.advice
        return bool(
            advice and advice.is_help and move in advice.values and not advice.is_slip(move)
        )
