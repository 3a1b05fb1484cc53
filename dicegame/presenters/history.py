"""The game so far, as every throw with a word on what it did."""

from typing import NamedTuple

from ..model.dice import Dice, Places
from ..model.match import Match, Step
from ..model.moves import PASS
from .lookup import presenter_for
from .scene import PASS_FACE, ByTurn


class Throw(NamedTuple):
    seat: int
    round: int
    dice: Dice
    faded: Places  # the dice that sat it out
    note: str
    is_setback: bool = False


def throws_in(match: Match) -> list[Throw]:
    """A move that throws nothing only changes the note on the throw before it."""
    presenter, style = (
        presenter_for(match.listing),
        presenter_for(match.listing).history(match.state),
    )
    throws: list[Throw] = []
    latest: dict[int, int] = {}  # each seat's last place in `throws`
    for step in match.steps:
        seat, turn = step.before.seat, step.after.turns[step.before.seat]
        is_noted = turn.over or not isinstance(style, ByTurn) or style.notes_each_throw
        note = presenter.note(turn) if is_noted else ""
        if step.thrown or not step.before.turn.dice:
            latest[seat] = len(throws)
            throws.append(Throw(seat, step.before.round, *_dice_of(step), note))
        else:
            throws[latest[seat]] = throws[latest[seat]]._replace(note=note)
        for loser in presenter.setbacks(step):
            throws[latest[loser]] = throws[latest[loser]]._replace(is_setback=True)
    return throws


def _dice_of(step: Step) -> tuple[Dice, Places]:
    if step.move == PASS:
        return (PASS_FACE,), ()
    dice = step.after.dice
    return dice, tuple(place for place in range(len(dice)) if place not in step.thrown)
