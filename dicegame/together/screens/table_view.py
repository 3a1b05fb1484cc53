"""The class's table: one die, the points on the table, and a tile for each student."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from ...view.fitting import text_width
from ...view.screens.canvas import CENTRE, LEFT, RIGHT, strip_width
from ...view.screens.dice import draw_rolling_die, draw_unthrown_die
from ...view.screens.emblem import palette_for
from ...view.screens.page import (
    MAIN,
    MENU,
    QUIET,
    AnyPage,
    AppAction,
    Button,
    Colours,
    Page,
    unless,
)
from ...view.screens.rules import draw_numbered_card
from ...view.shapes import Face, Rect, Swept
from ...view.theme import AMBER, GOLD, GOLD_PALE, INK, PALE_RED, PAPER, WHITE
from ..game import NOT_ROLLED, ROUND_IS_OVER, STANDING, ClassGame, Round
from .grid import Grid, name_grid

PANEL, NARROW_PANEL, LARGE_CLASS = 350, 270, 36


class TableCommand(Enum):
    ROLL = auto()
    EVERYONE_SITS = auto()
    NEXT = auto()
    UNDO = auto()
    RULES = auto()
    NAMES = auto()
    LATECOMER = auto()
    FINISH = auto()


@dataclass(frozen=True)
class Tap:
    student: int


TableAction = TableCommand | Tap | Swept


class TableView(NamedTuple):
    game: ClassGame
    round: Round  # while the die rolls, the round as it was before the throw
    rolled: float | None = None  # how far the die has rolled, from 0 to 1


def title_of(game: ClassGame) -> str:
    return f"{game.plan.listing.title} together"


def draw_table(page: Page[TableAction], view: TableView) -> None:
    game = view.game
    can_undo = unless(game.can_undo, "Undo takes back a tap, and never a throw.")
    can_finish = unless(game.finished_rounds, "No round has been finished yet.")
    bar: list[Button[TableAction | AppAction]] = [
        Button(TableCommand.FINISH, "Finish early", (), QUIET, can_finish),
        Button(TableCommand.RULES, "Rules", ("F1",), QUIET),
        Button(TableCommand.UNDO, "Undo", ("u", "Control-z"), QUIET, can_undo),
        MENU,
    ]
    if not game.has_begun:
        bar.insert(0, Button(TableCommand.NAMES, "Who is here?", (), QUIET))
    elif game.names:
        bar.insert(0, Button(TableCommand.LATECOMER, "Latecomer", (), QUIET))
    title = f"{title_of(game)}: round {len(game.rounds)} of {game.plan.rounds}"
    footer = "R rolls  ·  S seats everyone  ·  Enter goes on when the round is over"
    if any(map(view.round.may_have_sat, view.round.standing)):
        footer = "If someone had sat down before that roll, tap their name  ·  Enter goes on"
    elif game.names and game.has_begun and not game.round.dice:
        footer = "R rolls  ·  To put the last round right, press Undo before you roll"
    elif game.names:
        footer = f"Tap a name to sit down, and again to stand. Drag across several  ·  {footer}"
    palette = palette_for(game.plan.listing)
    page.frame(title, game.plan.title, bar, footer, palette)
    page.shortcut(AppAction.SCREENSHOT, "F12")
    body = page.body.narrowed(8).grown(8)
    if not game.names:
        _die_alone(page, view, body)
        return
    panel, area = body.cut_left(PANEL if len(game.names) <= LARGE_CLASS else NARROW_PANEL, gap=20)
    _panel(page, view, panel)
    grid = name_grid(game.names, area, 0.44 if len(game.names) > LARGE_CLASS else 0.34)
    for student in grid.tiles:
        _tile(page, view, grid, student)


def _panel(page: Page[TableAction], view: TableView, panel: Rect) -> None:
    rest, buttons = panel.cut_bottom(132, gap=10)
    rest, words = rest.cut_bottom(92, gap=10)
    top, stake = rest.cut_bottom(112, gap=8)
    picture, die = (half.square(min(half.w, half.h) - 10) for half in top.columns(2, 16))
    view.game.words.draw(page, picture, view.round.turn)
    _die(page, view, die)
    number, beside = stake.cut_left(stake.w * 0.38, gap=12)
    _stake(page, view.round, number, beside.band(84))
    counts, message = words.cut_top(34)
    standing = len(view.round.standing)
    text = f"{standing} standing, {len(view.round.present) - standing} seated"
    page.text(text, counts.x, counts.cy, 25, bold=True, width=counts.w)
    page.fitted(_message(view), message, 20, WHITE, align=LEFT)
    roll, other = buttons.cut_top(62, gap=14)
    _buttons(page, view, roll, other._replace(h=52))


def _die_alone(page: Page[TableAction], view: TableView, body: Rect) -> None:
    rest, row = body.cut_bottom(72, gap=10)
    rest, message = rest.cut_bottom(64, gap=6)
    picture, rest = rest.cut_left(rest.w * 0.2, gap=24)
    die, stake = rest.cut_left(rest.w * 0.42, gap=30)
    view.game.words.draw(page, picture.square(picture.w), view.round.turn)
    _die(page, view, die.square(min(die.w, die.h) - 24))
    number, under = stake.band(390).cut_top(270)
    _stake(page, view.round, number._replace(w=min(number.w, 320)), under)
    page.fitted(_message(view), message, 36, WHITE, bold=True)
    roll, other = row._replace(h=66).columns(2, 20)
    _buttons(page, view, roll, other)


def _die(page: AnyPage, view: TableView, square: Rect) -> None:
    if view.rolled is not None and page.settings.motion:
        draw_rolling_die(page, square, view.rolled)
    elif view.rolled is not None or not view.round.dice:
        draw_unthrown_die(page, square)
    else:
        # The tilt alternates, so that the same face twice is seen to be a new throw.
        tilt = (3, -3)[len(view.round.dice) % 2]
        page.shapes.append(Face(square, view.round.dice[-1], tilt=tilt))


def _stake(page: AnyPage, shown: Round, number: Rect, beside: Rect) -> None:
    """Draws the points in `number`, and their label over the latest dice in `beside`."""
    label, colour = ("lost", PALE_RED) if shown.is_bust else ("on the table", GOLD)
    size = int(min(number.h, number.w / 1.16))
    page.text(str(shown.stake), number.cx, number.cy, size, colour, True, CENTRE, number.w)
    words, dice = beside.rows(2, 0)
    page.text(label, words.x, words.cy, int(words.h * 0.6), colour, width=words.w)
    side = int(max(dice.h * 0.5, min(dice.h * 0.8, dice.w / 1.1 / (len(shown.dice) or 1))))
    if strip_width(len(shown.dice), side) > dice.w:
        dice = dice.cut_left(page.text("…", dice.x, dice.cy, side) + 4)[1]
    page.strip(dice.x, dice.cy, side, shown.dice[-int((dice.w + side / 10) / side / 1.1) :])


def _message(view: TableView) -> str:
    if not view.round.dice:
        return "Everyone stands. Roll the die!"
    if view.round.is_over and not view.round.turn.over:
        return "Everyone is seated, so the round is over."
    return str(view.game.words.message(view.round.turn))


def _buttons(page: Page[TableAction], view: TableView, roll: Rect, other: Rect) -> None:
    """Roll never turns into another button, so one click too many cannot skip a round's end."""
    why_not = ROUND_IS_OVER if view.round.is_over else unless(view.rolled is None, "It is rolling.")
    page.button(Button(TableCommand.ROLL, "Roll", ("r",), MAIN, why_not, repeats=True), roll, 28)
    if view.round.is_over:
        label = "See the result" if view.game.is_last_round else "Next round"
        page.default = TableCommand.NEXT
        page.button(Button(TableCommand.NEXT, label, (), MAIN), other, 24)
    else:
        why_not = unless(view.game.round.dice, NOT_ROLLED)
        sit = Button(TableCommand.EVERYONE_SITS, "Everyone sits", ("s",), why_not=why_not)
        page.button(sit, other, 22)
        page.shortcut(TableCommand.NEXT, "Return")


def _tile(page: Page[TableAction], view: TableView, grid: Grid, student: int) -> None:
    shown, palette, tile = view.round, page.palette, grid.tiles[student]
    is_standing, points = shown.sat_after[student] == STANDING, shown.points(student)
    if not is_standing:
        colours = Colours(palette.bar, palette.panel, WHITE)
        note, note_colour = f"sat on {points}" if student in shown.present else "late", palette.soft
    elif shown.is_bust:
        colours, note, note_colour = (
            Colours(PALE_RED, PALE_RED, INK),
            f"lost {shown.stake}" if shown.stake else "",
            INK,
        )
    else:
        colours, note_colour = Colours(PAPER, GOLD_PALE, INK), AMBER
        note = f"got {points}" if shown.turn.over else f"+{shown.stake}?" * bool(shown.dice)
    may_have_sat = shown.may_have_sat(student)
    why_not = "" if may_have_sat or view.rolled is not None else shown.why_fixed(student)
    if view.game.has_begun and why_not == NOT_ROLLED:
        why_not = "Roll first, or press Undo to put the last round right."
    button = Button(Tap(student), "", (), QUIET, why_not, toggles=True, sweeps=not may_have_sat)
    tile, _ = page.button_shape(button, tile, min(12, tile.h / 5), colours)
    inside = tile.narrowed(grid.padding)
    upper, lower = tile.cy - grid.size * 0.52 - tile.h * 0.01, tile.cy + grid.size * 0.62
    page.text(grid.labels[student], inside.x, upper, grid.size, colours.ink, True, width=inside.w)
    total = sum(each.points(student) for each in view.game.rounds[:-1]) + points
    size = int(min(grid.size * 0.96, tile.h * 0.37))
    used = page.text(str(total), inside.x, lower, size, colours.ink)
    room, note_size = inside.w - used - 5, max(15, int(size * (0.9 if is_standing else 0.72)))
    if not is_standing and text_width(note, 14) > room:
        note = f"+{points}"
    page.text(note, inside.right, lower, note_size, note_colour, is_standing, RIGHT, room)


def draw_rules(page: AnyPage, game: ClassGame) -> None:
    rules = [
        "Everyone stands. One die is rolled for all, and its rolls add up.",
        "After any roll, you may sit down. You keep the points on the table, and you stay seated "
        "until the next round.",
        game.words.RISK,
        "A round also ends when everyone is seated.",
        "The highest total after the last round wins.",
    ]
    page.frame(title_of(game), "The rules", page.switches(), "", palette_for(game.plan.listing))
    card, row = page.body.centred(860).cut_bottom(64, gap=16)
    draw_numbered_card(page, "How to play", rules, card)
    page.default = AppAction.BACK
    page.button(
        Button(AppAction.BACK, "Back to the game", ("F1", "Escape"), MAIN), row._replace(h=60)
    )
