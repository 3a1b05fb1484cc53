"""The data that the table screen is drawn from, and the screen's actions."""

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
    """The commands that both a replay and a live game offer."""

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
    number: int  # a die's index, or a tile's number


@dataclass(frozen=True)
class MakeMove:
    move: Move


TableAction = TableCommand | SharedCommand | HistoryCommand | ReplayCommand | Pick | MakeMove


class Coaching(NamedTuple):
    advice: Advice
    words: Hint


class Rolling(NamedTuple):
    """A move whose dice are still rolling. The view's match does not include the move yet."""

    move: Move
    done: float | None  # progress from 0 to 1; None if motion is off


class TableView(NamedTuple):
    match: Match
    picks: Picks = Picks()
    hint: Coaching | None = None
    thinking: float | None = None  # the coach's progress, while the player waits for a hint
    history_page: int | None = None  # pages back from the latest; None if the history is closed
    rolling: Rolling | None = None
    settled: float = 1  # progress, 0 to 1, of the score, tile and stamp animations
    shows_last_turn: bool = False  # a finished turn is still shown, so that players can read it
    is_busy: bool = False  # buttons are briefly disabled after a move, to ignore a double click
    confetti: float = 1  # how far the confetti has fallen, from 0 to 1
    is_auto_rolling: bool = False
    moves_page: int = 0  # the page of move buttons shown, when there are too many
    large_boxes: bool = False  # a score card shows only the current player's boxes, finger-sized
    result_line: str = ""  # the wins in this run of games, or the score to beat
    is_altered: bool = False  # an altered game gets no QR code, so it cannot pass as genuine
    replay_of: int | None = None  # in a replay, the number of moves in the whole game

    @property
    def shows_result(self) -> bool:
        return self.match.over and not self.shows_last_turn

    @property
    def is_handed_over(self) -> bool:
        """True if a finished turn has been cleared away, and the next has not begun."""
        match = self.match
        return bool(match.steps) and not (
            self.shows_last_turn or match.over or match.state.turn.begun
        )

    @property
    def seat_on_show(self) -> int:
        return self.match.state.latest if self.shows_last_turn else self.match.state.seat

    @property
    def is_live(self) -> bool:
        """True if a person can move or pick at this moment."""
        return self.is_persons_move and not self.is_busy

    @property
    def is_persons_move(self) -> bool:
        """True if it is a person's move, even a forced move, which they may click to make early."""
        match = self.match
        is_automatic = self.replay_of is not None or self.is_auto_rolling
        return not (match.over or is_automatic or match.mover.level)

    @property
    def asks_person(self) -> bool:
        """True if the table is waiting for a person to choose a move."""
        return self.is_persons_move and not self.match.is_forced(self.match.state)

    @property
    def waits_for_computer(self) -> bool:
        return self.replay_of is None and not self.match.over and bool(self.match.mover.level)

    def is_best(self, move: Move) -> bool:
        advice = self.hint and self.hint.advice
        return bool(
            advice
            and advice.counts_as_hint
            and move in advice.values
            and not advice.is_mistake(move)
        )
