"""The history of a game: every throw, with a note on its result."""

from functools import lru_cache
from typing import NamedTuple

from ..model.catalogue import Listing
from ..model.dice import Dice, Places
from ..model.match import Match, Step
from ..model.moves import PASS
from .contenders import common_prefix_length
from .lookup import presenter_for
from .scene import PASS_FACE, ByRound, ByTurn


class Throw(NamedTuple):
    seat: int
    round: int
    dice: Dice
    faded: Places  # the dice that were not thrown
    note: str
    is_setback: bool = False


def throws_in(match: Match) -> list[Throw]:
    style = presenter_for(match.listing).history(match.state)
    return _log_for(match.listing, style).throws_after(match.steps)


class ThrowLog:
    """Caches the throws, so that a replay or an undo does not process any move twice."""

    def __init__(self, listing: Listing, style: ByTurn | ByRound) -> None:
        self._presenter = presenter_for(listing)
        self._notes_each_throw = not isinstance(style, ByTurn) or style.notes_each_throw
        self._steps: list[Step] = []
        self._throws: list[Throw] = []
        # A later move can change only a seat's latest throw, so undoing needs only those throws.
        # `_latest[n]` maps each seat to (index in `_throws`, throw) after n moves.
        self._latest: list[dict[int, tuple[int, Throw]]] = [{}]

    def throws_after(self, steps: list[Step]) -> list[Throw]:
        if (shared := common_prefix_length(steps, self._steps)) < len(steps):
            self._throws = self._as_of(shared)
            del self._steps[shared:], self._latest[shared + 1 :]
            for step in steps[shared:]:
                self._record(step)
        return self._as_of(len(steps))

    def _as_of(self, moves: int) -> list[Throw]:
        latest = self._latest[moves].values()
        throws = self._throws[: max((index + 1 for index, _ in latest), default=0)]
        for index, throw in latest:
            throws[index] = throw
        return throws

    def _record(self, step: Step) -> None:
        """Records a step. A move that throws no dice only changes the previous throw's note."""
        seat, latest = step.before.seat, self._latest[-1].copy()
        turn = step.after.turns[seat]
        note = self._presenter.note(turn) if self._notes_each_throw or turn.over else ""
        if step.thrown or not step.before.turn.dice:
            latest[seat] = len(self._throws), Throw(seat, step.before.round, *_dice_of(step), note)
        else:
            index, throw = latest[seat]
            latest[seat] = index, throw._replace(note=note)
        for loser in self._presenter.setbacks(step):
            index, throw = latest[loser]
            latest[loser] = index, throw._replace(is_setback=True)
        for index, throw in latest.values():
            self._throws[index : index + 1] = [throw]  # replaces the throw, or appends it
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
