"""Zilch: set scoring dice aside and throw the rest, for as long as they keep scoring."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cache, lru_cache

from ...model.dice import FACES, Dice, Places, faces_at
from ...model.game import Game, HouseRule, Options
from ...model.moves import KEEP, ROLL, STAY, Move, Moves, keep, kept_places, selections
from ...model.state import State, one_turn_each
from ...model.turn import Turn

SINGLES = {1: 100, 5: 50}


@dataclass(frozen=True)
class Zilch(Turn):
    """Stay, or set aside dice that score. With all six aside, throw six fresh ones."""

    bust_loses: bool = False
    set_aside: int = 0  # points

    dice_count = 6

    @property
    def throw(self) -> Dice:
        return faces_at(self.dice, self.just_thrown)

    def choices(self) -> Moves:
        return _choices(self.dice, self.just_thrown, self.bust_loses)

    def play(self, move: Move) -> Zilch:
        if move in (ROLL, STAY):
            return super().play(move)
        kept = kept_places(move)
        aside = self.held + kept
        turn = self.hold(aside if len(aside) < self.dice_count else ())
        return replace(turn, set_aside=self.set_aside + points(faces_at(self.dice, kept)))

    def score(self) -> int:
        gain = points(self.throw)
        return 0 if self.bust_loses and not gain else self.set_aside + gain


@lru_cache(maxsize=256)  # called often for the same throw, with up to 63 selections to try
def _choices(dice: Dice, thrown: Places, bust_loses: bool) -> Moves:
    throw = faces_at(dice, thrown)
    scoring_faces = {faces[0] for faces, _ in scoring_sets(throw)}
    places = tuple(place for place in thrown if dice[place] in scoring_faces)
    offers = zip(_every_keep(places), selections(faces_at(dice, places)), strict=True)
    keeps = [move for move, kept in offers if all_score(kept)]
    must_go_on = all_score(throw) and not bust_loses
    return tuple(keeps) if must_go_on else (STAY, *keeps)


@cache
def _every_keep(places: Places) -> Moves:
    return tuple(map(keep, selections(places)))


def scoring_sets(faces: Dice) -> tuple[tuple[Dice, int], ...]:
    """Returns the scoring triples and single dice among these faces, each with its points."""
    return _scoring_sets(tuple(sorted(faces)))


@cache
def _scoring_sets(faces: Dice) -> tuple[tuple[Dice, int], ...]:
    sets: list[tuple[Dice, int]] = []
    for face in FACES:
        triples, singles = divmod(faces.count(face), 3)
        sets += [((face, face, face), 1000 if face == 1 else face * 100)] * triples
        if face in SINGLES:
            sets += [((face,), SINGLES[face])] * singles
    return tuple(sets)


def points(faces: Dice) -> int:
    return sum(worth for _, worth in scoring_sets(faces))


@lru_cache(maxsize=4096)
def all_score(faces: Dice) -> bool:
    return sum(len(dice) for dice, _ in scoring_sets(faces)) == len(faces)


def start(players: int, options: Options) -> State:
    return one_turn_each([Zilch(bust_loses=options["bust"] == "lose")] * players)


BUST = HouseRule("bust", ("keep", "lose"))
GAME = Game(start, verbs=(ROLL, KEEP, STAY), house_rules=(BUST,))
