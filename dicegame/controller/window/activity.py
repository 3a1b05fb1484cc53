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
        """Show the screen for `place`."""

    def show(self, activity: Activity[Any]) -> None: ...
    def back(self) -> None: ...
    def to_menu(self) -> None: ...
    def quit(self) -> None: ...
    def redraw(self) -> None:
        """Needed only for a change that no button caused."""

    def focus_on(self, action: Hashable | None) -> None: ...
    def notify(self, text: str, folder: Path | None = None) -> None: ...
    def after_drawing(self, task: Callable[[], object]) -> None:
        """Defer slow work, such as writing a file, until the screen has been redrawn."""

    def play_sound(self, sound: Sound | None) -> None: ...
    def take_screenshot(self) -> None: ...


class Activity(ABC, Generic[A]):
    """`A` is the type of the actions on its screen."""

    name = "screen"  # for the name of a screenshot
    backs_to_menu = False  # if True, showing this screen closes all others but the menu

    def __init__(self, app: Host) -> None:
        self.app = app

    @abstractmethod
    def draw(self, page: Page[A]) -> None: ...

    def act(self, action: A) -> None:
        """Called when a button is pressed."""

    def typed(self, field: A, text: str) -> None:
        """Called when the text in a field changes."""

    def shown(self) -> None:
        """Called each time this screen comes to the front."""

    def closed(self) -> None:
        """Called when this screen is removed. Stop any background work here."""

    def tick(self, now: float) -> float | None:
        """Do timed work. Returns the seconds until the next tick, or None to wait for input."""
        return None

    def is_outdated(self) -> bool:
        """Whether the screen needs redrawing because time has passed."""
        return False

    def freeze_for_screenshot(self) -> Match | None:
        """Stop any animation. Returns the displayed game, or None."""
        return None


Opener = Callable[[Host], Activity[Any]]
