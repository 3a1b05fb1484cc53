"""For teachers: opening a class, or starting one."""

from contextlib import closing, suppress
from pathlib import Path

from ...checking.screens.handouts import Handouts
from ...controller.window.activity import Activity, Host
from ...model.errors import Refused
from ...model.words import quoted
from ...storage.desktop import reveal
from ...storage.settings import load_last_class, save_last_class
from ...view.screens.page import Page
from ...view.screens.scrolling import Scroll, Scroller
from ..book_file import Damaged
from ..classes import class_files, classes_folder, name_of, open_or_create, path_of
from ..enrolment import enrol
from .assign import Assign
from .backups import choose_backup
from .class_book import ClassBook, PlayTogether
from .class_list import ClassListScreen, ask_for_roster
from .open_class import OpenClass
from .teachers_view import Open, TeachersAction, TeachersCommand, draw_teachers


class Teachers(Activity[TeachersAction]):
    name = "teachers"

    def __init__(self, app: Host, play_together: PlayTogether) -> None:
        super().__init__(app)
        self._play_together = play_together
        self._new_name, self._scroller, self._is_first_showing = "", Scroller(), True
        self._classes: dict[str, Path] = {}

    def shown(self) -> None:
        self._classes = {name_of(path): path for path in class_files()}
        is_first, self._is_first_showing = self._is_first_showing, False
        if not self._classes:
            self.app.focus_on(TeachersCommand.CLASS_NAME)
        elif is_first and (last := self._classes.get(load_last_class())):
            self._open(last)

    def draw(self, page: Page[TeachersAction]) -> None:
        draw_teachers(page, list(self._classes), self._scroller, self._new_name)

    def typed(self, field: TeachersAction, text: str) -> None:
        self._new_name = text
        self.app.redraw()

    def act(self, action: TeachersAction) -> None:
        match action:
            case Open(name):
                self._open(self._classes[name])
            case Scroll():
                self._scroller.scroll(action, self.app.pointing.slid_to[1])
            case TeachersCommand.CHOOSE_ROSTER | TeachersCommand.NO_ROSTER:
                self._start(has_roster=action is TeachersCommand.CHOOSE_ROSTER)
            case TeachersCommand.ASSIGN:
                self.app.show(Assign(self.app))
            case TeachersCommand.TOURNAMENT:
                # Imported late, as the lab imports NumPy.
                from ...lab.screens.tournament import TournamentBench

                self.app.show(TournamentBench(self.app))
            case TeachersCommand.HAND_OUTS:
                self.app.show(Handouts(self.app))
            case TeachersCommand.FILES:
                reveal(classes_folder())
            case TeachersCommand.CLASS_NAME:
                pass  # it is typed in, not pressed

    def _open(self, path: Path) -> OpenClass | None:
        try:
            opened = OpenClass(path)
        except Damaged:
            choose_backup(self.app, path, lambda: self._open(path), is_damaged=True)
            return None
        with suppress(Refused):  # it would only have saved a click
            save_last_class(opened.name)
        self.app.show(ClassBook(self.app, opened, self._play_together))
        return opened

    def _start(self, has_roster: bool) -> None:
        if (path := path_of(self._new_name)).exists():
            raise Refused(f"there is a class {quoted(name_of(path))} already")
        roster = ask_for_roster(self.app) if has_roster else None
        if has_roster and roster is None:
            return
        with closing(open_or_create(path)) as book:
            if roster:
                enrol(book, roster)
        self._new_name = ""
        if (opened := self._open(path)) and roster:
            self.app.show(ClassListScreen(self.app, opened))
