"""An activity is one screen's behaviour: what it shows, and what its actions do."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from pathlib import Path
from typing import Any, Generic, Protocol, TypeVar

from ...model.match import Match
from ...model.settings import Settings
from ...view.screens.page import Page
from ...view.sounds import Sound
from ...view.window.interface import Window
from ..play_session import PlaySession
from .places import Place
from .pointing import Pointing
from .thinking import Thinker

A = TypeVar("A", bound=Hashable)


class Host(Hashable, Protocol):
    """All that a screen may ask of the app. A screen can read its properties, but not set them."""

    @property
    def window(self) -> Window: ...
    @property
    def pointing(self) -> Pointing: ...
    @property
    def settings(self) -> Settings: ...
    @property
    def session(self) -> PlaySession: ...
    @property
    def thinker(self) -> Thinker: ...
    @property
    def now(self) -> float:
        """The time in seconds. While a click is handled, the time of that click."""

    def go(self, place: Place) -> None:
        """Show one of the table's own screens."""

    def show(self, activity: Activity[Any]) -> None: ...
    def back(self) -> None: ...
    def to_menu(self) -> None: ...
    def quit(self) -> None: ...
    def redraw(self) -> None:
        """Needed only for a change that no button caused."""

    def focus_on(self, action: Hashable | None) -> None: ...
    def notify(self, text: str, folder: Path | None = None) -> None: ...
    def after_drawing(self, chore: Callable[[], object]) -> None:
        """Put off slow work, such as writing a file, until the screen has answered the click."""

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


Opener = Callable[[Host], Activity[Any]]
