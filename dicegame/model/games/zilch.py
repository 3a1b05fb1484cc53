"""Zilch: set scoring dice aside and throw the rest, for as long as they keep scoring."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import dataclass, replace
from functools import cache

from ..dice import FACES, IN_HAND, Dice, faces_at
from ..game import Game, HouseRule, Options, State
from ..moves import KEEP, ROLL, STAY, Move, Moves, keep, kept_places, selections
from ..scene import Counters, Die, stakes
from ..turns import OneTurnEach, Turn

SINGLES = {1: 100, 5: 50}


@cache
def scoring_sets(faces: Dice) -> tuple[tuple[Dice, int], ...]:
    """The triples and single dice that score among these faces, each with its points."""
    sets: list[tuple[Dice, int]] = []
    for face in FACES:
        triples, singles = divmod(faces.count(face), 3)
        sets += [((face,) * 3, 1000 if face == 1 else face * 100)] * triples
        if face in SINGLES:
            sets += [((face,), SINGLES[face])] * singles
    return tuple(sets)


def points(faces: Dice) -> int:
    return sum(worth for _, worth in scoring_sets(tuple(sorted(faces))))


def all_score(faces: Dice) -> bool:
    return sum(len(dice) for dice, _ in scoring_sets(tuple(sorted(faces)))) == len(faces)


@dataclass(frozen=True)
class Zilch(Turn):
    """The tally is the points set aside."""

    bust_loses: bool = False

    dice_count = 6
    horizon = 9_500
    keep_rule = "set aside at least one die just thrown, and only 1s, 5s or three of a kind"

    @property
    def throw(self) -> Dice:
        return faces_at(self.dice, self.just_thrown)

    def choices(self) -> Moves:
        scoring = {dice[0] for dice, _ in scoring_sets(self.throw)}
        places = tuple(place for place in self.just_thrown if self.dice[place] in scoring)
        keeps = tuple(
            keep(kept) for kept in selections(places) if all_score(faces_at(self.dice, kept))
        )
        must_go_on = all_score(self.throw) and not self.bust_loses
        return keeps if must_go_on else (STAY, *keeps)

    def play(self, move: Move) -> Zilch:
        if move in (ROLL, STAY):
            return super().play(move)
        kept = kept_places(move)
        aside = self.held + kept
        turn = self.hold(aside if len(aside) < self.dice_count else ())
        return replace(turn, tally=self.tally + points(faces_at(self.dice, kept)))

    def score(self) -> int:
        gain = points(self.throw)
        return 0 if self.bust_loses and not gain else self.tally + gain

    def gist(self) -> Hashable:
        return self.dice.count(IN_HAND)

    def why_not(self, move: Move) -> str:
        if move == STAY and self.dice:
            return "when every die scores you must roll on"
        return super().why_not(move)

    def explain(self) -> str:
        terms = [
            f"{worth} for {f'three {dice[0]}s' if len(dice) > 1 else f'a {dice[0]}'}"
            for dice, worth in scoring_sets(self.throw)
        ]
        if terms:
            return " + ".join([f"{self.tally} set aside"] * bool(self.tally) + terms)
        if not self.tally:
            return "Zilch! No 1, no 5 and no three of a kind."
        fate = "are lost" if self.bust_loses else "still count"
        return f"Zilch! That throw scores nothing. The {self.tally} points set aside {fate}."

    def shown_dice(self) -> tuple[Die, ...]:
        shown = [Die(face, locked=place in self.held) for place, face in enumerate(self.dice)]
        for dice, worth in scoring_sets(self.throw):
            free = [p for p in self.just_thrown if shown[p] == Die(dice[0])]
            for place in free[: len(dice)]:
                shown[place] = Die(dice[0], "Triple" if len(dice) > 1 else f"+{worth}", True)
        return tuple(shown)

    def centrepiece(self) -> Counters:
        gain = points(self.throw)
        if self.over:
            return stakes(self.score(), 0)
        if self.bust_loses:
            return stakes(0, self.tally + gain)
        return Counters((("Banked", str(self.tally)), ("At risk if thrown again", str(gain))))

    def prompt(self) -> str:
        if STAY not in self.moves():
            return "every die scores! Set dice aside and roll on"
        return "set scoring dice aside and roll the rest, or stay"


def start(players: int, options: Options) -> State:
    return OneTurnEach((Zilch(bust_loses=options["bust"] == "lose"),) * players)


def rules(options: Options) -> list[str]:
    bust = (
        "A throw with no score ends your turn, and you lose every point of it."
        if options["bust"] == "lose"
        else "A throw with no score ends your turn, but here, as on the course sheet, you keep "
        "the points set aside. When every die scores, you must roll on."
    )
    return [
        "Throw six dice. A 1 scores 100 and a 5 scores 50. Three alike in one throw score "
        "100 times their face, but three 1s score 1000. Nothing else scores.",
        "Stay, or set scoring dice aside and throw the rest. Once all six are aside, "
        "you throw six fresh dice.",
        bust,
        "The highest score wins.",
    ]


BUST = HouseRule("bust", "Blank throw", {"keep": "Keeps points", "lose": "Loses points"})
GAME = Game(start, rules, (ROLL, KEEP, STAY), house_rules=(BUST,))
