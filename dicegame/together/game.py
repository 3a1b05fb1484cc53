"""A whole class's game. Each round is one turn of the game's own rules, which everyone shares."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterable
from types import ModuleType
from typing import NamedTuple

from ..model.catalogue import CATALOGUE, Listing
from ..model.dice import Dice
from ..model.dice_source import DiceSource, draw_seed
from ..model.errors import Refused
from ..model.moves import ROLL, STAY
from ..model.players import Player, seated
from ..model.turn import Turn
from ..model.words import listed, quoted, whole_number

CLASS_SIZES, ROUND_COUNTS, USUAL_ROUNDS = range(2, 61), range(1, 21), 5
STANDING, NOT_YET_HERE = 0, -1
ROUND_IS_OVER, NOT_ROLLED = "This round is over.", "Roll first: there is nothing to keep yet."


def class_games() -> list[Listing]:
    """Returns the games whose folders have a `together.py`, with the menu's last one first."""
    return [listing for listing in reversed(CATALOGUE) if listing.part("together")]


def words_for(listing: Listing) -> ModuleType:
    """Returns the game's `together.py`, which has its words and its picture."""
    if not (module := listing.part("together")):
        titles = listed((game.title for game in class_games()), "or")
        raise Refused(f"a class can play {titles} together, but not {listing.title}")
    return module


def read_rounds(text: str) -> int:
    if (count := whole_number(text)) is None or count not in ROUND_COUNTS:
        raise Refused(f"a game has from 1 to {ROUND_COUNTS[-1]} rounds, not {quoted(text)}")
    return count


class Plan(NamedTuple):
    """What is chosen before a game. With no names, the class keeps its own scores."""

    listing: Listing
    names: tuple[str, ...] = ()
    title: str = ""  # the name of the class, or of its file
    rounds: int = USUAL_ROUNDS
    seed: int | None = None
    dice: Dice = ()  # thrown before the seed's dice
    absent: tuple[str, ...] = ()  # offered when someone comes late
    register: tuple[str, ...] = ()  # the present and the absent, in the class list's order

    @property
    def everyone(self) -> tuple[str, ...]:
        place = {name: number for number, name in enumerate(self.register)}
        return tuple(sorted(self.names + self.absent, key=lambda n: place.get(n, len(place))))


class Round(NamedTuple):
    turns: tuple[Turn, ...]  # the shared turn before the first throw, and after each throw
    sat_after: tuple[int, ...]  # for each student, a number of throws, STANDING or NOT_YET_HERE
    dice: Dice = ()

    @property
    def turn(self) -> Turn:
        return self.turns[-1]

    @property
    def standing(self) -> list[int]:
        return [student for student, throws in enumerate(self.sat_after) if throws == STANDING]

    @property
    def is_over(self) -> bool:
        return self.turn.over or not self.standing

    @property
    def is_bust(self) -> bool:
        return self.turn.over and not self.turn.score()

    @property
    def stake(self) -> int:
        """The points on the table or, after a bust, the points that were lost."""
        return self.turns[-2 if self.is_bust else -1].score() or 0

    @property
    def present(self) -> list[int]:
        return [student for student, throws in enumerate(self.sat_after) if throws != NOT_YET_HERE]

    def thrown(self, face: int) -> Round:
        turn = self.turn.play(ROLL).land((face,))
        return self._replace(turns=(*self.turns, turn), dice=(*self.dice, face))

    def points(self, student: int) -> int:
        """Returns what the student has kept in this round so far."""
        if (throws := self.sat_after[student]) == NOT_YET_HERE:
            return 0
        if throws != STANDING:
            return self.turns[throws].play(STAY).score() or 0
        return (self.turn.score() or 0) if self.turn.over else 0

    def may_have_sat(self, student: int) -> bool:
        """True if the student lost points that a missed tap would have kept.

        The last student standing is the one for whom the die was thrown.
        """
        return self.is_bust and self.stake > 0 and {student} < set(self.standing)

    def why_fixed(self, student: int) -> str:
        """Returns why the student can neither sit nor stand now, or "" if they can."""
        if STAY not in self.turn.moves():
            return ROUND_IS_OVER if self.dice else NOT_ROLLED
        if self.sat_after[student] == NOT_YET_HERE:
            return "They came late, and will play from the next round."
        if self.sat_after[student] not in (STANDING, len(self.dice)):
            return "They sat down before the last throw, so they stay seated this round."
        return ""


def file_name(plan: Plan) -> str:
    """A class has one unfinished game of each kind, whoever is absent."""
    whose = json.dumps(plan.title or sorted(plan.names + plan.absent)).encode()
    return f"{plan.listing.key}-{hashlib.sha256(whose).hexdigest()[:16]}.json"


def new_round(listing: Listing, students: int) -> Round:
    opening = listing.game.start(1, listing.game.read_options({}))
    return Round((opening.turns[0],), (STANDING,) * students)


def numbered(names: tuple[str, ...]) -> tuple[str, ...]:
    """Numbers namesakes, as in `Sam (2)`."""
    return tuple(
        f"{name} ({names[:place].count(name) + 1})" if name in names[:place] else name
        for place, name in enumerate(names)
    )


def _told_apart(names: tuple[str, ...]) -> tuple[str, ...]:
    """Returns tidy, unique names. Refuses too few names, or too many."""
    return tuple(player.name for player in seated(list(map(Player, numbered(names))), CLASS_SIZES))


class ClassGame:
    def __init__(self, plan: Plan) -> None:
        self.words = words_for(plan.listing)
        self.names = _told_apart(plan.names) if plan.names else ()
        self.plan = plan._replace(seed=draw_seed() if plan.seed is None else plan.seed)
        self.source = DiceSource(self.plan.seed, plan.dice)
        # A class with no names is one student, who sits when the teacher ends the round.
        self.rounds = [new_round(plan.listing, len(self.names) or 1)]
        self._before_taps: list[Round] = []  # since the last throw
        self.file_name = file_name(plan)  # a latecomer does not change it

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def has_begun(self) -> bool:
        return bool(self.rounds[0].dice)

    @property
    def is_last_round(self) -> bool:
        return len(self.rounds) == self.plan.rounds

    @property
    def finished_rounds(self) -> list[Round]:
        return [each for each in self.rounds if each.is_over]

    @property
    def players(self) -> list[int]:
        """The students who were there for a finished round, as a latecomer may not have been."""
        rounds = self.finished_rounds
        return [n for n in range(len(self.names)) if any(n in each.present for each in rounds)]

    @property
    def can_undo(self) -> bool:
        return bool(self._before_taps) or (self.has_begun and not self.round.dice)

    def totals(self) -> list[int]:
        """Returns each student's total over the rounds that are finished."""
        finished = self.finished_rounds
        return [sum(each.points(n) for each in finished) for n in range(len(self.names))]

    def roll(self) -> None:
        if self.round.is_over:
            raise Refused(ROUND_IS_OVER)
        (face,) = self.source.take(sum(len(each.dice) for each in self.rounds), 1)
        self.rounds[-1] = self.round.thrown(face)
        self._before_taps.clear()

    def tap(self, student: int) -> None:
        """Seats the student, or stands them up again."""
        is_seated = self.round.sat_after[student] != STANDING
        self._move([student], STANDING if is_seated else len(self.round.dice))

    def seat(self, students: Iterable[int]) -> None:
        """Seats those of the students who are standing, as one tap."""
        standing = set(students).intersection(self.round.standing)
        self._move(sorted(standing), len(self.round.dice))

    def seat_before_bust(self, student: int) -> None:
        """Makes up for a missed tap. The throw stays."""
        if not self.round.may_have_sat(student):
            raise Refused(ROUND_IS_OVER)
        self._place([student], len(self.round.dice) - 1)

    def _move(self, students: list[int], throws: int) -> None:
        if why := next(filter(None, map(self.round.why_fixed, students)), ""):
            raise Refused(why)
        self._place(students, throws)

    def _place(self, students: list[int], throws: int) -> None:
        before = self.round
        if students:
            sat = (throws if n in students else old for n, old in enumerate(before.sat_after))
            self.rounds[-1] = before._replace(sat_after=tuple(sat))
            self._before_taps.append(before)

    def add_latecomer(self, name: str) -> None:
        """They join this round if its first die has yet to be thrown, or else the next."""
        plan, joins_now = self.plan, not self.round.dice
        self.names = _told_apart((*plan.names, name))
        absent = tuple(other for other in plan.absent if other != name)
        self.plan = plan._replace(names=(*plan.names, name), absent=absent)
        for rounds in (self.rounds, self._before_taps):
            rounds[:] = [r._replace(sat_after=(*r.sat_after, NOT_YET_HERE)) for r in rounds]
        if joins_now:
            self.rounds[-1] = new_round(plan.listing, len(self.names))

    def undo(self) -> None:
        """Takes back a tap or, before a round's first throw, the move to that round."""
        if self._before_taps:
            self.rounds[-1] = self._before_taps.pop()
        elif self.can_undo:
            self.rounds.pop()

    def next_round(self) -> None:
        if not self.round.is_over or self.is_last_round:
            raise Refused("there is no next round to go on to")
        self.rounds.append(new_round(self.plan.listing, len(self.round.sat_after)))
        self._before_taps.clear()
