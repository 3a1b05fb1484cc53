"""The behaviour of For teachers."""

from ...view.screens.page import Page
from ...view.screens.teachers import TeachersAction, draw_teachers
from .activity import Activity
from .places import ToAssign, ToGrading, ToTournament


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
