"""The menu. It imports each screen only when that is chosen, so that it opens at once."""

from pathlib import Path

from ...model.catalogue import find_game
from ...storage.folders import saved_games, screenshots_folder
from ...view.screens.menu import draw_menu
from ...view.screens.page import Page
from .activity import Activity


class Menu(Activity):
    name = "menu"
    _has_saves = False

    def shown(self) -> None:
        self.app.after_drawing(self._look_for_saves)

    def _look_for_saves(self) -> None:
        had_saves, self._has_saves = self._has_saves, bool(saved_games())
        self.app.stale |= had_saves != self._has_saves

    def draw(self, page: Page) -> None:
        draw_menu(page, can_resume=self._has_saves or self.app.unfinished is not None)

    def on_game(self, key: str) -> None:
        from .setup import Setup

        self.app.go(Setup(self.app, self.app.plan.for_game(find_game(key))))

    def on_resume(self, _: str) -> None:
        from ...storage.saves import last_unfinished
        from .table import Table

        save = self.app.unfinished
        if save is None:
            save, problems = last_unfinished()
            if problems:
                self.app.notify(f"A later game could not be opened. {problems[0]}")
        self.app.go(Table(self.app, save))

    def on_open(self, _: str) -> None:
        from .replay import open_replay

        title, folder = "Screenshots and records", screenshots_folder()
        if path := self.app.window.ask_path(title, "*.png *.json", str(folder)):
            open_replay(self.app, Path(path))

    def on_grade(self, _: str) -> None:
        from .grading import Grading

        self.app.go(Grading(self.app))

    def on_winners(self, _: str) -> None:
        from .winners import WinnersScreen

        self.app.go(WinnersScreen(self.app))

    def on_quit(self, _: str) -> None:
        self.app.quitting = True
