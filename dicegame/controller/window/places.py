"""Where a screen can ask to go next. `navigation` is the one module that goes there."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from ...coach.rating import Decision
from ...model.game_setup import GameSetup
from ...model.match import Match
from ...storage.saves import Save
from ...view.screens.page import OpenKeys


class ToSetup(NamedTuple):
    """What is left open here begins as it was last chosen for this game."""

    setup: GameSetup
    first_to: int | None = None


class ToAssignment(NamedTuple):
    code: str


class ToNewGame(NamedTuple):
    setup: GameSetup


class ToTable(NamedTuple):
    save: Save


class ToLastGame:
    """The game that was left unfinished."""


class ToUnfinished:
    """The list of such games."""


class ToSavedGame(NamedTuple):
    path: Path


class ToReplay(NamedTuple):
    path: Path


class ToRules(NamedTuple):
    match: Match


class ToReview(NamedTuple):
    match: Match
    altered: bool = False


class ToLesson(NamedTuple):
    """The replay, at a choice that the review found fault with."""

    match: Match
    altered: bool
    decision: Decision


class ToKeyboard(NamedTuple):
    asked: OpenKeys
    on_done: Callable[[str], None]


class ToMessage(NamedTuple):
    title: str
    text: str
    # Each button's label, and what it does once the message has gone. The last is the safe one.
    answers: Mapping[str, Callable[[], object] | None] = {"OK": None}


Place = (
    ToSetup
    | ToNewGame
    | ToTable
    | ToLastGame
    | ToUnfinished
    | ToSavedGame
    | ToReplay
    | ToLesson
    | ToRules
    | ToReview
    | ToAssignment
    | ToKeyboard
    | ToMessage
)
