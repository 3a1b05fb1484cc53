"""An activity is one screen's behaviour: what it shows, and what its actions do."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

from ...model.game_setup import GameSetup
from ...model.settings import Settings
from ...view.screens.page import AnyPage, Page
from .places import Place
from .pointing import Pointing

if TYPE_CHECKING:  # the menu should not wait for these to load
    from ...model.match import Match
    from ...storage.saves import Save
    from ...view.sounds import Sound
    from ...view.window.window import Window
    from ..play_session import PlaySession
    from .thinking import Thinker

A = TypeVar("A", bound=Hashable)


class Host(Protocol):
    """All that a screen may ask of the app. Screens import neither it nor each other."""

    window: Window
    pointing: Pointing
    setup: GameSetup  # the answers that the next set-up begins with
    assignment_code: str  # the one that the teacher last set
    unfinished: Save | None  # the game last left, which resumes even with no disk
    lab_benches: dict[str, Activity[Any]]  # each as it was left
    now: float  # or, while a click is dealt with, the time of that click
    stale: bool  # the screen must be drawn again
    quitting: bool
    settings: Settings

    @property
    def session(self) -> PlaySession: ...
    @property
    def thinker(self) -> Thinker: ...
    def go(self, place: Place) -> None: ...
    def back(self) -> None: ...
    def to_menu(self) -> None: ...
    def notify(self, text: str, folder: Path | None = None) -> None: ...
    def after_drawing(self, chore: Callable[[], None]) -> None: ...
    def expect(self, screens: Iterable[Callable[[AnyPage], None]]) -> None: ...
    def play_sound(self, sound: Sound | None) -> None: ...
    def take_screenshot(self) -> None: ...


class Activity(ABC, Generic[A]):
    """`A` is the type of the actions on its screen."""

    name = "screen"  # for the name of a screenshot
    backs_to_menu = False  # the screens that led to it are done with

    def __init__(self, app: Host) -> None:
        self.app = app

    @abstractmethod
    def draw(self, page: Page[A]) -> None: ...

    def act(self, action: A) -> None:
        """One of its buttons has been pressed."""

    def typed(self, field: A, text: str) -> None:
        """The text in one of its fields has changed."""

    def shown(self) -> None:
        """It has come to the front, for the first time or again."""

    def closed(self) -> None:
        """It has gone for good, and any work that it started should stop."""

    def tick(self, now: float) -> float | None:
        """Do whatever is due. Returns the seconds until more is, or None if only input matters."""
        return None

    def is_outdated(self) -> bool:
        """Whether time alone has changed it since it was last drawn."""
        return False

    def freeze_for_screenshot(self) -> Match | None:
        """Stop any animation. Returns the game on show, if there is one."""
        return None
