"""Packs small numbers into one large integer, as digits that each have a different base.

Assignment codes and the QR codes on result screens both use this format, so it must not change.
"""

import zlib

from ..games import NUMBERED_KEYS
from .catalogue import CATALOGUE, Listing
from .errors import Refused
from .game import HouseRule, Options
from .limits import MAX_NUMBER
from .players import LEVELS

# A game that is not in NUMBERED_KEYS is stored as OTHER_GAME, then a checksum of its key.
OTHER_GAME, CHECKSUM_COUNT = len(NUMBERED_KEYS), 10_000
SEAT_KINDS = (None, *LEVELS)
NEWEST_VERSION = 2  # version 2 has extra house rules, and is written only if the game uses any


class Packer:
    def __init__(self, version: int) -> None:
        self.packed, self._size, self._version = 0, 1, version

    def put(self, value: int, choices: int) -> None:
        """Stores a value from `range(choices)`. If `choices` is 1, the value takes no space."""
        assert 0 <= value < choices
        self.packed += value * self._size
        self._size *= choices

    def put_flag(self, flag: bool) -> None:
        self.put(flag, 2)

    def put_number(self, number: int) -> None:
        """Stores a number of any size: a True flag before each hexadecimal digit, then False."""
        while number:
            self.put_flag(True)
            number, digit = divmod(number, 16)
            self.put(digit, 16)
        self.put_flag(False)

    def put_seed(self, seed: int | None) -> None:
        self.put_flag(seed is not None)
        if seed is not None:
            self.put_flag(seed < 0)
            self.put_number(abs(seed))

    def put_level(self, level: str | None) -> None:
        self.put(SEAT_KINDS.index(level), len(SEAT_KINDS))

    def put_game(self, listing: Listing, options: Options) -> None:
        if listing.key in NUMBERED_KEYS:
            self.put(NUMBERED_KEYS.index(listing.key), OTHER_GAME + 1)
        else:
            self.put(OTHER_GAME, OTHER_GAME + 1)
            self.put(_checksum(listing), CHECKSUM_COUNT)
        for rule in _rules_in(listing, self._version):
            value = options[rule.key]
            self.put_flag(value in rule.values)
            self.put_number(rule.values.index(value) if value in rule.values else int(value))


class Unpacker:
    """Each `take` method reads what the matching `put` method stored. The data is not trusted."""

    def __init__(self, packed: int, version: int) -> None:
        self.left, self._version = packed, version

    def take(self, choices: int) -> int:
        self.left, value = divmod(self.left, choices)
        return value

    def take_flag(self) -> bool:
        return bool(self.take(2))

    def take_number(self, maximum: int = MAX_NUMBER) -> int:
        number, size = 0, 1
        while self.take_flag():
            number += self.take(16) * size
            size *= 16
        if number > maximum:
            raise Refused("it holds a number that is over the limit")
        return number

    def take_seed(self) -> int | None:
        if not self.take_flag():
            return None
        return -self.take_number() if self.take_flag() else self.take_number()

    def take_level(self) -> str | None:
        return SEAT_KINDS[self.take(len(SEAT_KINDS))]

    def take_game(self) -> tuple[Listing, Options]:
        number = self.take(OTHER_GAME + 1)
        if number == OTHER_GAME:
            checksum = self.take(CHECKSUM_COUNT)
            found = [listing for listing in CATALOGUE if _checksum(listing) == checksum]
        else:
            found = [listing for listing in CATALOGUE if listing.key == NUMBERED_KEYS[number]]
        if not found:
            raise Refused("it is for a game that this copy of Dice Games does not have")
        options: dict[str, int | str] = {}
        for rule in _rules_in(found[-1], self._version):
            if self.take_flag():
                options[rule.key] = rule.values[self.take_number(len(rule.values) - 1)]
            else:
                options[rule.key] = rule.read(self.take_number())
        return found[-1], found[-1].game.read_options(options)


def _rules_in(listing: Listing, version: int) -> list[HouseRule]:
    return [rule for rule in listing.game.house_rules if rule.since <= version]


def _checksum(listing: Listing) -> int:
    return zlib.crc32(listing.key.encode()) % CHECKSUM_COUNT
