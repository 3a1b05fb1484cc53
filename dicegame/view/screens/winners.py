"""The record of winners: wins by player, best scores by game, and recent games."""

from ...model.results import Honours
from ...model.words import counted
from ..fitting import short_name
from ..shapes import Rect
from ..theme import BOTTOM, INK, MARGIN, PENCIL, SMALLEST_TEXT, TOP
from .page import BACK, RIGHT, SCREENSHOT, Button, Page

MOST_PLAYERS, MOST_BESTS, MOST_RECENT = 14, 24, 9


def draw_winners(page: Page, honours: Honours) -> None:
    clear = Button("clear", "Clear…", enabled=bool(honours.games))
    footer = "A game played alone sets a score to beat, and is not a win."
    page.frame(
        "Winners", f"{counted(honours.games, 'game')} finished", [clear, SCREENSHOT, BACK], footer
    )
    page.default = BACK.action
    _wins(page, honours, _column(page, "Wins by player", MARGIN, 280, bool(honours.wins)))
    _bests(page, honours, _column(page, "Best scores", 320, 384, bool(honours.bests)))
    _recent(page, honours, _column(page, "Recent games", 720, 376, bool(honours.recent)))


def _column(page: Page, title: str, x: float, width: float, filled: bool) -> Rect:
    page.panel(Rect(x, TOP, width, BOTTOM - TOP))
    page.text(title, x + 18, TOP + 28, 21, INK, bold=True)
    page.text("" if filled else "None yet.", x + 18, TOP + 68, 16, PENCIL)
    return Rect(x + 18, TOP + 52, width - 36, BOTTOM - TOP - 60)


def _rows(page: Page, body: Rect, count: int, roomy: float) -> list[float]:
    """The middle of each of so many ruled rows."""
    pitch = min(roomy, body.h / max(count, 1))
    for row in range(count):
        page.rule(body.x, body.y + row * pitch, body.w)
    return [body.y + (row + 0.5) * pitch for row in range(count)]


def _wins(page: Page, honours: Honours, body: Rect) -> None:
    players = honours.wins[:MOST_PLAYERS]
    for y, player in zip(_rows(page, body, len(players), 36), players, strict=True):
        played = page.text(f"of {player.games:,}", body.right, y, 15, PENCIL, align=RIGHT)
        x = body.right - max(played, 36) - 6
        x -= page.text(f"{player.wins:,}", x, y, 18, INK, bold=True, align=RIGHT)
        page.text(short_name(player.name, x - body.x - 8, 17), body.x, y, 17, INK)


def _bests(page: Page, honours: Honours, body: Rect) -> None:
    bests = honours.bests[:MOST_BESTS]
    for y, best in zip(_rows(page, body, len(bests), 36), bests, strict=True):
        page.text(best.title, body.x, y, 16, INK, width=186)
        page.text(short_name(best.name, 100, 15), body.x + 194, y, 15, PENCIL)
        page.text(str(best.score), body.right, y, 16, INK, True, RIGHT, 50)


def _recent(page: Page, honours: Honours, body: Rect) -> None:
    results = honours.recent[:MOST_RECENT]
    for y, result in zip(_rows(page, body, len(results), 51), results, strict=True):
        date = page.text(result.when, body.right, y - 10, SMALLEST_TEXT, PENCIL, align=RIGHT)
        page.text(result.title, body.x, y - 10, 16, INK, bold=True, width=body.w - date - 8)
        names = [short_name(name, 110, 15) for name in result.players]
        page.text(result.outcome(names), body.x, y + 11, 15, INK, width=body.w)
