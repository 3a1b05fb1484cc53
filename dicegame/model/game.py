"""What every game provides: a declaration, and states that follow one from another."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import NamedTuple, Protocol, TypeVar

from .dice import IN_HAND, Dice
from .errors import Refused
from .moves import ROLL, Move, Moves
from .scene import Scene
from .words import folded, listed, quoted, whole_number

T = TypeVar("T")
Names = Sequence[str]
Options = Mapping[str, int | str]
Scores = tuple[int | None, ...]

MOST_SEATS = 4


class State(ABC):
    """A frozen position. It waits for dice (`to_throw`), waits for a move, or is over.

    Rules ask for dice and never make them, so that play, replay and the coach share one copy.
    """

    @property
    @abstractmethod
    def seat(self) -> int:
        """Whose move it is, from 0."""

    @property
    @abstractmethod
    def dice(self) -> Dice:
        """The dice of the latest throw, or of the one under way."""

    @property
    def to_throw(self) -> int:
        return self.dice.count(IN_HAND)

    @property
    def round(self) -> int:
        """The round, from 1, where turns rotate; 0 where each player has one turn."""
        return 0

    @property
    def lowest_wins(self) -> bool:
        return False

    @property
    def order_matters(self) -> bool:
        """Whether a die's place counts, as well as its face."""
        return False

    @property
    def stay_word(self) -> str:
        """What this game calls `stay`."""
        return "Stay"

    @property
    def boxes_on_card(self) -> tuple[str, ...]:
        """Every box that a `score` move could name."""
        return ()

    @abstractmethod
    def moves(self) -> Moves:
        """The legal moves. There are none when the game is over."""

    @abstractmethod
    def play(self, move: Move) -> State:
        """The state after a legal move, perhaps with dice in hand."""

    @abstractmethod
    def land(self, faces: Dice) -> State:
        """The state after the dice in hand have come up as `faces`."""

    @abstractmethod
    def scores(self) -> Scores:
        """A score for each seat."""

    @abstractmethod
    def winners(self) -> tuple[int, ...]:
        """The winning seats of a finished game."""

    @abstractmethod
    def scene(self, names: Names) -> Scene:
        """What to show."""

    @abstractmethod
    def note(self) -> str:
        """The outcome of the latest move, in a word or a number, for the history."""

    def gist(self) -> Hashable:
        """All that matters for the rest of the game, so that the coach values it only once."""
        return self

    def why_not(self, move: Move) -> str:
        """The rule that forbids an illegal move, if this game has one to quote."""
        return ""


def leaders(merits: Sequence[tuple[int, ...] | None]) -> tuple[int, ...]:
    """The seats that share the highest merit. A seat with none cannot win."""
    best = max((merit for merit in merits if merit is not None), default=None)
    return tuple(seat for seat, merit in enumerate(merits) if merit is not None and merit == best)


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """A copy with one item changed."""
    return (*items[:index], item, *items[index + 1 :])


class HouseRule(NamedTuple):
    key: str
    label: str
    choices: Mapping[int | str, str]  # each value with its name; the first is the default
    numbers: range = range(0)  # further values that may be typed

    @property
    def default(self) -> int | str:
        return next(iter(self.choices))

    def name_of(self, value: int | str) -> str:
        return self.choices.get(value, str(value))

    def read(self, value: object) -> int | str:
        """The value that a person or a file means."""
        number = whole_number(str(value))
        if number is not None and (number in self.choices or number in self.numbers):
            return number
        for choice in self.choices:
            if isinstance(choice, str) and folded(choice) == folded(str(value)):
                return choice
        allowed = listed(self.choices, "or")
        if self.numbers:
            allowed = f"a whole number from {self.numbers[0]} to {self.numbers[-1]}"
        raise Refused(f"the house rule {self.key} takes {allowed}, not {quoted(value)}")


class Script(Protocol):
    """The console's exact words, for a game whose sheet dictates them."""

    opening: str
    invalid: str

    def heading(self, round_number: int) -> str: ...
    def question(self, name: str) -> str: ...
    def summary(self, state: State, names: Names) -> str: ...
    def verdict(self, winner: str) -> str: ...


class Game(NamedTuple):
    start: Callable[[int, Options], State]  # from the number of players and the house rules
    rules: Callable[[Options], Sequence[str]]  # in brief, a point a line
    verbs: tuple[str, ...] = (ROLL,)
    seats: range = range(1, MOST_SEATS + 1)
    house_rules: tuple[HouseRule, ...] = ()
    script: Script | None = None
    plays_forced_moves: bool = False  # a lone legal move is made unasked

    @property
    def has_choices(self) -> bool:
        return len(self.verbs) > 1

    def describe(self, options: Options) -> list[str]:
        """The house rules in force, in words."""
        return [f"{rule.label}: {rule.name_of(options[rule.key])}" for rule in self.house_rules]

    def read_options(self, given: Mapping[str, object]) -> Options:
        """Every house rule's value: the given one, checked, or the default."""
        options = {rule.key: rule.default for rule in self.house_rules}
        rules = {folded(rule.key): rule for rule in self.house_rules}
        for key, value in given.items():
            if (rule := rules.get(folded(key))) is None:
                known = f"only {listed(options)}" if options else "none"
                raise Refused(f"there is no house rule {quoted(key)}: this game has {known}")
            options[rule.key] = rule.read(value)
        return options
