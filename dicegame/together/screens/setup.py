"""Setting up a class's game, and starting it."""

from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any

from ...controller.window.activity import Activity, Host
from ...controller.window.places import ToMessage
from ...grading.classes import class_files, name_of
from ...grading.screens.choose import Choose, Option
from ...grading.screens.dates import shown_date
from ...model.catalogue import Listing
from ...model.errors import Refused
from ...model.words import counted, printable, sentence
from ...storage.settings import load_last_names, save_last_names
from ...view.screens.page import Page
from ..files import last_result_of, lists_played, load_game, save_path
from ..game import CLASS_SIZES, ClassGame, Plan, class_games, numbered
from ..names import names_in_class, names_in_file, names_typed
from .result import ClassResult
from .setup_view import Absent, Form, NameField, Rounds, SetupAction, SetupCommand, draw_setup
from .table import ClassTable
from .unfinished import UnfinishedGames, describe

MAX_LISTED = 72  # a list may be a little longer than a game allows, as some will be absent


def open_together(app: Host, class_name: str = "") -> Activity[Any]:
    """Offers any unfinished games first. With no class, the last names are offered again."""
    classes = list(map(name_of, class_files()))

    def set_up() -> ClassSetup:
        title, names = load_last_names()
        screen = ClassSetup(app, Plan(class_games()[0]))
        if class_name:
            screen.take_names(class_name, names_in_class(class_name))
        else:
            with suppress(Refused):  # the teacher can still choose names
                screen.take_names(title, names_in_class(title) if title in classes else names)
        return screen

    unfinished = UnfinishedGames(app, class_name, partial(show_table, app), set_up)
    return unfinished if unfinished.games else set_up()


def show_table(app: Host, game: ClassGame) -> None:
    app.show(ClassTable(app, game, lambda plan: app.show(ClassSetup(app, plan))))


def start(app: Host, plan: Plan) -> None:
    """Shows a new game's table. Asks first, if that would replace an unfinished game."""
    begin = partial(show_table, app, game := ClassGame(plan))
    if not (path := save_path(game)).exists():
        begin()
        return
    try:
        saved = load_game(path)
    except Refused as refusal:
        answers = {"Start a new game": begin, "Back": None}
        app.go(ToMessage("An unfinished game cannot be read", sentence(str(refusal)), answers))
    else:
        answers = {"Start a new game": begin, "Go on with it": partial(show_table, app, saved)}
        text = f"{describe(saved)}. A new game would replace it."
        app.go(ToMessage("This class has an unfinished game", text, answers))


class ClassSetup(Activity[SetupAction]):
    name = "together set-up"

    def __init__(self, app: Host, plan: Plan) -> None:
        super().__init__(app)
        absent = {student for student, name in enumerate(plan.everyone) if name in plan.absent}
        self._form = Form(plan._replace(names=plan.everyone, absent=()), absent)
        self._classes, self._lists = list(map(name_of, class_files())), lists_played()

    def draw(self, page: Page[SetupAction]) -> None:
        has_classes = bool(self._classes or self._lists)
        draw_setup(page, self._form, has_classes, bool(last_result_of(self._form.plan)))

    def typed(self, field: SetupAction, text: str) -> None:
        self._form.typed = text
        self.app.redraw()

    def act(self, action: SetupAction) -> None:
        form = self._form
        match action:
            case Listing():
                form.plan = form.plan._replace(listing=action)
            case Rounds(count):
                form.plan = form.plan._replace(rounds=count)
            case Absent(student):
                form.absent ^= {student}
            case SetupCommand.FROM_CLASS:
                options = [Option(c, "", partial(self._take_class, c)) for c in self._classes]
                options += [
                    Option(
                        title, counted(len(names), "name"), partial(self.take_names, title, names)
                    )
                    for title, names in sorted(self._lists.items())
                    if title not in self._classes
                ]
                self.app.show(Choose(self.app, "Which class?", "", options))
            case SetupCommand.FROM_FILE:
                if path := self.app.window.ask_path("The class list", "*.csv *.xlsx *.txt *.tsv"):
                    self.take_names(printable(Path(path).stem), names_in_file(Path(path)))
            case SetupCommand.CLEAR:
                self.take_names("", ())
            case SetupCommand.REMOVE_ABSENT:
                self.take_names("", form.present)
            case SetupCommand.ADD:
                self._add_typed()
                self.app.focus_on(NameField(len(form.plan.names)))
            case SetupCommand.START:
                self._add_typed()
                absent = tuple(form.plan.names[student] for student in sorted(form.absent))
                plan = form.plan._replace(register=form.plan.names)
                start(self.app, plan._replace(names=form.present, absent=absent))
                with suppress(Refused):  # it would only have saved some typing
                    save_last_names(form.plan.title, form.plan.names)
            case SetupCommand.LAST_RESULT:
                if result := last_result_of(form.plan):
                    again = partial(self.app.show, self)
                    game, day = load_game(result), date.fromtimestamp(result.stat().st_mtime)
                    self.app.show(ClassResult(self.app, game, again, shown_date(str(day))))
            case NameField():
                pass  # it is typed in, not pressed

    def _take_class(self, name: str) -> None:
        self.take_names(name, names_in_class(name))

    def take_names(self, title: str, names: tuple[str, ...]) -> None:
        _refuse_too_many(names)
        self._form.plan = self._form.plan._replace(title=title, names=numbered(names))
        self._form.absent = set()

    def _add_typed(self) -> None:
        _refuse_too_many(names := self._form.plan.names + names_typed(self._form.typed))
        self._form.plan = self._form.plan._replace(names=numbered(names))
        self._form.typed = ""


def _refuse_too_many(names: tuple[str, ...]) -> None:
    if len(names) > MAX_LISTED:
        raise Refused(f"that is {len(names):,} names, and at most {CLASS_SIZES[-1]} can play")
