"""The behaviour of the keys on the screen."""

from ...model.players import MAX_NAME_LENGTH
from ...view.screens.keyboard import (
    ALPHABETS,
    Alphabet,
    KeyboardAction,
    KeyboardCommand,
    Letter,
    draw_keyboard,
)
from ...view.screens.page import Page
from ...view.shapes import Keys
from .activity import Activity, Host
from .places import ToKeyboard


class Keyboard(Activity[KeyboardAction]):
    name = "keyboard"

    def __init__(self, app: Host, place: ToKeyboard) -> None:
        super().__init__(app)
        self._asked, self._on_done = place
        self._alphabet = next(iter(ALPHABETS))
        self._change(self._asked.text)
        self._replaces = self._asked.keys is Keys.NUMBER  # as on a calculator

    def _change(self, text: str) -> None:
        """Each word of a name begins with a capital."""
        self._text, self._replaces = text[:MAX_NAME_LENGTH], False
        self._capitals = self._asked.keys is Keys.CODE or text[-1:] in ("", " ", "-")

    def draw(self, page: Page[KeyboardAction]) -> None:
        asked = self._asked
        draw_keyboard(page, asked.prompt, self._text, asked.keys, self._alphabet, self._capitals)

    def act(self, action: KeyboardAction) -> None:
        match action:
            case Letter(text):
                self._change(text if self._replaces else self._text + text)
            case Alphabet(name):
                self._alphabet = name
            case KeyboardCommand.SHIFT:
                self._capitals = not self._capitals
            case KeyboardCommand.DELETE:
                self._change(self._text[:-1])
            case KeyboardCommand.CLEAR:
                self._change("")
            case KeyboardCommand.DONE:
                self.app.back()
                self._on_done(self._text)
