"""A screen that shows a message or asks a question."""

from ...view.screens.message import Answer, draw_message
from ...view.screens.page import Page
from .activity import Activity, Host
from .places import ToMessage


class Message(Activity[Answer]):
    name = "message"

    def __init__(self, app: Host, message: ToMessage) -> None:
        super().__init__(app)
        self._message = message

    def draw(self, page: Page[Answer]) -> None:
        draw_message(page, self._message.title, self._message.text, list(self._message.answers))

    def act(self, action: Answer) -> None:
        self.app.back()
        if callback := list(self._message.answers.values())[action.number]:
            callback()
