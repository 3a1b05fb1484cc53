"""Small numbers packed into one large one, as the digits of a number whose base keeps changing.

Assignment codes and the codes on result screens are both made this way, so nothing here may change.
"""

import zlib

from ..games import NUMBERED_KEYS
from .catalogue import CATALOGUE, Listing
from .errors import Refused
from .game import HouseRule, Options
from .limits import MAX_NUMBER
from .players import LEVELS

ADDED_GAME, ADDED_GAMES = len(NUMBERED_KEYS), 10_000  # any other goes by a checksum of its key
SEAT_KINDS = (None, *LEVELS)
NEWEST_VERSION = 2  # version 2 added house rules, and is written only where one of them is in use


class Packer:
    def __init__(self, version: int) -> None:
        self.packed, self._size, self._version = 0, 1, version

    def put(self, value: int, choices: int) -> None:
        """One of so many values. Where there is no choice, it takes no room."""
        assert 0 <= value < choices
        self.packed += value * self._size
        self._size *= choices

    def put_flag(self, flag: bool) -> None:
        self.put(flag, 2)

    def put_number(self, number: int) -> None:
        """Of any size: a hexadecimal digit at a time, each after a flag that says it is there."""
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
            self.put(NUMBERED_KEYS.index(listing.key), ADDED_GAME + 1)
        else:
            self.put(ADDED_GAME, ADDED_GAME + 1)
            self.put(_checksum(listing), ADDED_GAMES)
        for rule in _rules_in(listing, self._version):
            value = options[rule.key]
            self.put_flag(value in rule.values)
            self.put_number(rule.values.index(value) if value in rule.values else int(value))


class Unpacker:
    """Each `take` undoes the `put` of the same name. What it reads is not trusted."""

    def __init__(self, packed: int, version: int) -> None:
        self.left, self._version = packed, version

    def take(self, choices: int) -> int:
        self.left, value = divmod(self.left, choices)
        return value

    def take_flag(self) -> bool:
        return bool(self.take(2))

    def take_number(self, most: int = MAX_NUMBER) -> int:
        number, size = 0, 1
        while self.take_flag():
            number += self.take(16) * size
            size *= 16
        if number > most:
            raise Refused("it holds a number that is over the limit")
        return number

    def take_seed(self) -> int | None:
        if not self.take_flag():
            return None
        return -self.take_number() if self.take_flag() else self.take_number()

    def take_level(self) -> str | None:
        return SEAT_KINDS[self.take(len(SEAT_KINDS))]

    def take_game(self) -> tuple[Listing, Options]:
        number = self.take(ADDED_GAME + 1)
        if number == ADDED_GAME:
            checksum = self.take(ADDED_GAMES)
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
    return zlib.crc32(listing.key.encode()) % ADDED_GAMES
