"""What the lab needs of a game whose every choice is to roll or not."""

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

BLOCK = 16  # strategies on a side that are solved at once, which bounds the memory

Table = NDArray[np.bool_]  # true where a strategy rolls, with an axis for each parameter
Numbers = NDArray[np.float64]


class Arena(ABC):
    """One game with its house rules, as tables."""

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
        """Along its own axis, so that it can be compared with any other's."""
        shape = [size if name == parameter else 1 for name, size in self.axes.items()]
        return np.arange(self.axes[parameter]).reshape(shape)

    @cached_property
    def choices(self) -> Table:
        """The positions at which a player has a choice."""
        return np.broadcast_to(self._choices(), self.shape).copy()

    @cached_property
    def _forced_rolls(self) -> Table:
        return self._must_roll() & ~self.choices

    def complete(self, rolls: Table) -> Table:
        """The table with the forced move wherever there is no choice."""
        return rolls & self.choices | self._forced_rolls

    def answers(self) -> dict[str, bool]:
        """What a strategy may return, and whether that is to roll."""
        return {ROLL: True, **dict.fromkeys(self.stops, False)}

    def match(self, players: int) -> Match:
        """A game to ask the coach about. No die is ever thrown in it."""
        return Match(self.listing, [Player("")] * players, DiceSource(0), self.options)

    @abstractmethod
    def _choices(self) -> Table: ...

    @abstractmethod
    def _must_roll(self) -> Table:
        """Of the positions with no choice, those at which the move is to roll."""

    @abstractmethod
    def state_at(self, opening: State, position: Sequence[int]) -> State:
        """The model's state at a position, which has a value for each axis."""

    @abstractmethod
    def expert(self, coach: Coach, alone: bool) -> Table: ...

    @abstractmethod
    def chances(self, firsts: Sequence[Table], seconds: Sequence[Table]) -> Numbers:
        """The exact share of the win for each first player (down) against each second (across)."""

    @abstractmethod
    def play(self, first: Table, second: Table, games: int, rng: np.random.Generator) -> Numbers:
        """The first player's share of the win in each of so many games."""


def generator(seed: int, stream: int = 0) -> np.random.Generator:
    return np.random.default_rng([abs(seed), seed < 0, stream])


def throw(rng: np.random.Generator, count: int) -> NDArray[np.uint8]:
    """So many dice, each as its place in `FACES`."""
    return rng.integers(len(FACES), size=count, dtype=np.uint8)


def arena_for(listing: Listing, given: Mapping[str, object]) -> Arena:
    own_file = listing.part("arena")
    if own_file is None:
        keys = listed(other.key for other in CATALOGUE if other.part("arena"))
        raise Refused(f"strategies are for {keys}, and not for {listing.title}")
    arena: Arena = own_file.arena(listing, listing.game.read_options(given))
    return arena
