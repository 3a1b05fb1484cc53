"""What every marking desk does: the list, typing, answers and undo."""

from collections.abc import Hashable, Sequence
from functools import partial
from typing import TypeVar

from ...controller.window.activity import Host
from ...model.errors import Refused
from ...model.words import printable, sentence
from ...view.screens.scrolling import Scroll, Scroller
from ..entries import Coursework, HandIn, Kind
from ..marks import Result
from ..moving import move_files
from ..names import Student
from ..page import what_was_set
from ..questions import (
    Answer,
    Question,
    about_file,
    about_student,
    file_name,
    give_comment,
    give_file,
    give_mark,
    has_nothing_in,
    likeliest_owners,
    shown_mark,
)
from .adding import Adding
from .choose import Choose, Option
from .class_list import ask_for_roster, take_roster
from .desk_list import Item, Line, lines_for
from .desk_view import DeskAction, DeskCommand, DeskFrame, Reply, Typing, why_odd
from .export import Export
from .open_class import ClassScreen, OpenClass

A = TypeVar("A", bound=Hashable)
MAX_COMMENT_LENGTH = 2000


class BaseDesk(ClassScreen[A | DeskAction]):
    name = "marking desk"

    def __init__(self, app: Host, opened: OpenClass, key: int, student: int = 0) -> None:
        super().__init__(app, opened)
        self._key, self._scroller = key, Scroller()
        self._marking = opened.marking(key)  # the one on show, which an answer is about
        self._lines = lines_for(self._marking)
        self._own_steps: list[int] = []
        self._serial = 0  # each item gets new fields, so that none shows the last one's text
        self._go_to(Item(student=student) if student else self._first_look())

    # What is on show

    def _looks(self) -> list[Item]:
        return [line.item for line in self._lines if line.item and line.needs_a_look]

    def _first_look(self) -> Item | None:
        return next(iter(self._looks()), None)

    def _go_to(self, item: Item | None) -> None:
        self._item, self._serial = item, self._serial + 1
        self._typed: dict[str, str] = {}
        places = [number for number, line in enumerate(self._lines) if item and line.item == item]
        self._scroller.bring_into_view(places[0] if places else 0)
        self.shown()

    def _catch_up(self) -> None:
        self.opened.refresh()
        if (marking := self.opened.marking(self._key)) is not self._marking:
            has_more = len(marking.hand_ins) > len(self._marking.hand_ins) and not self._typed
            self._marking, self._lines = marking, lines_for(marking)
            is_gone = self._item is None or all(line.item != self._item for line in self._lines)
            if is_gone and any(self._typed.values()):
                self.app.notify("That file has found its student, so what you typed is not saved.")
            if is_gone or (has_more and self._first_look()):
                self._go_to(self._first_look())

    @property
    def _result(self) -> Result | None:
        return self._marking.result_of.get(self._item.student) if self._item else None

    def _question(self) -> Question | None:
        if result := self._result:
            return about_student(self._marking, result)
        files = (h for h in self._marking.hand_ins if self._item and h.key == self._item.hand_in)
        return next((about_file(self._marking, hand_in) for hand_in in files), None)

    def _saved_text(self, field: str) -> str:
        if (result := self._result) is None:
            return ""
        return result.comment if field == "comment" else result.typed or result.mark

    def _changed_text(self, field: str) -> str | None:
        text = " ".join(printable(self._typed.get(field, "")[:MAX_COMMENT_LENGTH]).split())
        is_new = self._is_an_answer(field) or text != self._saved_text(field)
        return text if field in self._typed and is_new else None

    def _is_an_answer(self, field: str) -> bool:
        """True if even typing what is there already decides something."""
        return field == "mark" and self._result is not None and self._result.look is not None

    def _odd_typing(self) -> str:
        return why_odd(self._marking, self._changed_text("mark"))

    @property
    def _is_typing(self) -> bool:
        return any(self._changed_text(field) is not None for field in self._typed)

    def _frame(self) -> DeskFrame:
        sheet = self.book.site_sheet()
        return DeskFrame(
            self.opened.name,
            self._marking,
            self._lines,
            self._item,
            can_undo=bool(self.book.steps(self._key) or self._typed),
            is_typing=self._is_typing,
            site=sheet.site.value if sheet else "",
        )

    def shown(self) -> None:
        self.app.focus_on(Typing("mark", self._serial))

    # What the teacher does

    def typed(self, field: A | DeskAction, text: str) -> None:
        if isinstance(field, Typing) and field.serial == self._serial:
            self._typed[field.name] = text
            self.app.redraw()

    def _act(self, action: DeskAction) -> None:
        app, question = self.app, self._question()
        takes_mark = action is DeskCommand.NEXT or (isinstance(action, Reply) and not self._result)
        if takes_mark and (odd := self._odd_typing()):
            raise Refused(odd)
        match action:
            case Scroll():
                self._scroller.scroll(action, app.pointing.slid_to[1])
            case Item():
                self._save_typing()
                self._go_to(action)
            case DeskCommand.UP | DeskCommand.DOWN:
                item = self._neighbour(1 if action is DeskCommand.DOWN else -1)
                self._save_typing()
                self._go_to(item or self._item)
            case Reply(number):
                if question and number < len(question.answers):
                    self._answer(question.answers[number])
            case DeskCommand.NEWER_LIST:
                self._take_newer_roster()
            case DeskCommand.CANCEL:
                self._go_to(self._item)
            case DeskCommand.NEXT:
                self._answer(Answer(""))
            case DeskCommand.UNDO:
                self._undo()
            case DeskCommand.ADD:
                self._save_typing()
                app.show(Adding(app, self.opened, self._key))
            case DeskCommand.EXPORT:
                self._save_typing()
                app.show(Export(app, self.opened, self._key))
            case _:
                pass  # a field is typed in, not pressed

    def closed(self) -> None:
        try:
            self._save_typing()
        except Refused as refusal:
            self.app.notify(f"What you typed was not saved. {sentence(str(refusal))}")

    def _neighbour(self, step: int) -> Item | None:
        items = [line.item for line in self._lines if line.item]
        at = items.index(self._item) + step if self._item in items else 0
        return items[at] if 0 <= at < len(items) else None

    def _with_typing(self, answer: Answer) -> Answer:
        """Adds the typed mark and comment, which go to whomever the answer is about."""
        marking, results, seen = (
            self._marking,
            [self._result] if self._result else [],
            tuple[str, ...](),
        )
        for decision in answer.decisions if not results else ():
            if decision.kind is Kind.WHOSE:
                results = [marking.result_of[int(key)] for key in decision.value.split()]
                seen = tuple(h.file.digest for h in marking.hand_ins if h.key == decision.hand_in)
        mark, comment = self._changed_text("mark"), self._changed_text("comment")
        decisions, outcome = list(answer.decisions), answer.outcome
        kinds = {decision.kind for decision in decisions}
        for result in results:
            typed = []
            if mark is not None and Kind.MARK not in kinds:
                typed.append(give_mark(marking, result, marking.scheme.mark_in(mark) or mark))
            if comment is not None:
                typed.append(give_comment(result, comment))
            for given in typed:
                decisions += [d._replace(seen=(*d.seen, *seen)) for d in given.decisions]
                outcome = outcome or given.outcome
        return Answer(answer.label, decisions, outcome)

    def _decide(self, answer: Answer) -> None:
        answer = self._with_typing(answer)
        if answer.decisions:
            self._own_steps.append(self.book.decide(self._key, answer.outcome, answer.decisions))
        self._typed = {}
        self._catch_up()

    def _save_typing(self) -> None:
        if (answer := self._with_typing(Answer(""))).decisions:
            is_odd = self._odd_typing()
            self._decide(Answer(""))
            self.app.notify(
                sentence(f"{answer.outcome} {'needs a look' if is_odd else 'is saved'}")
            )
        elif self._result is None and any(map(self._changed_text, self._typed)):
            self.app.notify("What you typed is not saved, since that file is not yet anyone's.")

    def _answer(self, answer: Answer) -> None:
        line: Line | None = next((line for line in self._lines if line.item == self._item), None)
        following, item = self._neighbour(1), self._item
        self._decide(answer)
        if item in self._looks() and answer.decisions:  # the answer has raised another question
            self._go_to(item)
        else:
            self._move_on(bool(line and line.needs_a_look), following)

    def _move_on(self, was_a_look: bool, following: Item | None) -> None:
        """Goes on to the next that needs a look or, for one who needed none, down the list."""
        if was_a_look:
            self._go_to(following if following in self._looks() else self._first_look())
        else:
            self._go_to(following or self._first_look())

    def _undo(self) -> None:
        """Takes back this window's latest step, or else the assignment's."""
        if self._is_typing:
            self._go_to(self._item)
            return
        steps = self.book.steps(self._key)
        if step := max([s for s in self._own_steps if s in steps] or steps, default=0):
            if other := self.book.marked_since(step, self._key):
                raise Refused(
                    f"{other} has been marked since the move; move the file back from there"
                )
            student, hand_in = self.book.undo(step)
            self._catch_up()
            item = Item(student, hand_in)
            is_listed = any(line.item == item for line in self._lines)
            self._go_to(item if is_listed else self._first_look() or self._item)
            self.app.notify(f"Undone: {steps[step]}.")

    def _take_newer_roster(self) -> None:
        if roster := ask_for_roster(self.app, folder=self.book.setting("downloads")):
            take_roster(self.app, self.opened, roster, self._key)

    def _choose_owner(self, hand_in: HandIn) -> None:
        marking, likely = self._marking, likeliest_owners(self._marking, hand_in)

        def option(students: list[Student]) -> Option:
            answer = give_file(marking, hand_in, students, "")
            if not students:
                return Option("Nobody's", "It is left out", partial(self._answer, answer))
            (student,), result = students, marking.result_of[students[0].key]
            state = f"has {shown_mark(result.mark)}" if result.mark else "has work in"
            state = "nothing in yet" if not (result.mark or result.files.own) else state
            remark = "  ·  ".join(filter(None, [student.id * (not student.tag), state]))
            return Option(student.spoken_name, remark, partial(self._answer, answer))

        order = sorted(
            marking.students, key=lambda s: (s not in likely, not has_nothing_in(marking, s))
        )
        options = [*(option([student]) for student in order), option([])]
        options.append(Option("Someone new: choose a newer list…", "", self._take_newer_roster))
        moves = self._moves(hand_in)
        options = [*moves, *options] if hand_in.owners else [*options, *moves]
        title = "Where does it belong?" if moves and hand_in.owners else "Whose is it?"
        self.app.show(Choose(self.app, title, file_name(hand_in), options, has_default=False))

    def _moves(self, hand_in: HandIn) -> list[Option]:
        """Offers to move this file, or all of its student's, to another assignment."""
        kind = self._marking.work.kind
        others = [w for w in self.opened.assignments if w.kind == kind and w.key != self._key]

        def option(label: str, what: str, files: Sequence[HandIn]) -> Option:
            keys = [file.key for file in files]
            weeks = [
                Option(work.name, what_was_set(work), partial(self._move, keys, work))
                for work in reversed(others)
            ]
            choose = Choose(self.app, "Which assignment?", what, weeks, has_default=False)
            return Option(label, "", partial(self.app.show, choose))

        options = [option("This file is for another assignment…", file_name(hand_in), [hand_in])]
        if (result := self._result) and len(own := result.files.own) > 1:
            what = f"{result.student.spoken_name}'s {len(own)} files"
            options.append(option(f"{what} are for another assignment…", what, own))
        return options if others else []

    def _move(self, keys: Sequence[int], work: Coursework) -> None:
        self._save_typing()
        step, news = move_files(self.book, self._marking, keys, work)
        self._own_steps.append(step)
        self._catch_up()
        self._go_to(self._item)
        self.app.notify(news)
