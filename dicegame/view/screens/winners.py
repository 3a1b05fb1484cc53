"""The record of winners: wins by player, best scores by game, and recent games."""

from enum import Enum, auto

from ...model.results import Leaderboard
from ...model.words import counted
from ...presenters.results import best_figure, outcome, variant_title, when
from ..fitting import short_name
from ..shapes import Rect
from ..theme import INK, PENCIL, SMALLEST_TEXT
from .page import BACK, QUIET, RIGHT, SCREENSHOT, AnyPage, Button, Page

MOST_PLAYERS, MOST_BESTS, MOST_RECENT = 14, 24, 9


class WinnersAction(Enum):
    CLEAR = auto()


def draw_winners(page: Page[WinnersAction], leaderboard: Leaderboard) -> None:
    clear = Button(WinnersAction.CLEAR, "Clear…", (), QUIET, enabled=bool(leaderboard.games))
    footer = "A game played alone sets a score to beat, and is not a win."
    subtitle = f"{counted(leaderboard.games, 'game')} finished"
    page.frame("Winners", subtitle, [clear, SCREENSHOT, BACK], footer)
    page.default = BACK.action
    wins, rest = page.body.cut_left(round(page.body.w * 0.26), gap=16)
    bests, recent = rest.columns(2, gap=16)
    _wins(page, leaderboard, _column(page, "Wins by player", wins, bool(leaderboard.wins)))
    _bests(page, leaderboard, _column(page, "Best scores", bests, bool(leaderboard.bests)))
    _recent(page, leaderboard, _column(page, "Recent games", recent, bool(leaderboard.recent)))


def _column(page: AnyPage, title: str, panel: Rect, filled: bool) -> Rect:
    page.panel(panel)
    page.text(title, panel.x + 18, panel.y + 28, 21, INK, bold=True)
    page.text("" if filled else "None yet.", panel.x + 18, panel.y + 68, 16, PENCIL)
    return Rect(panel.x + 18, panel.y + 52, panel.w - 36, panel.h - 60)


def _rows(page: AnyPage, body: Rect, count: int, roomy: float) -> list[float]:
    """The middle of each of so many ruled rows."""
    pitch = min(roomy, body.h / max(count, 1))
    for row in range(count):
        page.rule(body.x, body.y + row * pitch, body.w)
    return [body.y + (row + 0.5) * pitch for row in range(count)]


def _wins(page: AnyPage, leaderboard: Leaderboard, body: Rect) -> None:
    players = leaderboard.wins[:MOST_PLAYERS]
    for y, player in zip(_rows(page, body, len(players), 36), players, strict=True):
        played = page.text(f"of {player.games:,}", body.right, y, 15, PENCIL, align=RIGHT)
        x = body.right - max(played, 36) - 6
        x -= page.text(f"{player.wins:,}", x, y, 18, INK, bold=True, align=RIGHT)
        page.text(short_name(player.name, x - body.x - 8, 17), body.x, y, 17, INK)


def _bests(page: AnyPage, leaderboard: Leaderboard, body: Rect) -> None:
    bests = leaderboard.bests[:MOST_BESTS]
    for y, best in zip(_rows(page, body, len(bests), 36), bests, strict=True):
        page.text(variant_title(best.game, best.options), body.x, y, 16, INK, width=186)
        figure = page.text(best_figure(best), body.right, y, 16, INK, True, RIGHT, 70)
        page.text(short_name(best.name, body.w - 202 - figure, 15), body.x + 194, y, 15, PENCIL)


def _recent(page: AnyPage, leaderboard: Leaderboard, body: Rect) -> None:
    results = leaderboard.recent[:MOST_RECENT]
    for y, result in zip(_rows(page, body, len(results), 51), results, strict=True):
        date = page.text(when(result), body.right, y - 10, SMALLEST_TEXT, PENCIL, align=RIGHT)
        title = variant_title(result.game, result.options)
        page.text(title, body.x, y - 10, 16, INK, bold=True, width=body.w - date - 8)
        names = [short_name(name, 110, 15) for name in result.players]
        page.text(outcome(result, names), body.x, y + 11, 15, INK, width=body.w)
