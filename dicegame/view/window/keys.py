"""Names keys so that shortcuts work on any keyboard layout."""

import sys
import unicodedata
from string import ascii_lowercase, digits

# The keypad without Num Lock, and other names for the same thing.
ALIASES = {
    **{f"KP_{name}": name for name in ("Left", "Right", "Up", "Down", "Home", "End")},
    "KP_Enter": "Return",
    "ISO_Left_Tab": "Shift-Tab",
}
MAX_REPEAT_GAP = 2  # milliseconds; a press this soon after a release is an auto-repeat
NOT_CHARACTERS = range(0xFD00, 0x10000)  # the keysyms of F1, Return, the arrows and so on


def _key_codes(first: int, keys: str) -> dict[int, str]:
    return {code: key for code, key in enumerate(keys, start=first) if key != " "}


# Maps each system's key codes to the characters of a US keyboard.
WINDOWS = _key_codes(48, digits) | _key_codes(65, ascii_lowercase)
MACOS = _key_codes(0, "asdfhgzxcv bqweryt123465 97 80 ou ip lj k    nm")
X11 = _key_codes(10, "1234567890    qwertyuiop    asdfghjkl     zxcvbnm")


def key_name(symbol: str, number: int, character: str, code: int) -> str:
    """Returns a key's name from a Tk event's `keysym`, `keysym_num`, `char` and `keycode`.

    A Latin letter keeps its name. Any other letter is named after the US key in the same
    position. The top row gives digits, even on layouts where digits need Shift.
    """
    if character.isdecimal():
        return str(int(character))
    if len(symbol) == 1 and symbol.isascii() and symbol.isalnum():
        return symbol.lower()
    us_key = "" if number in NOT_CHARACTERS or symbol == "space" else _us_key_for(code)
    if us_key.isdigit() or (us_key and not _is_latin(character)):
        return us_key
    return ALIASES.get(symbol, symbol)


def _us_key_for(code: int) -> str:
    if sys.platform == "darwin":
        return MACOS.get(code >> 24 & 0xFF, "")  # Tk puts the character in the lower bits
    return (WINDOWS if sys.platform == "win32" else X11).get(code, "")


def _is_latin(character: str) -> bool:
    """Punctuation counts as Latin, or a French keyboard's comma would be read as M."""
    if len(character) != 1 or not character.isprintable():
        return False
    return character.isascii() or unicodedata.name(character, "").startswith("LATIN")


class HeldKey:
    """Distinguishes a held key's auto-repeats from new presses."""

    def __init__(self, trusts_releases: bool) -> None:
        self._trusts_releases = trusts_releases  # X11 drops releases in a destroyed field
        self._down: int | None = None
        self._released = (0, 0)  # a key's code, and the time in milliseconds

    def press(self, code: int, milliseconds: int) -> bool:
        """Returns True if this press is an auto-repeat.

        Windows repeats only the press. X11 and macOS send a release and a press at one instant.
        """
        released_code, released_at = self._released
        is_instant = code == released_code and 0 <= milliseconds - released_at <= MAX_REPEAT_GAP
        is_still_down, self._down = self._trusts_releases and code == self._down, code
        return is_instant or is_still_down

    def release(self, code: int = 0, milliseconds: int = 0) -> None:
        self._down, self._released = None, (code, milliseconds)
