"""Midnight: places for the 1 and the 4, under a moon that fills as they are found."""

from ...model.games.midnight import NEEDED, Midnight
from ...presenters.games.midnight import places_of_needed
from ..art.emblems import moon
from ..screens.dice import ABOVE, BELOW, slots_for
from ..screens.stage import Stage


def draw(stage: Stage[Midnight]) -> None:
    stage.dim_scoring_dice()
    left, rest = stage.beside_picture(290, needed=672, least=200)
    sky, places = left.cut_bottom(176 * stage.zoom)
    found = {stage.turn.dice[place]: place for place in places_of_needed(stage.turn)}
    square = stage.picture(sky.grown(-6), moon, len(found))
    stage.stamp(square.centred(sky.w).cut_bottom(square.h * 0.55)[1])
    stage.page.panel(places, stage.palette.panel)
    slots = slots_for(2, places.narrowed(10), 120, ABOVE + 4, BELOW + 4)
    for face, slot in zip(NEEDED, slots, strict=True):
        if face in found:
            stage.die(found[face], slot)
        else:
            stage.empty_place(slot, str(face), "Wanted")
    others = [place for place in range(len(stage.dice)) if place not in found.values()]
    stage.lay_dice(stage.tell(rest), others, largest=112)
