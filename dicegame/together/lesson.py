"""What a class's game teaches: where students stopped, what that is worth, and best play."""

from functools import cache
from statistics import mean
from typing import NamedTuple

from ..coach.solver import ROUNDING
from ..lab.arena import arena_for
from ..lab.one_turn import OneTurn
from ..lab.strategy import at_threshold
from ..model.catalogue import Listing
from ..model.dice import FACES
from ..model.moves import ROLL
from .game import ClassGame, Round, new_round, words_for


class BestRound(NamedTuple):
    played: Round  # as the class played it
    best: Round  # as best play would have, with one student

    @property
    def points(self) -> int:
        return self.best.points(0)


@cache
def _arena(listing: Listing) -> OneTurn:
    arena = arena_for(listing, {})
    assert isinstance(arena, OneTurn)
    return arena


@cache
def worth(listing: Listing, stop: int) -> float:
    """Returns a round's exact average score, for a student who sits on `stop` points or more."""
    arena = _arena(listing)
    return arena.expected_score(at_threshold(arena, stop).table)


def best_stops(listing: Listing) -> list[int]:
    """Returns the stops that are worth most, lowest first."""
    values: dict[int, float] = {stop: worth(listing, stop) for stop in words_for(listing).STOPS}
    return [stop for stop, value in values.items() if value > max(values.values()) - ROUNDING]


def usual_stop(game: ClassGame, student: int) -> int | None:
    """Returns the average of the totals that the student sat on, or None if they never sat."""
    rounds = (each for each in game.finished_rounds if student in each.present)
    sat = [each.points(student) for each in rounds if student not in each.standing]
    return int(mean(sat) + 0.5) if sat else None


def risked_more(game: ClassGame, student: int) -> bool:
    """Returns True if the student stood to a round's end, on more than their usual stop."""
    stop, stood = (
        usual_stop(game, student),
        (r for r in game.finished_rounds if student in r.standing),
    )
    return stop is not None and any((each.turns[-2].score() or 0) > stop for each in stood)


def played_best(game: ClassGame, student: int) -> bool:
    """Returns True if the student sat at least once, and made best play's choice at every throw."""
    stop = best_stops(game.plan.listing)[0]
    return usual_stop(game, student) is not None and all(
        ((turn.score() or 0) >= stop) == (throws == each.sat_after[student])
        for each in game.finished_rounds
        if student in each.present
        for throws, turn in enumerate(each.turns[: (each.sat_after[student] or len(each.dice)) + 1])
        if turn.begun and not turn.over
    )


def gains_and_losses(listing: Listing, total: int) -> tuple[list[int], list[int]]:
    """Returns what each of the six faces would gain or lose, by a roll on this total."""
    turn = _arena(listing).turn_with(total).play(ROLL)
    changes = [(turn.land((face,)).score() or 0) - total for face in FACES]
    return [n for n in changes if n > 0], [-n for n in changes if n < 0]


def best_play(game: ClassGame) -> list[BestRound]:
    """Plays each round's dice again. If the class sat first, the dice to come are thrown too."""
    listing, rounds, first_die = game.plan.listing, [], 0
    stop = best_stops(listing)[0]
    for played in game.finished_rounds:
        best = new_round(listing, 1)
        while not best.turn.over and best.stake < stop:
            best = best.thrown(*game.source.take(first_die + len(best.dice), 1))
        if not best.turn.over:
            best = best._replace(sat_after=(len(best.dice),))
        rounds.append(BestRound(played, best))
        first_die += len(played.dice)
    return rounds
