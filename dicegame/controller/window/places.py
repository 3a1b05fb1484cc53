"""The destinations that a screen can pass to `app.go`. `navigation` creates their screens."""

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
    """The set-up screen. Missing values default to the last choices for this game."""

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
    """The list of unfinished games."""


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
    """The replay, opened at a choice that the review marked as a mistake."""

    match: Match
    altered: bool
    decision: Decision


class ToKeyboard(NamedTuple):
    asked: OpenKeys
    on_done: Callable[[str], None]


class ToMessage(NamedTuple):
    title: str
    text: str
    # Button label -> callback, run after the message closes. The last button is the safe choice.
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
