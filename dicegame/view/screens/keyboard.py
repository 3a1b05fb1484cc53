"""An on-screen keyboard, for typing at a whiteboard."""

from dataclasses import dataclass
from enum import Enum, auto

from ..fitting import shortened
from ..shapes import Keys, Rect
from ..theme import INK, PAPER_LIT
from .page import CHOSEN, MAIN, OTHER, QUIET, UNCHOSEN, AppAction, Button, Page

ALPHABETS = {
    "ABC": ("1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm-."),
    "ÁÑÖ": ("áàâäãåāăąæç", "ćčďéèêëěęğí", "îïıłńñňóôöõ", "øőřśšşșßțúü", "ůűýźżžòùì"),
    "АБВ": ("йцукенгшщзхъ", "фывапролджэё", "ячсмитьбюіїє"),
    "ΑΒΓ": ("άέήίόύώ", "ςερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ"),
}
CODE_ROWS = ("1234567890", "qwertyuiop", "asdfghjkl", "zxcvbnm-")
NUMBER_ROWS = ("123", "456", "789", "-0.")
GAP, MAX_KEY_WIDTH = 8, 130


@dataclass(frozen=True)
class Letter:
    text: str


@dataclass(frozen=True)
class Alphabet:
    name: str


class KeyboardCommand(Enum):
    SHIFT = auto()
    DELETE = auto()
    CLEAR = auto()
    DONE = auto()


KeyboardAction = Letter | Alphabet | KeyboardCommand


def draw_keyboard(
    page: Page[KeyboardAction], prompt: str, text: str, keys: Keys, alphabet: str, capitals: bool
) -> None:
    page.frame(prompt, "", [Button(AppAction.BACK, "Cancel", ("Escape",), QUIET)], "")
    line, body = page.body.cut_top(64, gap=20)
    _typed_so_far(page, text, line)
    rows = {Keys.NAME: ALPHABETS[alphabet], Keys.CODE: CODE_ROWS, Keys.NUMBER: NUMBER_ROWS}[keys]
    body, bottom = body.cut_bottom(68, gap=16)
    pitch = min(MAX_KEY_WIDTH, (body.w + GAP) / max(map(len, rows)))
    for letters, row in zip(rows, body.rows(len(rows), GAP), strict=True):
        slots = row._replace(h=row.h - 4).centred(pitch * len(letters) - GAP)
        for letter, slot in zip(letters, slots.columns(len(letters), GAP), strict=True):
            shown = letter.upper() if capitals and letter not in "ßςı" else letter
            page.button(Button(Letter(shown), shown, (), OTHER, repeats=True), slot, 32)
            page.regions[-1] = page.regions[-1]._replace(keys=(letter,))  # avoids a key cap
    bottom = bottom._replace(h=bottom.h - 4)
    if keys is Keys.NAME:
        rest, bottom = bottom.cut_right(210, gap=20)
        _name_keys(page, alphabet, capitals, rest)
    page.default = KeyboardCommand.DONE
    done = bottom.centred(min(bottom.w, 3 * MAX_KEY_WIDTH - GAP))
    page.button(Button(KeyboardCommand.DONE, "Done", style=MAIN), done, 26)


def _typed_so_far(page: Page[KeyboardAction], text: str, line: Rect) -> None:
    field, row = line.cut_right(270, gap=20)
    page.box(field, PAPER_LIT, 10)
    shown = shortened(text, field.w - 48, 32, tail=12)
    end = field.x + 18 + page.text(shown, field.x + 18, field.cy, 32, INK)
    page.box(Rect(end + 3, field.cy - 19, 2, 38), INK)
    delete = Button(KeyboardCommand.DELETE, "Delete", ("BackSpace",), UNCHOSEN, repeats=True)
    page.button_row([delete, Button(KeyboardCommand.CLEAR, "Clear", (), UNCHOSEN)], row, 22, GAP)


def _name_keys(page: Page[KeyboardAction], alphabet: str, capitals: bool, row: Rect) -> None:
    alphabets, rest = row.cut_left(340, gap=20)
    for name, slot in zip(ALPHABETS, alphabets.columns(len(ALPHABETS), GAP), strict=True):
        page.button(
            Button(
                Alphabet(name), name, (), CHOSEN if name == alphabet else UNCHOSEN, repeats=True
            ),
            slot,
            20,
        )
    shift, space = rest.cut_left(130, gap=20)
    style = CHOSEN if capitals else UNCHOSEN
    page.button(Button(KeyboardCommand.SHIFT, "Capital", (), style, toggles=True), shift, 20)
    page.button(Button(Letter(" "), "Space", ("space",), repeats=True), space, 24)
