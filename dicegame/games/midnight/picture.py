"""Draws Midnight's slots for the 1 and the 4, under a moon that fills as they are kept."""

from collections.abc import Sequence

from ...model.dice import lying
from ...view.screens.dice import ABOVE, BELOW, slots_for
from ...view.screens.stage import Stage
from .emblem import moon
from .rules import NEEDED, Midnight
from .words import places_of_needed


def draw(stage: Stage[Midnight]) -> None:
    stage.dim_scoring_dice()
    left, rest = stage.split_for_picture(290, needed=672, least=200)
    sky, places = left.cut_bottom(176 * stage.zoom)
    locked = _needed_among(stage, _locked(stage))
    kept = {**_needed_among(stage, sorted(stage.view.picks)), **locked}
    square = stage.picture(sky.grown(-6), moon, len(kept))
    stage.stamp(square.centred(sky.w).cut_bottom(square.h * 0.55)[1])
    stage.page.panel(places, stage.palette.panel)
    slots = slots_for(2, places.narrowed(10), 120, ABOVE + 4, BELOW + 4)
    for face, slot in zip(NEEDED, slots, strict=True):
        if face in locked:
            stage.die(locked[face], slot, f"The {face}")
        else:
            can_hold = face in stage.turn.dice and not stage.turn.over
            stage.empty_place(
                slot, str(face), "Held" if face in kept else "Hold one" if can_hold else "Wanted"
            )
    # A die that has only been picked stays in the row, so that nothing moves under the pointer.
    others = [place for place in range(len(stage.dice)) if place not in locked.values()]
    stage.draw_dice(stage.draw_messages(rest), others, largest=112)


def draw_result(stage: Stage[Midnight]) -> None:
    stage.picture(stage.area, moon, len(NEEDED) - len(stage.turn.missing()))


def _locked(stage: Stage[Midnight]) -> Sequence[int]:
    turn = stage.turn
    if not stage.has_landed:
        return lying(turn.dice)
    return places_of_needed(turn) if turn.over else turn.held


def _needed_among(stage: Stage[Midnight], places: Sequence[int]) -> dict[int, int]:
    """Maps the faces 1 and 4 to the first of `places` that shows each, if any does."""
    faces = {stage.turn.dice[place]: place for place in reversed(places)}
    return {face: faces[face] for face in NEEDED if face in faces}
