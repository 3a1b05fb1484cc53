"""The on-screen keyboard's behaviour."""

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
        self._field, self._on_done = place
        self._alphabet = next(iter(ALPHABETS))
        self._set_text(self._field.text)
        self._replaces = self._field.keys is Keys.NUMBER  # the first key replaces the number

    def _set_text(self, text: str) -> None:
        """Set the text. Turns capitals on for a code, or at the start of a word."""
        self._text, self._replaces = text[:MAX_NAME_LENGTH], False
        self._capitals = self._field.keys is Keys.CODE or text[-1:] in ("", " ", "-")

    def draw(self, page: Page[KeyboardAction]) -> None:
        field = self._field
        draw_keyboard(page, field.prompt, self._text, field.keys, self._alphabet, self._capitals)

    def act(self, action: KeyboardAction) -> None:
        match action:
            case Letter(text):
                self._set_text(text if self._replaces else self._text + text)
            case Alphabet(name):
                self._alphabet = name
            case KeyboardCommand.SHIFT:
                self._capitals = not self._capitals
            case KeyboardCommand.DELETE:
                self._set_text(self._text[:-1])
            case KeyboardCommand.CLEAR:
                self._set_text("")
            case KeyboardCommand.DONE:
                self.app.back()
                self._on_done(self._text)
