"""The record of winners: wins by player, best scores by game, and recent games."""

from dataclasses import dataclass
from enum import Enum, auto

from ...model.results import Leaderboard
from ...model.words import counted
from ...presenters.people import name_among_winners
from ...presenters.results import best_figure, names_in, outcome_in_brief, variant_title, when
from ..fitting import short_name, text_width
from ..shapes import Rect
from ..theme import INK, MIN_TEXT_SIZE, PENCIL
from .canvas import RIGHT
from .page import BACK, FIRST_PAGE, LAST_PAGE, QUIET, SCREENSHOT, AnyPage, Button, Page, unless

MAX_PLAYERS, MAX_BESTS, MAX_RECENT = 14, 24, 8


class WinnersCommand(Enum):
    CLEAR = auto()
    NEWER = auto()
    OLDER = auto()


@dataclass(frozen=True)
class Reopen:
    game_id: str


WinnersAction = WinnersCommand | Reopen


def draw_winners(page: Page[WinnersAction], leaderboard: Leaderboard, newer_games: int) -> None:
    """Draws the winners screen. `newer_games` is the number of games on earlier pages."""
    clear = Button(
        WinnersCommand.CLEAR,
        "Clear…",
        (),
        QUIET,
        unless(leaderboard.games, "There is nothing to clear."),
    )
    footer = "A game played alone sets a score to beat, and is not a win. "
    footer += "Open shows a result again, to hand in."
    subtitle = f"{counted(leaderboard.games, 'game')} finished"
    page.frame("Winners", subtitle, [clear, SCREENSHOT, BACK], footer)
    page.default = BACK.action
    wins, rest = page.body.cut_left(round(page.body.w * 0.26), gap=16)
    bests, recent = rest.columns(2, gap=16)
    _wins(page, leaderboard, _column(page, "Wins by player", wins, bool(leaderboard.wins)))
    _bests(page, leaderboard, _column(page, "Best scores", bests, bool(leaderboard.bests)))
    _recent(page, leaderboard, _column(page, "Recent games", recent, bool(leaderboard.recent)))
    if leaderboard.games > MAX_RECENT:
        has_older = newer_games + MAX_RECENT < leaderboard.games
        paging = [
            Button(
                WinnersCommand.NEWER,
                "Newer",
                (),
                QUIET,
                unless(newer_games, FIRST_PAGE),
                repeats=True,
            ),
            Button(
                WinnersCommand.OLDER, "Older", (), QUIET, unless(has_older, LAST_PAGE), repeats=True
            ),
        ]
        page.button_row(paging, Rect(recent.right - 168, recent.y + 12, 150, 32), 15, gap=6)


def _column(page: AnyPage, title: str, panel: Rect, filled: bool) -> Rect:
    page.panel(panel)
    page.text(title, panel.x + 18, panel.y + 28, 21, INK, bold=True)
    page.text("" if filled else "None yet.", panel.x + 18, panel.y + 68, 16, PENCIL)
    return Rect(panel.x + 18, panel.y + 52, panel.w - 36, panel.h - 60)


def _rows(page: AnyPage, body: Rect, count: int, max_height: float) -> list[float]:
    """Draws a line above each row. Returns the y of each row's centre."""
    pitch = min(max_height, body.h / max(count, 1))
    for row in range(count):
        page.rule(body.x, body.y + row * pitch, body.w)
    return [body.y + (row + 0.5) * pitch for row in range(count)]


def _wins(page: AnyPage, leaderboard: Leaderboard, body: Rect) -> None:
    players = leaderboard.wins[:MAX_PLAYERS]
    for y, player in zip(_rows(page, body, len(players), 36), players, strict=True):
        played = page.text(f"of {player.games:,}", body.right, y, 15, PENCIL, align=RIGHT)
        x = body.right - max(played, 36) - 6
        x -= page.text(f"{player.wins:,}", x, y, 18, INK, bold=True, align=RIGHT)
        page.text(
            short_name(name_among_winners(player.name), x - body.x - 8, 17), body.x, y, 17, INK
        )


def _bests(page: AnyPage, leaderboard: Leaderboard, body: Rect) -> None:
    bests = leaderboard.bests[:MAX_BESTS]
    for y, best in zip(_rows(page, body, len(bests), 42), bests, strict=True):
        name_area = Rect(body.x, y, 186, 0).band(min(40, body.h / len(bests)))
        page.fitted(variant_title(best.game, best.options), name_area, 16, INK, align=0)
        figure = page.text(best_figure(best), body.right, y, 16, INK, True, RIGHT, 70)
        page.text(
            short_name(name_among_winners(best.name), body.w - 202 - figure, 15),
            body.x + 194,
            y,
            15,
            PENCIL,
        )


def _recent(page: Page[WinnersAction], leaderboard: Leaderboard, body: Rect) -> None:
    games = leaderboard.recent[:MAX_RECENT]
    for y, (result, saved_id) in zip(_rows(page, body, len(games), 57), games, strict=True):
        line = body.cut_right(58, gap=8)[0] if saved_id else body
        title, played = variant_title(result.game, result.options), when(result)
        room = line.w - text_width(title, MIN_TEXT_SIZE, bold=True) - 8
        # If the game's name needs the room, drop the time, and then the date.
        played = next(
            t for t in (played, played[:10], "") if not t or text_width(t, MIN_TEXT_SIZE) < room
        )
        date = page.text(played, line.right, y - 10, MIN_TEXT_SIZE, PENCIL, align=RIGHT)
        page.text(title, line.x, y - 10, 16, INK, bold=True, width=line.w - date - 8)
        names = [short_name(name, max(104, line.w / 2 - 56), 15) for name in names_in(result)]
        page.text(outcome_in_brief(result, names), line.x, y + 11, 15, INK, width=line.w)
        if saved_id:
            button = Button(Reopen(saved_id), "Open", style=QUIET)
            page.button(button, Rect(body.right - 58, y - 17, 58, 34), 15)
