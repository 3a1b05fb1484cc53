"""The behaviour of For teachers."""

from ...controller.window.activity import Activity, Host, Opener
from ...view.screens.page import Page
from .assign import Assign
from .grade import Grading
from .teachers_view import TeachersAction, draw_teachers


class Teachers(Activity[TeachersAction]):
    name = "teachers"

    def __init__(self, app: Host, open_tournament: Opener) -> None:
        super().__init__(app)
        self._open_tournament = open_tournament  # passed in, as grading does not import the lab

    def draw(self, page: Page[TeachersAction]) -> None:
        draw_teachers(page)

    def act(self, action: TeachersAction) -> None:
        match action:
            case TeachersAction.ASSIGN:
                self.app.show(Assign(self.app))
            case TeachersAction.GRADE:
                self.app.show(Grading(self.app))
            case TeachersAction.TOURNAMENT:
                self.app.show(self._open_tournament(self.app))
