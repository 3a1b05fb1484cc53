"""What to call a key, so that shortcuts work on any keyboard."""

import sys
import unicodedata
from string import ascii_lowercase, digits

# The keypad without Num Lock, and other names for the same thing.
ALIASES = {
    **{f"KP_{name}": name for name in ("Left", "Right", "Up", "Down", "Home", "End")},
    "KP_Enter": "Return",
    "ISO_Left_Tab": "Shift-Tab",
}
INSTANT = 2  # milliseconds; no finger presses a key again so soon after letting it go
NOT_CHARACTERS = range(0xFD00, 0x10000)  # the numbers of F1, Return, the arrows and so on


def _from(first: int, keys: str) -> dict[int, str]:
    return {code: key for code, key in enumerate(keys, start=first) if key != " "}


# What each key is on a US keyboard, by the code that the system gives to its place.
WINDOWS = _from(48, digits) | _from(65, ascii_lowercase)
MACOS = _from(0, "asdfhgzxcv bqweryt123465 97 80 ou ip lj k    nm")
X11 = _from(10, "1234567890    qwertyuiop    asdfghjkl     zxcvbnm")


def key_name(symbol: str, number: int, character: str, code: int) -> str:
    """From a Tk event's `keysym`, `keysym_num`, `char` and `keycode`.

    A Latin letter is itself, wherever it is. Another alphabet's letter stands for the Latin one in
    its place, and the top row is digits even where they need Shift.
    """
    if character.isdecimal():
        return str(int(character))
    if len(symbol) == 1 and symbol.isascii() and symbol.isalnum():
        return symbol.lower()
    place = "" if number in NOT_CHARACTERS or symbol == "space" else _in_place_of(code)
    if place.isdigit() or (place and not _is_latin(character)):
        return place
    return ALIASES.get(symbol, symbol)


def _in_place_of(code: int) -> str:
    if sys.platform == "darwin":
        return MACOS.get(code >> 24 & 0xFF, "")  # Tk puts the character in the lower bits
    return (WINDOWS if sys.platform == "win32" else X11).get(code, "")


def _is_latin(character: str) -> bool:
    """Punctuation counts, or the comma of a French keyboard would be M."""
    if len(character) != 1 or not character.isprintable():
        return False
    return character.isascii() or unicodedata.name(character, "").startswith("LATIN")


class HeldKey:
    """Tells the repeats of a key that is held down from new presses."""

    def __init__(self, trusts_releases: bool) -> None:
        self._trusts_releases = trusts_releases  # X11 loses a release if its field has gone
        self._down: int | None = None
        self._released = (0, 0)  # a key's code, and the time in milliseconds

    def press(self, code: int, milliseconds: int) -> bool:
        """Whether this press is a repeat.

        Windows repeats only the press. X11 and macOS send a release and a press at one instant.
        """
        released_code, released_at = self._released
        is_instant = code == released_code and 0 <= milliseconds - released_at <= INSTANT
        is_still_down, self._down = self._trusts_releases and code == self._down, code
        return is_instant or is_still_down

    def release(self, code: int = 0, milliseconds: int = 0) -> None:
        self._down, self._released = None, (code, milliseconds)
