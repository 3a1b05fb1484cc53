"""What the table screen is drawn from, and what can be done at it."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from ...coach.advice import Advice
from ...model.match import Match
from ...model.moves import Move
from ...presenters.hints import Hint
from ...presenters.selection import Picks


class TableCommand(Enum):
    PLAY = auto()  # the main button: whatever move the picks make
    THROW = auto()  # a click on the dice themselves
    SKIP = auto()  # a click on the table, while nobody is asked to move
    MORE_MOVES = auto()
    LARGE_BOXES = auto()
    AUTO = auto()
    HINT = auto()
    UNDO = auto()
    NEXT_GAME = auto()
    SET_UP = auto()


class SharedCommand(Enum):
    """What a replay offers as well as a live game."""

    RULES = auto()
    REVIEW = auto()
    SAVE_SCREENSHOT = auto()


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


TableAction = TableCommand | SharedCommand | HistoryCommand | ReplayCommand | Pick | MakeMove


class Coaching(NamedTuple):
    advice: Advice
    words: Hint


class Rolling(NamedTuple):
    """A move whose dice are in the air. The view's game is as it was before that move."""

    move: Move
    done: float | None  # how far they have rolled; None if motion is off


class TableView(NamedTuple):
    match: Match
    picks: Picks = Picks()
    hint: Coaching | None = None
    thinking: float | None = None  # how far the coach has got, while it is kept waiting for
    history_page: int | None = None  # from the latest; None while the history is put away
    rolling: Rolling | None = None
    settled: float = 1  # how far scores have counted up, tiles have fallen and a stamp has landed
    lingers: bool = False  # a finished turn is still on the table, to be read
    is_busy: bool = False  # the buttons are resting after a move, which absorbs a double click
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
    def is_handed_over(self) -> bool:
        """Whether a finished turn has been cleared away, and the next has not begun."""
        match = self.match
        return bool(match.steps) and not (self.lingers or match.over or match.state.turn.begun)

    @property
    def seat_on_show(self) -> int:
        return self.match.state.latest if self.lingers else self.match.state.seat

    @property
    def is_live(self) -> bool:
        """Whether a person can move or pick at this moment."""
        return self.is_persons_move and not self.is_busy

    @property
    def is_persons_move(self) -> bool:
        """True for a forced move too: a person may click for it before it is made for them."""
        match = self.match
        is_automatic = self.replay_of is not None or self.rolling_for_me
        return not (match.over or is_automatic or match.mover.level)

    @property
    def asks_person(self) -> bool:
        """Whether the table is waiting for a person to move."""
        return self.is_persons_move and not self.match.is_forced(self.match.state)

    @property
    def waits_for_computer(self) -> bool:
        return self.replay_of is None and not self.match.over and bool(self.match.mover.level)

    def is_best(self, move: Move) -> bool:
        advice = self.hint and self.hint.advice
        return bool(
            advice and advice.is_help and move in advice.values and not advice.is_slip(move)
        )
