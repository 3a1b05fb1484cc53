"""What a game declares: how it starts, its verbs, its seats and its house rules."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import NamedTuple

from .errors import Refused
from .moves import ROLL
from .state import State
from .words import folded, listed, quoted, whole_number

Options = Mapping[str, int | str]

MAX_SEATS = 4


class HouseRule(NamedTuple):
    key: str
    values: tuple[int | str, ...]  # the values offered; the first is the default
    numbers: range = range(0)  # other values that may be typed
    since: int = 1  # the first version of assignment and game codes that can store this rule

    @property
    def default(self) -> int | str:
        return self.values[0]

    def read(self, given: object) -> int | str:
        """Returns the allowed value that matches `given`. Raises `Refused` if there is none."""
        number = whole_number(str(given))
        if number is not None and (number in self.values or number in self.numbers):
            return number
        for value in self.values:
            if isinstance(value, str) and folded(value) == folded(str(given)):
                return value
        allowed = listed(self.values, "or")
        if self.numbers:
            allowed = f"a whole number from {self.numbers[0]} to {self.numbers[-1]}"
        raise Refused(f"the house rule {self.key} takes {allowed}, not {quoted(given)}")


class Game(NamedTuple):
    start: Callable[[int, Options], State]  # takes the number of players and the house rules
    verbs: tuple[str, ...] = (ROLL,)  # the first word of each kind of move
    seats: range = range(1, MAX_SEATS + 1)
    house_rules: tuple[HouseRule, ...] = ()
    plays_forced_moves: bool = False  # if only one move is legal, it is played automatically
    opening_throw_is_neutral: bool = False  # the game opens with a throw that changes nobody's odds

    def read_options(self, given: Mapping[str, object]) -> Options:
        """Returns every house rule's value: the given value, once checked, or else the default."""
        options = {rule.key: rule.default for rule in self.house_rules}
        rules = {folded(rule.key): rule for rule in self.house_rules}
        for key, value in given.items():
            rule = rules.get(folded(key))
            if rule is None and options:
                raise Refused(f"there is no house rule {quoted(key)}, only {listed(options)}")
            if rule is None:
                raise Refused(f"there is no house rule {quoted(key)}: this game has none")
            options[rule.key] = rule.read(value)
        return options

    def code_version(self, options: Options) -> int:
        """Returns the oldest code version that can store these house rules."""
        values = self.read_options(options)
        changed = [rule for rule in self.house_rules if values[rule.key] != rule.default]
        return max((rule.since for rule in changed), default=1)

    def stored_options(self, options: Options) -> Options:
        """Returns the options without unused later rules, so files match across versions."""
        version, values = self.code_version(options), self.read_options(options)
        return {rule.key: values[rule.key] for rule in self.house_rules if rule.since <= version}
