"""The table. A finished game keeps all of it and gains a banner, so one picture tells the story."""

from functools import lru_cache

from ...model.catalogue import Listing
from ...model.players import Names
from ...model.state import State
from ...presenters import odds
from ...presenters.lookup import presenter_for
from ...presenters.phrases import choice_made, game_facts, verdict
from ...presenters.scene import Card, Layout, Scene
from ..fitting import short_name, wrapped
from ..shapes import Rect
from ..theme import BAR, GOLD, MINT, PANEL, SMALLEST_TEXT, WHITE
from .controls import advice_line, draw_controls
from .hand_in import draw_hand_in, hand_in_card
from .history import draw_history
from .page import CENTRE, QUIET, RIGHT, SCREENSHOT, AnyPage, AppAction, Button, Page
from .score_card import draw_card
from .stage import draw_stage
from .standings import draw_standings
from .table_regions import NOWHERE, table_regions
from .table_view import Look, TableAction, TableCommand, TableView

WHILE_TUMBLING = (TableCommand.AUTO, Look.RULES, AppAction.MENU, AppAction.SCREENSHOT)


def draw_table(page: Page[TableAction], view: TableView) -> None:
    match = view.match
    names = tuple(short_name(name, 150, 16) for name in match.names)
    scene = _scene(match.listing, match.state, names)
    with_hint = view.hint is not None or view.thinking is not None
    card = hand_in_card(match) if match.over and not view.is_altered else None
    regions = table_regions(page.sheet, match, scene, with_hint, card)
    _draw_frame(page, view)
    if regions.stage is not NOWHERE:
        draw_stage(page, view, scene, regions.stage)
    if card:
        draw_hand_in(page, card, regions.hand_in)
    _draw_news(page, view, scene, names, regions.news)
    _draw_prompt(page, view, scene, names, regions.prompt)
    if with_hint:
        _draw_hint(page, view, regions.hint)
    if scene.layout is Layout.SCORE_CARD and isinstance(scene.centrepiece, Card):
        draw_card(page, view, scene.centrepiece, regions.side)
        if match.over:
            legend = "The card is a summary by turn: r1 marks round 1, and so on."
            page.text(legend, regions.hint.cx, regions.hint.cy, 15, MINT, align=CENTRE)
    else:
        draw_standings(page, match, scene.standings, regions.seats)
        draw_history(page, match, scene.history, regions.side)
    draw_controls(page, view, regions.buttons)
    if view.tumbling:  # nothing that plays the game can be pressed while dice are in the air
        page.regions = [r for r in page.regions if r.action in WHILE_TUMBLING]


@lru_cache(maxsize=2)
def _scene(listing: Listing, state: State, names: Names) -> Scene:
    """A position is drawn again at every hover, press and pick."""
    return presenter_for(listing).scene(state, names)


def _draw_frame(page: Page[TableAction], view: TableView) -> None:
    match, live = view.match, view.replay_of is None
    buttons: list[Button[TableAction | AppAction]] = [Button(Look.RULES, "Rules", ("F1",), QUIET)]
    if live and not match.unaided:
        buttons.append(Button(TableCommand.HINT, "Hint", ("h",), QUIET, view.asks_person))
        buttons.append(Button(TableCommand.UNDO, "Undo", ("u",), QUIET, match.can_undo, True))
    subtitle = match.listing.tagline
    if not live:
        subtitle = f"Replay: move {len(match.steps)} of {view.replay_of}"
    elif match.over and match.played_at:
        time = match.played_at
        subtitle = f"Finished {time.day} {time:%b %Y, %H:%M}"
    elif match.round:
        subtitle = f"Round {match.round}  ·  {subtitle}"
    footer = "  ·  ".join(game_facts(match, [short_name(name, 70, 15) for name in match.names]))
    buttons += [SCREENSHOT, Button(AppAction.MENU, "Menu", ("Escape",), QUIET)]
    page.frame(match.listing.title, subtitle, buttons, footer)


def _draw_news(page: AnyPage, view: TableView, scene: Scene, names: Names, area: Rect) -> None:
    """What just happened, and why it scored what it did."""
    match, headline, detail = view.match, scene.headline, scene.detail
    if view.tumbling:
        headline, detail = f"{names[match.state.seat]} rolls…", ""
    elif match.steps and not detail:
        detail = choice_made(match.steps[-1], names[match.steps[-1].before.seat])
    first, *others = wrapped(detail, area.w, SMALLEST_TEXT)
    y, size = (area.y + 12, SMALLEST_TEXT) if others else (area.y + 20, 17)
    page.text(headline, area.cx, y, 26, bold=True, align=CENTRE, width=area.w)
    for line, drop in ((first, 12 + size), (" ".join(others), 29 + size)):
        page.text(line, area.cx, y + drop, size, MINT, align=CENTRE, width=area.w)


def _draw_prompt(page: AnyPage, view: TableView, scene: Scene, names: Names, area: Rect) -> None:
    """Who is to do what next, or who won."""
    match = view.match
    if match.over:
        page.panel(area, BAR)
        y, room = area.cy - 11 if view.result_line else area.cy, area.w - 32
        each = (room - 140) / max(len(match.winners), 1)
        winners = [short_name(name, each, SMALLEST_TEXT, bold=True) for name in names]
        page.text(verdict(match, winners), area.cx, y, 38, GOLD, True, CENTRE, room)
        page.text(view.result_line, area.cx, area.cy + 27, 16, MINT, align=CENTRE, width=room)
    elif not view.tumbling:
        prompt = f"{names[match.state.seat]} is playing" if match.mover.level else scene.prompt
        page.text(prompt, area.cx, area.y + 22, 21, GOLD, align=CENTRE, width=area.w)
        page.text(advice_line(view), area.cx, area.y + 51, 16, MINT, align=CENTRE, width=area.w)


def _draw_hint(page: AnyPage, view: TableView, panel: Rect) -> None:
    page.panel(panel, PANEL)
    left, right, hint = panel.x + 16, panel.right - 16, view.hint
    if hint is None:
        page.text("Working out the odds…", left, panel.y + 36, 17, GOLD, bold=True)
        page.progress_bar(Rect(left, panel.y + 64, right - left, 14), view.thinking or 0)
        return
    page.text("Hint", left, panel.y + 20, 16, GOLD, bold=True)
    if hint.method.no_odds:
        area = Rect(left, panel.y + 36, right - left, panel.h - 44)
        page.paragraph(odds.why_no_odds(hint.method), area, 15, WHITE)
        return
    heading = odds.hint_heading(view.match, hint)
    page.text(heading, right, panel.y + 20, SMALLEST_TEXT, MINT, align=RIGHT)
    for number, line in enumerate(odds.hint_lines(view.match, hint)):
        y, colour, bold = panel.y + 46 + number * 23, MINT if number else WHITE, not number
        taken = page.text(line.value, right, y, 16, colour, bold, RIGHT)
        page.text(line.moves, left, y, 16, colour, bold, width=right - left - taken - 8)
