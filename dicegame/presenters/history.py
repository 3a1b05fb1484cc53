"""The game so far, as every throw with a word on what it did."""

from functools import lru_cache
from typing import NamedTuple

from ..model.catalogue import Listing
from ..model.dice import Dice, Places
from ..model.match import Match, Step
from ..model.moves import PASS
from .contenders import shared_start
from .lookup import presenter_for
from .scene import PASS_FACE, ByRound, ByTurn


class Throw(NamedTuple):
    seat: int
    round: int
    dice: Dice
    faded: Places  # the dice that sat it out
    note: str
    is_setback: bool = False


def throws_in(match: Match) -> list[Throw]:
    style = presenter_for(match.listing).history(match.state)
    return _log_for(match.listing, style).throws_after(match.steps)


class ThrowLog:
    """It notes each move once, however often a replay or an undo goes back over it."""

    def __init__(self, listing: Listing, style: ByTurn | ByRound) -> None:
        self._presenter = presenter_for(listing)
        self._notes_each_throw = not isinstance(style, ByTurn) or style.notes_each_throw
        self._steps: list[Step] = []
        self._throws: list[Throw] = []
        # A later move can change only a seat's latest throw. So to go back, it is enough to know
        # those, after each number of moves: by seat, a place in `_throws` and what was there.
        self._latest: list[dict[int, tuple[int, Throw]]] = [{}]

    def throws_after(self, steps: list[Step]) -> list[Throw]:
        if (shared := shared_start(steps, self._steps)) < len(steps):
            self._throws = self._as_of(shared)
            del self._steps[shared:], self._latest[shared + 1 :]
            for step in steps[shared:]:
                self._note(step)
        return self._as_of(len(steps))

    def _as_of(self, moves: int) -> list[Throw]:
        latest = self._latest[moves].values()
        throws = self._throws[: max((place + 1 for place, _ in latest), default=0)]
        for place, throw in latest:
            throws[place] = throw
        return throws

    def _note(self, step: Step) -> None:
        """A move that throws nothing only changes the note on the throw before it."""
        seat, latest = step.before.seat, self._latest[-1].copy()
        turn = step.after.turns[seat]
        note = self._presenter.note(turn) if self._notes_each_throw or turn.over else ""
        if step.thrown or not step.before.turn.dice:
            latest[seat] = len(self._throws), Throw(seat, step.before.round, *_dice_of(step), note)
        else:
            place, throw = latest[seat]
            latest[seat] = place, throw._replace(note=note)
        for loser in self._presenter.setbacks(step):
            place, throw = latest[loser]
            latest[loser] = place, throw._replace(is_setback=True)
        for place, throw in latest.values():
            self._throws[place : place + 1] = [throw]  # which adds it, if it is new
        self._steps.append(step)
        self._latest.append(latest)


@lru_cache(maxsize=1)
def _log_for(listing: Listing, style: ByTurn | ByRound) -> ThrowLog:
    return ThrowLog(listing, style)


def _dice_of(step: Step) -> tuple[Dice, Places]:
    if step.move == PASS:
        return (PASS_FACE,), ()
    dice = step.after.dice
    return dice, tuple(place for place in range(len(dice)) if place not in step.thrown)
