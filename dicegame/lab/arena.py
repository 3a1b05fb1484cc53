"""The base class for games in which every choice is whether to roll."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from ..coach.coach import Coach
from ..model.catalogue import CATALOGUE, Listing
from ..model.dice import FACES
from ..model.dice_source import DiceSource
from ..model.errors import Refused
from ..model.game import Options
from ..model.match import Match
from ..model.moves import ROLL, Move
from ..model.players import Player
from ..model.state import State
from ..model.words import listed

BLOCK_SIZE = 16  # strategies solved at once in each seat, to limit memory use

Table = NDArray[np.bool_]  # true where a strategy rolls, with an axis for each parameter
Numbers = NDArray[np.float64]


class Arena(ABC):
    """A game and its house rules, described as tables of positions."""

    axes: Mapping[str, int]  # each parameter of a strategy, and how many values it has from 0
    threshold: str  # the parameter that `at:20` looks at
    stops: tuple[Move, ...]  # the words for not rolling, the usual one first
    can_be_alone = False

    def __init__(self, listing: Listing, options: Options) -> None:
        self.listing, self.options = listing, options

    @property
    def title(self) -> str:
        return self.listing.title

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(self.axes.values())

    def values_of(self, parameter: str) -> NDArray[np.int64]:
        """Returns the parameter's values, shaped so that NumPy broadcasts them along its axis."""
        shape = [size if name == parameter else 1 for name, size in self.axes.items()]
        return np.arange(self.axes[parameter]).reshape(shape)

    @cached_property
    def choices(self) -> Table:
        """Returns a table that is True wherever a player has a choice."""
        return np.broadcast_to(self._choices(), self.shape).copy()

    @cached_property
    def _forced_rolls(self) -> Table:
        return self._must_roll() & ~self.choices

    def complete(self, rolls: Table) -> Table:
        """Returns the table with the forced move filled in wherever there is no choice."""
        return rolls & self.choices | self._forced_rolls

    def answers(self) -> dict[str, bool]:
        """Maps each word that a strategy may return to True if the word means "roll"."""
        return {ROLL: True, **dict.fromkeys(self.stops, False)}

    def match(self, players: int) -> Match:
        """Returns a match to ask the coach about. No die is ever thrown in this match."""
        return Match(self.listing, [Player("")] * players, DiceSource(0), self.options)

    @abstractmethod
    def _choices(self) -> Table: ...

    @abstractmethod
    def _must_roll(self) -> Table:
        """Returns a table that is True where the forced move, if there is one, is to roll."""

    @abstractmethod
    def state_at(self, opening: State, position: Sequence[int]) -> State:
        """Returns the model's state at a position, which has a value for each axis."""

    @abstractmethod
    def expert(self, coach: Coach, alone: bool) -> Table: ...

    @abstractmethod
    def chances(self, firsts: Sequence[Table], seconds: Sequence[Table]) -> Numbers:
        """Returns the first player's exact share of the win, indexed by [first, second]."""

    @abstractmethod
    def play(self, first: Table, second: Table, games: int, rng: np.random.Generator) -> Numbers:
        """Plays `games` games, and returns the first player's share of the win in each."""


def generator(seed: int, stream: int = 0) -> np.random.Generator:
    return np.random.default_rng([abs(seed), seed < 0, stream])


def throw(rng: np.random.Generator, count: int) -> NDArray[np.uint8]:
    """Throws `count` dice, and returns each face as an index into `FACES`."""
    return rng.integers(len(FACES), size=count, dtype=np.uint8)


def arena_for(listing: Listing, given: Mapping[str, object]) -> Arena:
    module = listing.part("arena")
    if module is None:
        keys = listed(other.key for other in CATALOGUE if other.part("arena"))
        raise Refused(f"strategies are for {keys}, and not for {listing.title}")
    arena: Arena = module.arena(listing, listing.game.read_options(given))
    return arena
