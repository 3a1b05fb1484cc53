"""The middle of the table: the dice, and any counters, target or tiles that go with them."""

from ...presenters.scene import Counters, Die, Scene, Target, Tiles
from ...presenters.selection import Holdable, holdable_dice
from ..fitting import text_width
from ..layout import HEIGHT
from ..shapes import Face, Rect
from ..theme import BAR, FADED, FELT, GOLD, MINT, PANEL, PAPER, PENCIL, SMALLEST_TEXT, WHITE
from .page import CENTRE, DIE_CORNER, MAIN, OTHER, RIGHT, Button, Page
from .table_view import Pick, TableAction, TableView

LARGEST_DIE, LARGEST_OF_SEVERAL, GAP = 152, 100, 16
ABOVE, BELOW, LIFT = 34, 34, 8  # room for a die's label and caption; how far a held die rises
CAPTION = 84  # the width that the words under a die need
TUMBLE = ((5, 18), (2, -12), (6, 24), (3, -20))  # face and tilt, frame by frame


def draw_stage(page: Page[TableAction], view: TableView, scene: Scene, area: Rect) -> None:
    piece, top = scene.centrepiece, 0.0
    if isinstance(piece, Counters):
        _counters(page, piece, area.cx, area.y)
        top = 40
    elif isinstance(piece, Tiles):
        _tiles(page, view, piece, area._replace(h=92), area.cy + 33)
        top = 100
    elif isinstance(piece, Target):
        top = 40
    count = len(scene.dice)
    may_be_held = scene.dice_labels and not view.match.over
    captioned = scene.dice_labels or any(die.caption for die in scene.dice)
    above, below = (ABOVE if may_be_held else 6), (BELOW if captioned else 6)
    largest = (LARGEST_DIE if count == 1 else LARGEST_OF_SEVERAL) * page.sheet.height / HEIGHT
    room = (area.w - GAP * (count - 1)) / count  # for each die, with its words
    size = int(min(largest, area.h - top - above - below, room))
    y = area.y + top + above + (area.h - top - above - below - size) / 2
    width = count * (min(room, max(size, CAPTION if captioned else 0)) + GAP) - GAP
    slots = Rect(area.cx - width / 2, y, width, size).columns(count, GAP)
    if isinstance(piece, Target):
        page.text("Target", slots[0].cx - 36, area.y + 19, 17, MINT, align=RIGHT)
        for slot, number in zip(slots, piece.dice, strict=True):
            page.face(slot.cx - 19, area.y, 38, number)
    holdable = holdable_dice(view.match.state) if view.replay_of is None else Holdable()
    for place, (slot, die) in enumerate(zip(slots, scene.dice, strict=True)):
        rect = Rect(slot.cx - size / 2, y, size, size)
        if place in view.tumbling:
            number, tilt = TUMBLE[(view.frame + place) % len(TUMBLE)]
            page.shapes.append(Face(rect.grown(-size * 0.08), number, tilt=tilt))
        else:
            _die(page, view, holdable, place, die, rect)


def _die(
    page: Page[TableAction], view: TableView, holdable: Holdable, place: int, die: Die, rect: Rect
) -> None:
    radius, caption_y = rect.w * DIE_CORNER, rect.bottom + 21
    if die.face is None:
        page.box(rect.moved(0, 4), BAR, radius)
        page.box(rect, PAPER, radius)
        page.text("?", rect.cx, rect.cy, round(rect.h / 2), PENCIL, bold=True, align=CENTRE)
        return
    picked, locked = place in view.picks & holdable.optional, die.locked and not view.match.over
    label = ""
    if picked:
        label = "Held"
    elif locked:
        label = "Locked"
    elif place in holdable.required:
        label = "Must hold"
    barred = holdable.in_use and not label and place not in holdable.optional
    label_y, lit = rect.y - LIFT - 16, False
    if label:
        rect = rect.moved(0, -LIFT)
    if place in holdable.optional and view.asks_person:
        button = Button(Pick(place), "", (str(place + 1),), repeats=True)
        lit = page.live_area(button, rect.grown(3), radius + 3)
        if not picked and place < 9:
            page.key_cap(str(place + 1), rect.cx, label_y + 2, FELT, MINT)
    ring = FADED if locked else GOLD if label else WHITE if lit else None
    if not barred:
        page.box(rect.moved(0, 4), BAR, radius, inset=-3 if ring else 0)
    if place in holdable.optional:  # elsewhere the same action may be a tile's
        rect = page.sunk(Pick(place), rect, 3)
    if ring:
        page.box(rect, ring, radius, inset=-3)
    page.face(rect.x, rect.y, rect.w, die.face, faded=barred)
    colour = GOLD if ring == GOLD else MINT
    words = "Can't hold" if barred else label
    page.text(words, rect.cx, label_y, 15, colour, bool(label), CENTRE, rect.w + 2 * GAP)
    if die.caption and die.counts:
        page.tag(die.caption, rect.cx, caption_y, MINT)
    else:
        page.text(die.caption, rect.cx, caption_y, 15, MINT, align=CENTRE)


def _counters(page: Page[TableAction], counters: Counters, centre: float, top: float) -> None:
    widths = [
        max(150, text_width(label, 16) + text_width(value, 22, bold=True) + 44)
        for label, value in counters.values
    ]
    x = centre - (sum(widths) + 12 * (len(widths) - 1)) / 2
    for (label, value), width in zip(counters.values, widths, strict=True):
        plaque = Rect(x, top, width, 34)
        page.box(plaque, PANEL, 17)
        page.text(label, plaque.x + 16, plaque.cy + 1, 16, MINT)
        page.text(value, plaque.right - 16, plaque.cy, 22, bold=True, align=RIGHT)
        x += width + 12


def _tiles(
    page: Page[TableAction], view: TableView, tiles: Tiles, row: Rect, dice_y: float
) -> None:
    """A picked tile sinks half-way, and a shut one lies flat."""
    page.panel(row, PANEL)
    live = bool(tiles.needed) and view.asks_person
    for number, rect in zip(
        tiles.numbers, row.grown(-10).columns(len(tiles.numbers), 10), strict=True
    ):
        rect = rect._replace(h=rect.h - 4)
        picked = number in view.picks
        if number not in tiles.open:
            flat = Rect(rect.x, rect.bottom - 20, rect.w, 24)
            page.box(flat, BAR, 8)
            label = f"{number} shut" if flat.w > 52 else str(number)
            page.text(label, flat.cx, flat.cy, SMALLEST_TEXT, FADED, align=CENTRE)
            continue
        if picked:
            rect = Rect(rect.x, rect.y + 22, rect.w, rect.h - 22)
        style = MAIN if picked else OTHER
        if live:
            rect, _ = page.button_shape(
                Button(Pick(number), "", (str(number),), style, repeats=True), rect, 10
            )
        else:
            page.box(rect, style.fill, 10)
        page.text(str(number), rect.cx, rect.cy, 34, style.ink, bold=True, align=CENTRE)
    if tiles.needed and not view.tumbling:
        short = tiles.needed - sum(view.picks)
        gap = ("Still needed", str(short)) if short >= 0 else ("Too many by", str(-short))
        _counters(page, Counters((gap,)), row.right - 100, dice_y)
