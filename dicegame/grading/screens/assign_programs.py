"""Setting a programs assignment."""

from collections.abc import Callable

from ...controller.window.activity import Activity, Host
from ...model.catalogue import Listing
from ...model.errors import Refused
from ...model.words import sentence
from ...view.screens.page import Page
from ..enrolment import HAS_ROSTER
from ..entries import Coursework
from ..marking_key import ALLOCATED, FIRST_SHEET, FIRST_SHEETS_PARTS, SECOND_SHEETS_GAMES, Plan
from ..marks import as_text, read_line_points
from .assign_parts import KindTab
from .assign_programs_view import (
    Box,
    Due,
    Passes,
    ProgramsAction,
    ProgramsCommand,
    ProgramsForm,
    draw_programs_form,
)
from .dates import shown_date
from .games_list import GamesList
from .open_class import OpenClass
from .saving import ask_to_delete, save_assignment


class AssignPrograms(Activity[ProgramsAction]):
    name = "assignment"

    def __init__(
        self,
        app: Host,
        opened: OpenClass,
        work: Coursework,
        show_kind: Callable[[KindTab], object] = lambda kind: None,
    ) -> None:
        """`show_kind` opens the form for another kind of assignment."""
        super().__init__(app)
        self._opened, self._work, self._show_kind = opened, work, show_kind
        self._plan, self._has_roster = work.plan or Plan(), bool(opened.book.setting(HAS_ROSTER))
        self._texts = {"name": work.name, "date": shown_date(work.date)}
        self._points = {line: as_text(points) for line, points in self._plan.points.items()}

    def _form(self) -> ProgramsForm:
        plan, problem = self._plan._replace(points={}), ""
        texts = {line.name: as_text(line.points) for line in plan.possible_lines}
        typed = {line: text for line, text in self._points.items() if line in texts}
        try:
            plan = plan._replace(points={line: read_line_points(t) for line, t in typed.items()})
        except Refused:
            problem = "give each line a number of points, such as 10 or 0"
        if not plan.due:
            problem = "choose at least one part that is due"
        elif not plan.lines:
            problem = "give some line more than 0 points"
        elif plan.game == ALLOCATED and not self._has_roster:
            problem = "first give this class its list, under Class list"
        texts |= typed | self._texts
        return ProgramsForm(plan, texts, problem and sentence(problem), not self._work.key)

    def draw(self, page: Page[ProgramsAction]) -> None:
        draw_programs_form(page, self._form())

    def typed(self, field: ProgramsAction, text: str) -> None:
        # A box also reports the points that we put in it, which must go on following the parts.
        if isinstance(field, Box) and text != self._form().texts.get(field.name):
            (self._texts if field.name in self._texts else self._points)[field.name] = text
            self.app.redraw()

    def act(self, action: ProgramsAction) -> None:
        plan = self._plan
        if self.app.pointing.is_typing:  # or the box with the focus would keep its old points
            self.app.focus_on(None)
        match action:
            case ProgramsCommand.FIRST_SHEET:
                self._plan = plan._replace(game=FIRST_SHEET)
            case ProgramsCommand.ALLOCATED:
                self._plan = plan._replace(game=ALLOCATED)
            case ProgramsCommand.ONE_GAME:
                self._plan = plan._replace(game=(plan.listing or SECOND_SHEETS_GAMES[0]).key)
            case Listing():
                self._plan = plan._replace(game=action.key)
            case Due(part):
                due = set(plan.parts) ^ {part}
                self._plan = plan._replace(parts=tuple(p for p in FIRST_SHEETS_PARTS if p in due))
            case Passes(count):
                self._plan = plan._replace(passes=count)
            case ProgramsCommand.SAVE | ProgramsCommand.GAMES_LIST:
                work, texts = self._work.with_plan(self._form().plan), self._texts
                key = save_assignment(self._opened.book, work, texts["name"], texts["date"])
                self.app.back()
                if action is ProgramsCommand.GAMES_LIST or (
                    plan.game == ALLOCATED and not work.key
                ):
                    self.app.show(GamesList(self.app, self._opened, key))
            case ProgramsCommand.DELETE:
                ask_to_delete(self.app, self._opened.book, self._work)
            case KindTab.A_GAME | KindTab.TOURNAMENT:
                self._show_kind(action)
            case KindTab.PROGRAMS | Box():
                pass  # it is chosen already, or is typed in
