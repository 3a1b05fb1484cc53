"""An activity is one screen's behaviour: what it shows, and what its actions do."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from ...view.screens.page import Page

if TYPE_CHECKING:
    from ...model.match import Match
    from .app import App


class Activity(ABC):
    """Pressing the action `name:argument` calls the method `on_name(argument)`."""

    name = "screen"  # for the name of a screenshot

    def __init__(self, app: App) -> None:
        self.app = app

    @abstractmethod
    def draw(self, page: Page) -> None: ...

    def act(self, action: str) -> None:
        name, _, argument = action.partition(":")
        getattr(self, f"on_{name}")(argument)

    def shown(self) -> None:  # noqa: B027 (most have nothing to do)
        """It has come to the front, for the first time or again."""

    def typed(self, field: str, text: str) -> None:
        """A field's text has changed."""
        raise NotImplementedError

    def tick(self, now: float) -> float | None:
        """Do whatever is due. Returns the seconds until more is, or None if only input matters."""
        return None

    def pose(self) -> Match | None:
        """Hold still for a screenshot. Returns the game that it shows, if it shows one."""
        return None

    def on_back(self, _: str) -> None:
        self.app.back()

    def on_menu(self, _: str) -> None:
        self.app.to_menu()

    def on_screenshot(self, _: str) -> None:
        self.app.take_screenshot()
