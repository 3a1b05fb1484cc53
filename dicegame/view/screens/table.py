"""The table. A finished game keeps all of it and gains a banner, so one picture tells the story."""

from functools import lru_cache

from ...model.game import Names, State
from ...model.phrases import choice_made, particulars, verdict
from ...model.scene import Card, Scene
from ..fitting import short_name
from ..shapes import Rect
from ..theme import (
    BAR,
    BOTTOM,
    GOLD,
    MARGIN,
    MINT,
    PANEL,
    SMALLEST_TEXT,
    TOP,
    WHITE,
    WIDTH,
)
from .controls import advice_line, draw_controls
from .history import draw_history
from .page import CENTRE, RIGHT, SCREENSHOT, Button, Page
from .score_card import draw_card
from .stage import draw_stage
from .standings import draw_standings
from .table_view import TableView

HINT_HEIGHT = 112
WHILE_TUMBLING = ("auto", "menu", "rules", "screenshot")


def draw_table(page: Page, view: TableView) -> None:
    match = view.match
    names = tuple(short_name(name, 150, 16) for name in match.names)
    scene = _scene(match.state, names)
    _frame(page, view)
    if isinstance(scene.centrepiece, Card):
        _beside_card(page, view, scene, scene.centrepiece, names)
    else:
        _beside_history(page, view, scene, names)
    if view.tumbling:  # nothing that plays the game can be pressed while dice are in the air
        page.regions = [r for r in page.regions if r.action in WHILE_TUMBLING]


@lru_cache(maxsize=2)
def _scene(state: State, names: Names) -> Scene:
    """A position is drawn again at every hover, press and pick."""
    return state.scene(names)


def _frame(page: Page, view: TableView) -> None:
    match, live = view.match, view.replay_of is None
    buttons = [Button("rules", "Rules", ("F1",))]
    if live and not match.unaided:
        buttons.append(Button("hint", "Hint", ("h",), enabled=view.asks_person))
        buttons.append(Button("undo", "Undo", ("u",), enabled=match.can_undo, repeats=True))
    subtitle = match.listing.tagline
    if not live:
        subtitle = f"Replay: move {len(match.steps)} of {view.replay_of}"
    elif match.round:
        subtitle = f"Round {match.round}  ·  {subtitle}"
    footer = "  ·  ".join(particulars(match, [short_name(name, 70, 15) for name in match.names]))
    buttons += [SCREENSHOT, Button("menu", "Menu", ("Escape",))]
    page.frame(match.listing.title, subtitle, buttons, footer)


def _beside_history(page: Page, view: TableView, scene: Scene, names: Names) -> None:
    left, right = Rect(MARGIN, TOP, 740, BOTTOM - TOP), Rect(788, TOP, 308, BOTTOM - TOP)
    top = draw_standings(page, view.match, scene.standings, left) + 10
    call = 422 if view.match.over else 446
    holds = len(scene.dice) > 2 and not view.match.over
    draw_stage(page, view, scene, Rect(left.x, top, left.w, call - 70 - top), holds)
    _news(page, view, scene, names, left._replace(y=call - 50))
    _call(page, view, scene, names, Rect(left.x, call, left.w, 510 - call))
    draw_controls(page, view, scene, Rect(left.x, 524, left.w, 64))
    if view.hint or view.thinking is not None:
        _hint(page, view, Rect(right.x, right.bottom - HINT_HEIGHT, right.w, HINT_HEIGHT))
        right = right._replace(h=right.h - HINT_HEIGHT - 12)
    draw_history(page, view.match, right)


def _beside_card(page: Page, view: TableView, scene: Scene, card: Card, names: Names) -> None:
    left = Rect(MARGIN, TOP, 556, BOTTOM - TOP)
    _news(page, view, scene, names, left._replace(y=104))
    draw_stage(page, view, scene, Rect(left.x + 8, 156, left.w - 16, 176), holds=True)
    over = view.match.over
    _call(page, view, scene, names, Rect(left.x, 340 if over else 322, left.w, 100 if over else 70))
    if view.hint or view.thinking is not None:
        _hint(page, view, Rect(left.x + 40, 394, left.w - 80, HINT_HEIGHT))
    if over:
        legend = "The card is a summary by turn: r1 marks round 1, and so on."
        page.text(legend, left.cx, 482, 15, MINT, align=CENTRE)
    draw_card(page, view, card, Rect(600, TOP, WIDTH - MARGIN - 600, left.h))
    draw_controls(page, view, scene, Rect(left.x, 524, left.w, 64))


def _news(page: Page, view: TableView, scene: Scene, names: Names, area: Rect) -> None:
    """What just happened, and why it scored what it did."""
    match, headline, detail = view.match, scene.headline, scene.detail
    if view.tumbling:
        headline, detail = f"{names[match.state.seat]} rolls…", ""
    elif match.steps and not detail:
        detail = choice_made(match.steps[-1], names[match.steps[-1].before.seat])
    page.text(headline, area.cx, area.y, 26, bold=True, align=CENTRE, width=area.w)
    page.text(detail, area.cx, area.y + 29, 17, MINT, align=CENTRE, width=area.w)


def _call(page: Page, view: TableView, scene: Scene, names: Names, area: Rect) -> None:
    """Who is to do what next, or who won."""
    match = view.match
    if match.over:
        page.panel(area, BAR)
        y, room = area.cy - 11 * bool(view.tally), area.w - 32
        page.text(verdict(match, names), area.cx, y, 38, GOLD, True, CENTRE, room)
        page.text(view.tally, area.cx, area.cy + 27, 16, MINT, align=CENTRE, width=room)
    elif not view.tumbling:
        name = names[match.state.seat]
        call = f"{name} is playing" if match.mover.level else f"{name}, {scene.prompt}"
        page.text(call, area.cx, area.y + 22, 21, GOLD, align=CENTRE, width=area.w)
        page.text(advice_line(view), area.cx, area.y + 51, 16, MINT, align=CENTRE, width=area.w)


def _hint(page: Page, view: TableView, panel: Rect) -> None:
    page.panel(panel, PANEL)
    left, right = panel.x + 16, panel.right - 16
    if view.hint is None:
        page.text("Working out the odds…", left, panel.y + 36, 17, GOLD, bold=True)
        page.progress_bar(Rect(left, panel.y + 64, right - left, 14), view.thinking or 0)
        return
    page.text("Hint", left, panel.y + 20, 16, GOLD, bold=True)
    page.text(view.hint.meaning(), right, panel.y + 20, SMALLEST_TEXT, MINT, align=RIGHT)
    for number, line in enumerate(view.hint.lines()):
        y, colour, bold = panel.y + 46 + number * 23, MINT if number else WHITE, not number
        taken = page.text(line.value, right, y, 16, colour, bold, RIGHT)
        page.text(line.moves, left, y, 16, colour, bold, width=right - left - taken - 8)
