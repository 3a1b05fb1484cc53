"""The class list as it was read, where a name can be corrected or a row left out."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from pathlib import Path

from ...controller.window.activity import Host
from ...controller.window.places import ToMessage
from ...hand_ins.course_sites import Site
from ...model.errors import Refused
from ...model.words import counted, first_few, listed, printable, quoted
from ...view.layout import above_buttons
from ...view.screens.page import BACK, MAIN, SCREENSHOT, Button, Page
from ...view.screens.scrolling import Scroll, Scroller
from ...view.shapes import Keys, Rect
from ...view.theme import PENCIL, PENCIL_FAINT
from ..enrolment import changes_from, enrol, refuse_if_blind
from ..marking import worksheet_for
from ..names import Enrolment, Student
from ..roster import Roster, read_roster
from ..site_imports import settle_column
from ..site_sheets import sheet_title
from .open_class import ClassScreen, OpenClass
from .parts import paper_button


class ListCommand(Enum):
    NEWER_LIST = auto()
    DONE = auto()


@dataclass(frozen=True)
class Name:
    student: int


@dataclass(frozen=True)
class Toggle:
    student: int


@dataclass(frozen=True)
class Forget:
    student: int


ListAction = ListCommand | Name | Toggle | Forget | Scroll


def ask_for_roster(app: Host, title: str = "The class list", folder: str = "") -> Roster | None:
    path = app.window.ask_path(title, "*.csv *.xlsx *.txt *.tsv", folder)
    return read_roster(Path(path)) if path else None


def take_roster(
    app: Host, opened: OpenClass, roster: Roster, assignment: int | None = None
) -> None:
    """Asks first if the roster would change who is in the class."""
    book = opened.book
    refuse_if_blind(book, roster)
    added, dropped = changes_from(book, roster)

    def carry_out(drops: bool) -> None:
        with book.writing():
            enrol(book, roster, assignment, drops)
            if work := book.assignment(assignment or 0):
                if roster.site is Site.MOODLE and not worksheet_for(book, work):
                    raise Refused(
                        f"that is another assignment's worksheet; download {work.name}'s own"
                    )
                settle_column(book, work)
        app.notify(
            f"The {sheet_title(roster.site)} is read: {counted(len(roster.students), 'student')}."
        )

    def named(students: list[Student]) -> str:
        return first_few(student.spoken_name for student in students)

    if not (added or dropped):
        carry_out(drops=True)
        return
    text = f"It adds {named(added)}. " if added else ""
    answers: dict[str, Callable[[], object] | None] = {"Cancel": None}
    if dropped:
        text += f"It drops {named(dropped)}, whose marks stay in the book in case they come back."
        answers["Drop nobody"] = partial(carry_out, False)
    answers["Use this list"] = partial(carry_out, True)
    app.go(ToMessage("The class has changed", text, answers))


class ClassListScreen(ClassScreen[ListAction]):
    name = "class list"

    def __init__(self, app: Host, opened: OpenClass) -> None:
        super().__init__(app, opened)
        self._scroller = Scroller()

    def draw_class(self, page: Page[ListAction]) -> None:
        nicknames, students = self.book.nicknames(), self.opened.students
        enrolled = counted(sum(student.is_enrolled for student in students), "student")
        footer = "Click a name to correct it  ·  Every change is saved at once"
        page.frame("Class list", f"{self.opened.name}  ·  {enrolled}", [SCREENSHOT, BACK], footer)
        card, row = above_buttons(page.body)
        newer = Button(ListCommand.NEWER_LIST, "Choose a newer list…")
        page.button_row([newer, Button(ListCommand.DONE, "Done", (), MAIN)], row, 23)
        page.default = ListCommand.DONE
        page.panel(card)
        if not students:
            page.fitted(
                "With no list, students are found in the hand-ins' names.", card, 20, PENCIL
            )
        for _, student, line in self._scroller.rows(page, students, card.grown(-14), 44):
            _draw_student(page, student, nicknames.get(student.key, []), line.band(36))

    def typed(self, field: ListAction, text: str) -> None:
        if isinstance(field, Name) and (name := " ".join(printable(text[:200]).split())):
            self.book.change_student(field.student, name=name)

    def act(self, action: ListAction) -> None:
        match action:
            case ListCommand.NEWER_LIST:
                if roster := ask_for_roster(self.app):
                    take_roster(self.app, self.opened, roster)
            case ListCommand.DONE:
                self.app.back()
            case Toggle(key):
                is_in = any(s.key == key and s.is_enrolled for s in self.opened.students)
                enrolment = Enrolment.LEFT_OUT if is_in else Enrolment.ENROLLED
                self.book.change_student(key, enrolment=enrolment.value)
            case Forget(key):
                self.book.forget_nicknames(key)
            case Scroll():
                self.app.focus_on(None)
                self._scroller.scroll(action, self.app.pointing.slid_to[1])
            case Name():
                pass  # it is typed in, not pressed


def _draw_student(
    page: Page[ListAction], student: Student, nicknames: list[str], row: Rect
) -> None:
    name, rest = row.cut_left(340, gap=16)
    rest, button = rest.cut_right(120, gap=12)
    if student.is_enrolled:
        page.box(name, PENCIL_FAINT, 8, inset=-1)
        page.field(
            Name(student.key), name, student.name, f"Correct {student.name}", Keys.NAME, lazy=True
        )
        facts = "  ·  ".join(filter(None, [student.id, student.email]))
    else:
        page.text(student.name, name.x + 12, name.cy, 18, PENCIL, width=name.w - 12)
        facts = "Left out" if student.enrolment is Enrolment.LEFT_OUT else "Not on the latest list"
    if nicknames:
        rest, forget = rest.cut_right(230, gap=12)
        paper_button(
            page,
            Button(Forget(student.key), f"Forget {listed(map(quoted, nicknames))}"),
            forget,
            15,
        )
    page.text(facts, rest.x, rest.cy, 16, PENCIL, width=rest.w)
    label = "Leave out" if student.is_enrolled else "Put back"
    paper_button(page, Button(Toggle(student.key), label), button, 15)
