"""The class book's main screen: every assignment's marks, side by side."""

from collections.abc import Callable
from typing import Any

from ...checking.screens.handouts import Handouts
from ...controller.window.activity import Activity, Host
from ...view.screens.page import Page
from ...view.screens.scrolling import Scroll, Scroller
from .adding import Adding
from .assign import Assign
from .assign_programs import AssignPrograms
from .assign_tournament import AssignTournament
from .backups import choose_backup
from .class_book_view import (
    BookAction,
    BookCommand,
    BookView,
    Cell,
    Select,
    columns_that_fit,
    draw_book,
)
from .class_list import ClassListScreen
from .export import Export
from .open_class import ClassScreen, OpenClass
from .program_desk import desk_for

HIDES_MARKS = "hides marks"  # the name of a setting
PlayTogether = Callable[[Host, str], Activity[Any]]  # takes the name of a class


class ClassBook(ClassScreen[BookAction]):
    name = "class book"

    def __init__(self, app: Host, opened: OpenClass, play_together: PlayTogether) -> None:
        super().__init__(app, opened)
        self._play_together = play_together
        self._scroller, self._first = Scroller(), 0
        self._known = set[int]()  # assignments' keys, so that a new one can be chosen

    def draw_class(self, page: Page[BookAction]) -> None:
        keys = [work.key for work in self.opened.assignments]
        if new := [key for key in keys if key not in self._known]:
            self.opened.chosen = new[-1]
        elif self.opened.chosen not in keys:
            self.opened.chosen = keys[-1] if keys else 0
        self._known, count = set(keys), columns_that_fit(page)
        at = keys.index(self.opened.chosen) if keys else 0
        self._first = max(0, min(max(self._first, at - count + 1), at, len(keys) - count))
        sheet = self.book.site_sheet()
        view = BookView(
            self.opened.name,
            sheet.title if sheet else "",
            [student for student in self.opened.students if student.is_enrolled],
            [self.opened.marking(key) for key in keys[self._first : self._first + count]],
            self.opened.chosen,
            (at > 0, at < len(keys) - 1),
            has_more=len(keys) > count,
            shows_marks=not self.book.setting(HIDES_MARKS),
        )
        draw_book(page, view, self._scroller)

    def act(self, action: BookAction) -> None:
        app, opened, key = self.app, self.opened, self.opened.chosen
        match action:
            case Select(chosen):
                self.opened.chosen = chosen
            case Cell(chosen, student):
                self.opened.chosen = chosen
                app.show(desk_for(app, opened, chosen, student))
            case Scroll():
                self._scroller.scroll(action, app.pointing.slid_to[1])
            case BookCommand.EARLIER | BookCommand.LATER:
                keys = [work.key for work in opened.assignments]
                at = keys.index(key) + (1 if action is BookCommand.LATER else -1)
                self.opened.chosen = keys[max(0, min(at, len(keys) - 1))]
            case BookCommand.ASSIGN:
                app.show(Assign(app, opened))
            case BookCommand.SETTINGS:
                work = opened.marking(key).work
                form = AssignTournament if work.contest else AssignPrograms if work.plan else Assign
                app.show(form(app, opened, work))
            case BookCommand.ADD:
                app.show(Adding(app, opened, key, desk_for))
            case BookCommand.DESK:
                app.show(desk_for(app, opened, key))
            case BookCommand.STANDINGS:
                from .standings import StandingsScreen  # late, as the lab imports NumPy

                app.show(StandingsScreen(app, opened, key))
            case BookCommand.EXPORT:
                app.show(Export(app, opened, key))
            case BookCommand.PLAY_TOGETHER:
                app.show(self._play_together(app, opened.name))
            case BookCommand.HAND_OUTS:
                app.show(Handouts(app))
            case BookCommand.CLASS_LIST:
                app.show(ClassListScreen(app, opened))
            case BookCommand.BACKUPS:
                choose_backup(app, self.book.path, app.redraw)
            case BookCommand.SHOW_MARKS:
                self.book.save_setting(HIDES_MARKS, "" if self.book.setting(HIDES_MARKS) else "yes")

    def closed(self) -> None:
        self.app.after_drawing(self.book.close)  # the screens above this one may still save
