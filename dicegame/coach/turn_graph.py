"""Everything that can happen in one turn, found by playing it out with the model's own rules."""

from collections import defaultdict
from collections.abc import Hashable
from dataclasses import replace
from functools import cache, lru_cache
from math import gcd
from typing import NamedTuple

from ..model.dice import IN_HAND, Dice, Places, faces_at
from ..model.moves import Move, Moves, kept_places
from ..model.turns import Turn
from .solver import outcomes, stay_first

# An endless turn is explored once, with this tally. A score that comes out near it must have
# been counted from the tally, so that one exploration holds for every tally.
PROBE = 10**9


class End(NamedTuple):
    score: int | None
    tiebreak: tuple[int, ...]
    from_tally: bool = False  # the score is the tally


class Link(NamedTuple):
    """Where a move leads."""

    node: int
    gain: int  # what it adds to the tally of an endless turn


Choice = tuple[Link, ...]


class TurnGraph:
    """Its nodes are the ends of the turn, and the throws: each a set of choices with their odds."""

    def __init__(self, start: Turn) -> None:
        self.start = start
        self.ends: dict[int, End] = {}
        self.throws: dict[int, dict[Choice, float]] = {}  # each after those it leads to
        self.has_loop = False
        self._nodes: dict[Hashable, int] = {}
        (self.first,) = self._links(replace(start, tally=PROBE) if start.horizon else start)
        links = {link for throw in self.throws.values() for choice in throw for link in choice}
        self.after_first = {link.node for link in links}  # the nodes that a throw can lead to
        gains = {link.gain for link in links}
        self.step = gcd(*gains) or 1  # every tally is a multiple of this
        self.longest_stride = max(gains) // self.step

    def __len__(self) -> int:
        return len(self._nodes)

    def node_of(self, turn: Turn) -> int:
        """The node of a turn with dice in hand."""
        return self._nodes[self._key(turn)]

    def _key(self, turn: Turn) -> Hashable:
        fields = {**vars(turn), "dice": turn.gist(), "tally": 0 if turn.horizon else turn.tally}
        return tuple(fields.values())

    def _links(self, turn: Turn) -> Choice:
        """Every throw or end that the player can reach from here by choice alone."""
        if IN_HAND in turn.dice:
            return (self._throw(turn),)
        if moves := turn.moves():
            return tuple([link for move in moves for link in self._links(turn.play(move))])
        return (self._end(turn),)

    def _end(self, turn: Turn) -> Link:
        score, gain = turn.score(), 0
        end = End(score, turn.tiebreak())
        if score is not None and score > PROBE // 2:
            end, gain = End(0, end.tiebreak, from_tally=True), score - PROBE
        node = self._nodes.setdefault(end, len(self._nodes))
        self.ends[node] = end
        return Link(node, gain)

    def _throw(self, turn: Turn) -> Link:
        key, gain = self._key(turn), turn.tally - PROBE if turn.horizon else 0
        if key not in self._nodes:
            node = self._nodes[key] = len(self._nodes)
            self.throws[node] = self._explore(replace(turn, tally=turn.tally - gain))
        elif self._nodes[key] not in self.throws and not gain:
            self.has_loop = True
        return Link(self._nodes[key], gain)

    def _explore(self, waiting: Turn) -> dict[Choice, float]:
        choices: dict[Choice, float] = defaultdict(float)
        after_keeping: dict[Dice, Choice] = {}  # dice that are picked up no longer matter
        for faces, odds in outcomes(waiting.dice.count(IN_HAND), waiting.order_matters):
            turn = waiting.land(faces)
            links: list[Link] = []
            for move, kept in _different_moves(turn):
                if not kept:
                    links += self._links(turn.play(move))
                    continue
                if kept not in after_keeping:
                    after_keeping[kept] = self._links(turn.play(move))
                links += after_keeping[kept]
            choices[tuple(dict.fromkeys(links)) or (self._end(turn),)] += odds
        return choices


def _different_moves(turn: Turn) -> list[tuple[Move, Dice]]:
    """The moves with the faces that they keep, leaving out those that keep the same faces."""
    moves = stay_first(turn.moves())
    if turn.order_matters or not (named := _named_places(moves)):
        return [(move, ()) for move in moves]
    return _by_faces(moves, faces_at(turn.dice, named))


@cache
def _named_places(moves: Moves) -> Places:
    return tuple(sorted({place for move in moves for place in kept_places(move)}))


@lru_cache(maxsize=2048)
def _by_faces(moves: Moves, named_faces: Dice) -> list[tuple[Move, Dice]]:
    face_at = dict(zip(_named_places(moves), named_faces, strict=True))
    different: dict[Hashable, tuple[Move, Dice]] = {}
    for move in moves:
        kept = tuple(sorted([face_at[place] for place in kept_places(move)]))
        different.setdefault(kept or move, (move, kept))
    return list(different.values())
