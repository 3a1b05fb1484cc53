"""The behaviour of For teachers."""

from ...controller.window.activity import Activity
from ...controller.window.places import ToAssign, ToGrading, ToTournament
from ...view.screens.page import Page
from .teachers_view import TeachersAction, draw_teachers


class Teachers(Activity[TeachersAction]):
    name = "teachers"

    def draw(self, page: Page[TeachersAction]) -> None:
        draw_teachers(page)

    def act(self, action: TeachersAction) -> None:
        match action:
            case TeachersAction.ASSIGN:
                self.app.go(ToAssign())
            case TeachersAction.GRADE:
                self.app.go(ToGrading())
            case TeachersAction.TOURNAMENT:
                self.app.go(ToTournament())
