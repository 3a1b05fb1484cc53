"""A screen that says one thing, or asks before something that cannot be taken back."""

from ...view.screens.message import MessageAction, draw_message
from ...view.screens.page import Page
from .activity import Activity, Host
from .places import ToMessage


class Message(Activity[MessageAction]):
    name = "message"

    def __init__(self, app: Host, message: ToMessage) -> None:
        super().__init__(app)
        self._message = message

    def draw(self, page: Page[MessageAction]) -> None:
        draw_message(page, self._message.title, self._message.text, self._message.offer)

    def act(self, action: MessageAction) -> None:
        try:
            if self._message.on_confirm:
                self._message.on_confirm()
        finally:
            self.app.back()
