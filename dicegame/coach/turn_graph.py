"""A graph of everything that can happen in one turn, built by playing the game's real rules."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace
from functools import cache, lru_cache
from math import gcd
from typing import Any, NamedTuple

from ..model.dice import IN_HAND, Dice, Places, faces_at
from ..model.moves import ROLL, Move, Moves, kept_places
from ..model.turn import Turn
from .budget import Budget, NoOdds
from .solver import outcome_count, outcomes, stay_first

# The "count" is the field named by `Shortcuts.counter`. A turn is explored once, from PROBE_COUNT.
# A score near PROBE_COUNT must be the count, so one exploration serves for every count.
PROBE_COUNT, MAX_GAIN = 10**9, 10**6
WRONG_COUNTER = "its score is not the count that its solver was told of"


class Shortcuts(NamedTuple):
    """Facts about a game that speed up its solver. `check_shortcuts` tests each fact."""

    # Only the faces matter, not their places; and dice that are picked up are forgotten.
    any_order: bool = False
    # Returns all that matters about a turn's dice while some dice are in hand.
    cache_key: Callable[[Any], Hashable] | None = None
    # The name of a field of the turn that can grow without limit, and affects only the score.
    counter: str = ""


class End(NamedTuple):
    score: int | None
    tiebreak: tuple[int, ...] = ()
    ends_game: bool = False
    is_count: bool = False  # the score is the count


class Link(NamedTuple):
    """Where a move leads."""

    node: int
    gain: int  # what the move adds to the count


Choice = tuple[Link, ...]


class TurnGraph:
    """Each node is an end of the turn or a throw. A throw maps each choice to its probability."""

    def __init__(self, start: Turn, shortcuts: Shortcuts, budget: Budget) -> None:
        self.start, self.shortcuts, self._budget = start, shortcuts, budget
        self.ends: dict[int, End] = {}
        self.throws: dict[int, dict[Choice, float]] = {}  # ordered after the throws they lead to
        self.choice_after: dict[tuple[int, Dice], Choice] = {}  # keyed by (throw, faces)
        self.has_loop = False
        self._nodes: dict[Hashable, int] = {}
        self.first = self._throw(self.with_count(start, PROBE_COUNT).play(ROLL))
        links = {link for throw in self.throws.values() for choice in throw for link in choice}
        self.after_first = {link.node for link in links}  # the nodes that a throw can lead to
        gains = {link.gain for link in links}
        if self.count_of(start) or self.first.gain or min(gains) < 0 or max(gains) > MAX_GAIN:
            raise NoOdds(WRONG_COUNTER)
        if self._can_go_on_for_ever():
            raise NoOdds("a player could make a turn last for ever")
        self.step = gcd(*gains) or 1  # every count is a multiple of this
        self.max_gain_steps = max(gains) // self.step

    def __len__(self) -> int:
        return len(self._nodes)

    def count_of(self, turn: Turn) -> int:
        count: int = getattr(turn, self.shortcuts.counter) if self.shortcuts.counter else 0
        return count

    def with_count(self, turn: Turn, count: int) -> Turn:
        change: dict[str, Any] = {self.shortcuts.counter: count}
        return replace(turn, **change) if self.shortcuts.counter else turn

    def node_of(self, turn: Turn) -> int:
        """Returns the node of a turn with dice in hand."""
        if (node := self._nodes.get(self._key(turn))) is None:
            raise NoOdds("play can reach a position that its solver's shortcuts rule out")
        return node

    def _key(self, turn: Turn) -> Hashable:
        any_order, cache_key, counter = self.shortcuts
        if not any(self.shortcuts):
            return turn
        dice = tuple(sorted(turn.dice)) if any_order else turn.dice
        fields = {**vars(turn), "dice": cache_key(turn) if cache_key else dice, counter: 0}
        return type(turn), *fields.values()

    def _link(self, turn: Turn) -> Link:
        return self._throw(turn) if IN_HAND in turn.dice else self._end(turn)

    def _end(self, turn: Turn) -> Link:
        end, gain = end_of(turn), 0
        if self.shortcuts.counter and end.score is not None and abs(end.score) > MAX_GAIN:
            gain, end = end.score - PROBE_COUNT, end._replace(score=0, is_count=True)
        node = self._nodes.setdefault(end, len(self._nodes))
        self.ends[node] = end
        return Link(node, gain)

    def _throw(self, turn: Turn) -> Link:
        key = self._key(turn)
        gain = self.count_of(turn) - PROBE_COUNT if self.shortcuts.counter else 0
        if key not in self._nodes:
            node = self._nodes[key] = len(self._nodes)
            self.throws[node] = self._explore(node, self.with_count(turn, PROBE_COUNT))
        elif self._nodes[key] not in self.throws and not gain:
            self.has_loop = True
        return Link(self._nodes[key], gain)

    def _explore(self, node: int, waiting: Turn) -> dict[Choice, float]:
        count, in_order = waiting.dice.count(IN_HAND), not self.shortcuts.any_order
        self._budget.spend(outcome_count(count, in_order))
        choices: dict[Choice, float] = defaultdict(float)
        after_keeping: dict[Dice, list[Link]] = {}
        for faces, odds in outcomes(count, in_order):
            turn = waiting.land(faces)
            links: list[Link] = []
            for move, kept in _distinct_moves(turn, in_order):
                if not kept or kept not in after_keeping:
                    stops = next_stops(turn.play(move), self._budget)
                    after_keeping[kept] = list(map(self._link, stops))
                links += after_keeping[kept]
            choice = tuple(dict.fromkeys(links)) or (self._end(turn),)
            choices[choice] += odds
            self.choice_after[node, faces] = choice
        return choices

    def _can_go_on_for_ever(self) -> bool:
        """Returns True if there is a set of throws that the player can stay in for ever."""
        endless = set(self.throws)
        while ending := {
            node
            for node in endless
            if any(all(link.node not in endless for link in choice) for choice in self.throws[node])
        }:
            endless -= ending
        return bool(endless)


def end_of(turn: Turn) -> End:
    return End(turn.score(), turn.tiebreak(), turn.ends_game())


def next_stops(turn: Turn, budget: Budget) -> Iterator[Turn]:
    """Yields every throw or end that the player can reach from `turn` by moves alone."""
    budget.spend()
    moves = () if IN_HAND in turn.dice else stay_first(turn.moves())
    if not moves:
        yield turn
    for move in moves:
        yield from next_stops(turn.play(move), budget)


def _distinct_moves(turn: Turn, in_order: bool) -> list[tuple[Move, Dice]]:
    """Returns (move, kept faces) pairs. Unless `in_order`, repeated kept faces are skipped."""
    moves = stay_first(turn.moves())
    if in_order or not (named := _named_places(moves)):
        return [(move, ()) for move in moves]
    return _distinct_by_faces(moves, faces_at(turn.dice, named))


@cache
def _named_places(moves: Moves) -> Places:
    return tuple(sorted({place for move in moves for place in kept_places(move)}))


@lru_cache(maxsize=2048)
def _distinct_by_faces(moves: Moves, named_faces: Dice) -> list[tuple[Move, Dice]]:
    face_at = dict(zip(_named_places(moves), named_faces, strict=True))
    distinct: dict[Hashable, tuple[Move, Dice]] = {}
    for move in moves:
        kept = tuple(sorted([face_at[place] for place in kept_places(move)]))
        distinct.setdefault(kept or move, (move, kept))
    return list(distinct.values())
