"""The list of class games that were left, or cut short by a crash."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from typing import Any

from ...controller.window.activity import Activity, Host
from ...controller.window.places import ToMessage
from ...model.words import counted, first_few
from ...view.layout import above_buttons
from ...view.screens.emblem import draw_emblem
from ...view.screens.page import BACK, MAIN, OTHER, UNCHOSEN, Button, Page
from ...view.screens.scrolling import Scroll, Scroller
from ..files import delete_save, unfinished_class_games
from ..game import ClassGame
from ..names import short_names
from .table_view import title_of


class UnfinishedCommand(Enum):
    NEW_GAME = auto()


@dataclass(frozen=True)
class GoOn:
    number: int


@dataclass(frozen=True)
class Discard:
    number: int


UnfinishedAction = UnfinishedCommand | GoOn | Discard | Scroll


def _whose(game: ClassGame) -> str:
    return game.plan.title or first_few(short_names(game.names), 3) or "No names"


def _progress(game: ClassGame) -> str:
    playing = f", with {counted(len(game.names), 'student')}" * bool(game.names)
    return f"{title_of(game)} is in round {len(game.rounds)} of {game.plan.rounds}{playing}"


def describe(game: ClassGame) -> str:
    return f"{_whose(game)}: {_progress(game)}"


class UnfinishedGames(Activity[UnfinishedAction]):
    name = "together unfinished"

    def __init__(
        self,
        app: Host,
        class_name: str,
        go_on: Callable[[ClassGame], object],
        set_up: Callable[[], Activity[Any]],
    ) -> None:
        """Lists the games of one class or, if `class_name` is empty, of all."""
        super().__init__(app)
        games = unfinished_class_games(app.notify)
        self.games = [game for game in games if class_name in ("", game.plan.title)]
        self._go_on, self._set_up, self._scroller = go_on, set_up, Scroller()

    def draw(self, page: Page[UnfinishedAction]) -> None:
        page.frame("Play together", "Go on with a game, or start a new one?", [BACK], "")
        height = 106 * len(self.games) + 82
        area, row = above_buttons(page.body.centred(900).band(min(page.body.h, height)))
        for number, game, line in self._scroller.rows(page, self.games, area, 106):
            page.panel(card := line._replace(h=94), page.palette.panel)
            emblem, rest = card.grown(-14).cut_left(66, gap=16)
            words, buttons = rest.cut_right(270, gap=12)
            draw_emblem(page, game.plan.listing, emblem)
            page.text(_whose(game), words.x, words.y + 16, 26, bold=True, width=words.w)
            page.text(_progress(game), words.x, words.y + 50, 19, page.palette.soft, width=words.w)
            discard = Button(Discard(number), "Discard", (), UNCHOSEN)
            go_on = Button(GoOn(number), "Go on", (), OTHER if number else MAIN)
            page.button_row([discard, go_on], buttons.band(52), 21)
        page.default = GoOn(0)
        page.button(Button(UnfinishedCommand.NEW_GAME, "Start a new game", ("n",)), row)

    def act(self, action: UnfinishedAction) -> None:
        match action:
            case GoOn(number):
                self._go_on(self.games[number])
            case Discard(number):
                text = f"{describe(self.games[number])}. Discarding it cannot be undone."
                answers = {"Discard": partial(self._discard, number), "Cancel": None}
                self.app.go(ToMessage("Discard?", text, answers))
            case UnfinishedCommand.NEW_GAME:
                self.app.show(self._set_up())
            case Scroll():
                self._scroller.scroll(action, self.app.pointing.slid_to[1])

    def _discard(self, number: int) -> None:
        delete_save(self.games[number])
        del self.games[number]
        if not self.games:
            self.app.back()
            self.app.show(self._set_up())
