"""Draws Ship Dice's ship, adding the sails, captain and crew as they are rolled."""

from __future__ import annotations

from ...model.words import counted
from ...view.art.curves import curve
from ...view.paint.pen import Pen
from ...view.screens.dice import slots_for
from ...view.screens.stage import Stage
from ...view.shapes import Rect
from ...view.theme import GOLD, INK, MOONLIGHT, WHITE
from .emblem import ship
from .rules import CAPTAIN, SHIP, ShipDice
from .words import place_of

SKIN, SEA = "#f2c49b", "#4aa3df"


def voyage(pen: Pen, has_ship: bool, has_crew: bool) -> None:
    pen.disc(12, 13, 9, MOONLIGHT)
    ship(pen, has_ship)
    if has_crew:
        pen.box(85, 60, 9, 10, INK, 3)  # the captain
        pen.disc(89.5, 56, 4.4, SKIN)
        pen.box(84, 49.5, 11, 4, WHITE, 2)
    for x in (29, 43, 57, 71):
        pen.disc(x, 80, 4.8, GOLD if has_crew else "#5b3515")
        if has_crew:
            pen.disc(x - 1.6, 79.2, 0.7, INK)
            pen.disc(x + 1.6, 79.2, 0.7, INK)
            pen.line(curve((x - 2, 81.5), (x, 83.5), (x + 2, 81.5)), INK, 0.6)
    for y, colour in ((91, SEA), (96, "#8fd0ff")):
        for crest, x in enumerate(range(2, 98, 12)):
            pen.line(curve((x, y), (x + 6, y + (5 if crest % 2 else -5)), (x + 12, y)), colour, 3)


def draw(stage: Stage[ShipDice]) -> None:
    left, rest = stage.split_for_picture(330, needed=702, least=240)
    picture, slots_area = left.cut_bottom(136 * stage.zoom, gap=4)
    ship_place = place_of(stage.turn, SHIP)
    captain_place = place_of(stage.turn, CAPTAIN) if ship_place else ()
    square = stage.picture(picture, voyage, bool(ship_place), bool(captain_place))
    stage.stamp(square.cut_top(64)[0].centred(190))
    wanted = ((ship_place, SHIP, "Ship"), (captain_place, CAPTAIN, "Captain"))
    for (places, face, role), slot in zip(
        wanted, slots_for(2, slots_area, 125, 6, 30), strict=True
    ):
        if places:
            stage.die(places[0], slot, role, labelled=False)
        else:
            stage.empty_place(slot, str(face), role)
    _crew(
        stage,
        stage.draw_messages(rest),
        [p for p in range(6) if p not in ship_place + captain_place],
    )


def draw_result(stage: Stage[ShipDice]) -> None:
    stage.picture(stage.area, voyage, SHIP in stage.turn.dice, bool(stage.turn.crew()))


def _crew(stage: Stage[ShipDice], area: Rect, places: list[int]) -> None:
    deck = area.band(min(area.h, 226 * stage.zoom**2))
    stage.page.panel(deck, stage.palette.panel)
    title, dice = deck.cut_top(40)
    if stage.turn.crew_rerolled:
        words = "The new crew"
    elif not stage.has_landed:
        words = "The crew comes aboard after the ship and the captain"
    elif stage.turn.crew():
        words = "The crew"
    else:
        words = (
            "No crew"
            if stage.turn.over
            else f"No crew yet: {counted(len(places), 'die', 'dice')} go again"
        )
    stage.owned(words, title.cx, title.cy + 6, title.w - 20)
    slots = slots_for(
        len(places), dice.narrowed(14), 120 * stage.zoom, 4, 30 if stage.turn.crew() else 8
    )
    for place, slot in zip(places, slots, strict=True):
        stage.die(place, slot, None if stage.turn.crew() else "")
