"""Setting an assignment: only its code or, in a class, its entry in the book too."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial

from ...controller.window.activity import Activity, Host
from ...controller.window.thinking import CHECK_EVERY, Job
from ...model.assignment import MIN_CODE_LENGTH, Assignment, read_code
from ...model.catalogue import CATALOGUE, Listing
from ...model.dice_source import draw_short_seed, read_seed
from ...model.errors import Refused
from ...model.game import Options
from ...model.words import folded, sentence
from ...presenters.hand_in import Task, task_for
from ...storage.settings import load_last_code, save_last_code
from ...view.screens.forms import Rule, Unaided
from ...view.screens.page import Page
from ..decision_counts import seldom_has_decisions
from ..entries import Coursework, task_as_text
from ..marks import as_text, read_points
from .assign_parts import KindTab
from .assign_programs import AssignPrograms
from .assign_tournament import AssignTournament
from .assign_view import Against, AssignAction, AssignCommand, AssignView, BookForm, draw_assign
from .dates import shown_date
from .open_class import OpenClass
from .saving import ask_to_delete, save_assignment


def next_assignment(opened: OpenClass) -> Coursework:
    """Returns one for today that follows the last, as Week 4 follows Week 3."""
    last = max(opened.assignments, key=lambda work: work.key, default=None)
    name = last.name if last and re.search(r"\d", last.name) else "Week 1"
    while opened.book.assignment_named(name):
        name = re.sub(r"\d+(?=\D*$)", lambda number: str(int(number[0]) + 1), name)
    return Coursework(name, date.today().isoformat(), is_date_set=True)


class Assign(Activity[AssignAction]):
    name = "assignment"

    def __init__(
        self,
        app: Host,
        opened: OpenClass | None = None,
        work: Coursework | None = None,
        when_saved: Callable[[int], object] | None = None,
    ) -> None:
        """`work` is the entry to change or, if it has no key, the start of a new one."""
        super().__init__(app)
        self._opened, self._when_saved = opened, when_saved
        self._work = work or (next_assignment(opened) if opened else None)
        task = work.task if work else Task()
        listing = task.listing or CATALOGUE[0]
        self._assignment = Assignment(listing, listing.game.read_options({}), task.seed, True)
        with suppress(Refused):  # none has been set yet
            self._assignment = task.assignment or (
                self._assignment if work else read_code(load_last_code())
            )
        self._has_code = work is None or task.assignment is not None
        self._is_task_changed = not (work and work.key)
        self._typed_code = self._problem = self.code = ""  # `code` is the last usable one
        self._asked: tuple[str, Job[bool]] | None = None  # a code, and the coach's answer
        self._options_by_game: dict[Listing, Options] = {}
        self._form = self._work and BookForm(
            self._work.name,
            shown_date(self._work.date),
            as_text(self._work.given_points) if self._work.given_points else "",
            self._work.by_decisions,
            is_new=not self._work.key,
            offers_kinds=not (self._work.key or when_saved),
        )
        self._take(self._assignment)

    def _take(self, assignment: Assignment) -> None:
        self._seed = None if assignment.seed is None else str(assignment.seed)
        self._update(assignment)

    def draw(self, page: Page[AssignAction]) -> None:
        view = AssignView(
            self._assignment, self._seed, self._typed_code, self._problem, self._has_code
        )
        draw_assign(page, view, self._form)

    def typed(self, field: AssignAction, text: str) -> None:
        self.app.redraw()
        if field is AssignCommand.SEED:
            self._seed, self._is_task_changed = text, True
            self._update(self._assignment)
        elif field is AssignCommand.CODE:
            self._type_code(text)
        elif self._form and isinstance(field, AssignCommand):
            setattr(self._form, field.name.lower(), text)

    def _type_code(self, text: str) -> None:
        self._typed_code, self._has_code, self._is_task_changed = text, True, True
        try:
            self._take(read_code(text) if text.strip() else self._assignment)
        except Refused as refusal:
            is_begun = len(folded(text)) < MIN_CODE_LENGTH
            self._problem = "Type the whole code." if is_begun else sentence(str(refusal))

    def act(self, action: AssignAction) -> None:
        old = self._assignment
        match action:
            case Listing():
                self._options_by_game[old.listing] = old.options
                options = action.game.read_options(self._options_by_game.get(action, {}))
                self._change(old._replace(listing=action, options=options))
            case Rule(key, value):
                self._change(old._replace(options={**old.options, key: value}))
            case Against(level):
                self._change(old._replace(against=level))
            case Unaided(chosen):
                self._change(old._replace(unaided=chosen))
            case AssignCommand.OWN_DICE | AssignCommand.SAME_DICE:
                is_shared = action is AssignCommand.SAME_DICE
                self._seed = (self._seed or str(draw_short_seed())) if is_shared else None
                self._change(old)
            case AssignCommand.NO_CODE:
                self._has_code = not self._has_code
                self._change(old)
            case AssignCommand.FOR_FINISHING | AssignCommand.FOR_DECISIONS:
                if self._form:
                    self._form.by_decisions = action is AssignCommand.FOR_DECISIONS
            case AssignCommand.COPY:
                self.app.window.copy(old.code)
                self.app.notify(f"{old.code} is copied, ready to paste.")
            case AssignCommand.SAVE:
                self._save()
            case AssignCommand.DELETE:
                assert self._opened and self._work
                ask_to_delete(self.app, self._opened.book, self._work)
            case KindTab.PROGRAMS | KindTab.TOURNAMENT:
                self._show_kind(action)
            case (
                KindTab.A_GAME
                | AssignCommand.SEED
                | AssignCommand.CODE
                | AssignCommand.NAME
                | AssignCommand.DATE
                | AssignCommand.POINTS
            ):
                pass  # it is chosen already, or is typed in

    def tick(self, now: float) -> float | None:
        """Finds out, in the background, whether the game suits marking by decisions."""
        if not (self._form and self._form.by_decisions):
            return None
        if self._asked is None or self._asked[0] != self.code:
            self._stop_asking()
            question = partial(seldom_has_decisions, assignment=self._assignment)
            self._asked = self.code, self.app.thinker.ask(question)
        has_few = self._asked[1].done and self._asked[1].result()
        if has_few != self._form.has_few_decisions:
            self._form.has_few_decisions = has_few
            self.app.redraw()
        return None if self._asked[1].done else CHECK_EVERY

    def _stop_asking(self) -> None:
        if self._asked:
            self._asked[1].cancel()
        self._asked = None

    def closed(self) -> None:
        self._stop_asking()
        with suppress(Refused):  # it would only have saved some typing
            save_last_code(self.code)

    def _change(self, assignment: Assignment) -> None:
        self._typed_code, self._is_task_changed = "", True
        self.app.focus_on(None if self.app.pointing.is_typing else self.app.pointing.focus)
        self._update(assignment)

    def _update(self, assignment: Assignment) -> None:
        """No code is shown while the seed is unusable, so the class cannot copy a wrong one."""
        self._assignment, self._problem = assignment, ""
        try:
            seed = read_seed(self._seed or "")
            if seed is None and self._seed is not None:
                raise Refused("type a seed, which can be any whole number")
        except Refused as refusal:
            self._problem = sentence(str(refusal))
        else:
            self._assignment = assignment._replace(seed=seed)
            self.code = self._assignment.code

    def _save(self) -> None:
        assert self._opened and self._work and self._form
        book, form, work, chosen = self._opened.book, self._form, self._work, self._assignment
        task = task_for(chosen) if self._has_code else Task(chosen.listing, chosen.seed)
        work = work._replace(
            task_text=task_as_text(task) if self._is_task_changed else work.task_text,
            given_points=read_points(form.points) if form.points.strip() else None,
            by_decisions=form.by_decisions,
        )
        key = save_assignment(book, work, form.name, form.date)
        self.app.back()
        if self._when_saved:
            self._when_saved(key)

    def _show_kind(self, kind: KindTab) -> None:
        """Puts the form for this kind of assignment in place of the one on show."""
        assert self._opened and self._work and self._form
        app, work = self.app, self._work._replace(name=self._form.name)
        app.back()
        form = AssignPrograms if kind is KindTab.PROGRAMS else AssignTournament
        app.show(self if kind is KindTab.A_GAME else form(app, self._opened, work, self._show_kind))
