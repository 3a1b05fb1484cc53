"""Zilch: set scoring dice aside and throw the rest, for as long as they keep scoring."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cache

from ..dice import FACES, Dice, faces_at
from ..game import Game, HouseRule, Options
from ..moves import KEEP, ROLL, STAY, Move, Moves, keep, kept_places, selections
from ..state import State, one_turn_each
from ..turn import Turn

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
        scoring_faces = {dice[0] for dice, _ in scoring_sets(self.throw)}
        places = tuple(place for place in self.just_thrown if self.dice[place] in scoring_faces)
        keeps = [keep(kept) for kept in selections(places) if all_score(faces_at(self.dice, kept))]
        must_go_on = all_score(self.throw) and not self.bust_loses
        return tuple(keeps) if must_go_on else (STAY, *keeps)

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


def scoring_sets(faces: Dice) -> tuple[tuple[Dice, int], ...]:
    """The triples and single dice that score among these faces, each with its points."""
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


def all_score(faces: Dice) -> bool:
    return sum(len(dice) for dice, _ in scoring_sets(faces)) == len(faces)


def start(players: int, options: Options) -> State:
    return one_turn_each([Zilch(bust_loses=options["bust"] == "lose")] * players)


BUST = HouseRule("bust", ("keep", "lose"))
GAME = Game(start, verbs=(ROLL, KEEP, STAY), house_rules=(BUST,))
