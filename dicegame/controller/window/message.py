"""A screen that says one thing, or asks before something that cannot be taken back."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from ...view.screens.message import draw_message
from ...view.screens.page import MAIN, Button, Page
from .activity import Activity

if TYPE_CHECKING:
    from .app import App


class Message(Activity):
    name = "message"

    def __init__(
        self, app: App, title: str, text: str, offer: tuple[str, Callable[[], None]] | None = None
    ) -> None:
        super().__init__(app)
        self._title, self._text, self._offer = title, text, offer

    def draw(self, page: Page) -> None:
        buttons = [Button("confirm", self._offer[0])] if self._offer else []
        buttons.append(Button("back", "Cancel" if self._offer else "OK", ("Escape",), MAIN))
        draw_message(page, self._title, self._text, buttons)

    def on_confirm(self, _: str) -> None:
        assert self._offer is not None
        try:
            self._offer[1]()
        finally:
            self.app.back()
