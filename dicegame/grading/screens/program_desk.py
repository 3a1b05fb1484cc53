"""The desk of a programs assignment: a student's work beside their marking key."""

from typing import Any

from ...controller.window.activity import Activity, Host
from ...model.errors import Refused
from ...model.words import sentence
from ...view.screens.page import Button, Page
from ..entries import Decision, Kind
from ..marks import Look, Result, as_text
from ..portfolio import LineMark, Portfolio
from ..programs.measuring import mark_in, part_in_words, parts_for
from ..programs.words import about_likeness, about_total, counted_runs
from ..questions import Answer, Question, give_file, give_mark
from .desk import Desk
from .desk_base import BaseDesk
from .desk_list import Item
from .desk_view import DeskCommand, Reply, Typing, owner_buttons, reply_buttons, why_odd
from .open_class import OpenClass
from .program_desk_view import (
    Action,
    ProgramAction,
    ProgramCommand,
    ProgramDeskView,
    Prompt,
    draw_program_desk,
)
from .running import Running
from .side_by_side import SideBySide
from .work_viewer import Tab, ViewerAction, WorkViewer

BY_THE_TESTS = ("tests", "phase1", "phase2", "functionality")

MOVE: Button[Action] = Button(DeskCommand.SOMEONE_ELSE, "Move…")


def desk_for(app: Host, opened: OpenClass, key: int, student: int = 0) -> Activity[Any]:
    return (ProgramDesk if opened.marking(key).plan else Desk)(app, opened, key, student)


class ProgramDesk(BaseDesk[ProgramAction]):
    def __init__(self, app: Host, opened: OpenClass, key: int, student: int = 0) -> None:
        self._viewer = WorkViewer(app, opened.book, key)
        super().__init__(app, opened, key, student)

    # What is on show

    @property
    def _portfolio(self) -> Portfolio | None:
        return self._result.portfolio if self._result else None

    @property
    def _marks(self) -> dict[str, LineMark]:
        return {mark.line.name: mark for mark in self._portfolio.lines} if self._portfolio else {}

    def _go_to(self, item: Item | None) -> None:
        self._item = item
        open_ = [name for name, mark in self._marks.items() if mark.is_open]
        self._line = open_[0] if open_ and self._is_by_the_key else "mark"
        if self._result and self._result.mark and self._line == "mark":
            self._line = ""  # a mark meant for the next student must not replace this one
        self._followed: object = None
        super()._go_to(item)

    @property
    def _is_by_the_key(self) -> bool:
        """False if the student has nothing in, or the teacher's own total stands."""
        result = self._result
        if result and result.typed:
            return result.look is Look.NEW_WORK
        return bool(result and (result.hand_in or result.look))

    def shown(self) -> None:
        self.app.focus_on(Typing(self._line, self._serial) if self._line else None)

    def _tabs(self, question: Question | None) -> list[Tab]:
        if portfolio := self._portfolio:
            entries = [Tab(entry.hand_in, entry) for entry in portfolio.entries]
            return [*entries, *map(Tab, portfolio.others)]
        files = question.files if question else ()
        return [Tab(file) for file in files if file.finding.is_work or file is files[0]]

    def _follow_the_focus(self, tabs: list[Tab]) -> None:
        """Shows the work that the line with the focus is about."""
        if isinstance(focus := self.app.pointing.focus, Typing):
            self._line = focus.name
        plan, state = (
            self._marking.plan,
            (self._line, [tab.entry and tab.entry[1:] for tab in tabs]),
        )
        if state == self._followed or plan is None or self._line not in self._marks:
            return
        self._followed, parts = state, parts_for(self._line, plan)
        programs = [n for n, tab in enumerate(tabs) if tab.entry and tab.entry.run.part in parts]
        others = [n for n, tab in enumerate(tabs) if not tab.entry]
        others.sort(key=lambda n: tabs[n].file.name.lower().endswith(".py"))
        remarked = [n for n in programs if (e := tabs[n].entry) and e.summary and e.summary.remarks]
        if self._line == "style" and remarked:
            self._viewer.show_remarks(remarked[0])
        elif wanted := programs or others:
            self._viewer.show_file(wanted[0], prefers_trial=self._line in BY_THE_TESTS)

    def _saved_text(self, field: str) -> str:
        if mark := self._marks.get(field):
            return mark.mark or mark.suggested or mark.typed
        return super()._saved_text(field)

    def _is_an_answer(self, field: str) -> bool:
        if mark := self._marks.get(field):
            return mark.is_open and bool(self._typed.get(field, "").strip())
        return super()._is_an_answer(field) and not self._asks_for_key

    @property
    def _asks_for_key(self) -> bool:
        return bool(self._result and self._result.look is Look.KEY)

    def _odd_typing(self) -> str:
        for name, mark in self._marks.items():
            if (text := self._changed_text(name)) and not mark_in(text, mark.line):
                return (
                    f"For {mark.line.title}, type a number from 0 to {as_text(mark.line.points)}."
                )
        return why_odd(self._marking, self._changed_text("mark"))

    def draw_class(self, page: Page[Action]) -> None:
        self._catch_up()
        question = self._question()
        self._viewer.take(tabs := self._tabs(question))
        self._follow_the_focus(tabs)
        prompt, default = self._prompt(question)
        fields = (*self._marks, "mark", "comment")
        view = ProgramDeskView(
            self._frame(),
            question,
            self._result,
            {name: self._typed.get(name, self._saved_text(name)) for name in fields},
            self._serial,
            prompt,
            Button(DeskCommand.NEXT, self._onward_label(), repeats=True),
            DeskCommand.NEXT if self._is_typing and self._result else default,
        )
        draw_program_desk(page, view, self._viewer, self._scroller)

    def _onward_label(self) -> str:
        mark, typed = self._marks.get(self._line), self._changed_text(self._line)
        if mark and (typed or (typed is None and mark.is_open and mark.suggested)):
            return f"Give {(typed or mark.suggested)[:8]} for {mark.line.title}"
        return "Save, and go on" if self._is_typing else "Go on"

    def _prompt(self, question: Question | None) -> tuple[Prompt, Action]:
        """Returns what to say, and the action that Enter takes if nothing is typed."""
        if question is None:
            return Prompt("", ()), DeskCommand.EXPORT
        replies = reply_buttons(question)
        result, portfolio, tab = self._result, self._portfolio, self._viewer.tab
        if result is None or portfolio is None:
            owners = owner_buttons(question)
            return Prompt("", owners), owners[0].action
        if odd := self._odd_typing():
            return Prompt(odd, (), True), DeskCommand.NEXT
        if result.look and not self._asks_for_key:
            default = DeskCommand.NEXT if question.likeliest is None else Reply(question.likeliest)
            return Prompt(question.detail, replies[:2], True), default
        if tab is None:
            return Prompt("", replies), DeskCommand.NEXT
        if portfolio.waiting and not result.typed:
            run = Button(ProgramCommand.RUN, "Run them…")
            count = counted_runs(self._marking.waiting, "has", "have")
            text = f"In this class, {count} not been run."
            return Prompt(text, [run, MOVE], True), DeskCommand.NEXT
        return self._about_the_work(result, portfolio, tab), DeskCommand.NEXT

    def _about_the_work(self, result: Result, portfolio: Portfolio, tab: Tab) -> Prompt:
        buttons: list[Button[Action]] = [MOVE]
        if tab.entry and len(rivals := portfolio.of_part(tab.entry.run.part)) > 1:
            text = f"Which of {len(rivals)} files is {part_in_words(tab.entry.run.part)}?"
            return Prompt(
                text, [Button(ProgramCommand.THIS_ONE, "This one counts"), *buttons], True
            )
        if portfolio.alike:
            buttons.insert(0, Button(ProgramCommand.SIDE_BY_SIDE, "Compare", ("F6",)))
        if portfolio.alike and (portfolio.is_likeness_new or not result.typed):
            text = about_likeness(portfolio).removesuffix(" but for names and comments")
            return Prompt(f"{text}.", buttons, portfolio.is_likeness_new)
        summary = tab.entry and tab.entry.summary
        if summary and summary.verdict != "right" and not portfolio.alike:
            buttons.insert(0, Button(ProgramCommand.RUN_AGAIN, "Run again…"))
        if result.typed:
            text = "Your total stands in place of the key's. Empty it to use the key."
        elif result.mark:
            text = "The key is complete. Click a mark to change it."
        else:
            text = "No mark is exported until every line of the key has one."
        return Prompt(sentence(text), buttons)

    # What the teacher does

    def typed(self, field: Action, text: str) -> None:
        # A box also reports a suggestion that we put in it, which nobody has then accepted.
        if isinstance(field, Typing) and (
            field.name in self._typed or text != self._saved_text(field.name)
        ):
            super().typed(field, text)

    def tick(self, now: float) -> float | None:
        super().tick(now)
        return self._viewer.tick()

    def act(self, action: Action) -> None:
        app, result, tab = self.app, self._result, self._viewer.tab
        match action:
            case DeskCommand.NEXT if result:
                self._go_on()
            case DeskCommand.SOMEONE_ELSE:
                question = self._question()
                if tab and question:
                    self._choose_owner(tab.file if result else question.files[0])
            case ProgramCommand.RUN | ProgramCommand.RUN_AGAIN:
                self._save_typing()
                is_again = action is ProgramCommand.RUN_AGAIN
                runs = [tab.entry.run] if is_again and tab and tab.entry else self._marking.waiting
                app.show(Running(app, self.opened, self._key, runs))
            case ProgramCommand.SIDE_BY_SIDE:
                self._compare()
            case ProgramCommand.THIS_ONE:
                self._choose_this_one()
            case _ if isinstance(action, ViewerAction):
                self._viewer.act(action)
            case _:
                self._act(action)

    def _go_on(self) -> None:
        """Takes the mark on the line with the focus, and goes to the next that needs one."""
        if odd := self._odd_typing():
            raise Refused(odd)
        mark, item = self._marks.get(self._line), self._item
        if mark and mark.is_open and mark.suggested:
            self._typed.setdefault(self._line, mark.suggested)
        # After a mark, never stop at a marked student: the next one typed would replace theirs.
        gives_mark = self._is_typing
        was_marking = gives_mark or item in self._looks()
        names, line, following = list(self._marks), self._line, self._neighbour(1)
        later = names[names.index(line) + 1 :] if mark else []
        later = names if line == "comment" and self._is_by_the_key else later
        self._decide(Answer(""))
        result, portfolio = self._result, self._portfolio
        if open_ := [name for name in later if self._marks[name].is_open]:
            self._go_to(item)
            self._line = open_[0]
            self.shown()
        elif portfolio and portfolio.is_likeness_new and not gives_mark:
            self._go_to(item)
            self._compare()
        elif result and result.look not in (None, Look.KEY):  # its question is still to answer
            self._go_to(item)
        else:
            if result and was_marking:
                self.app.notify(about_total(result))
            self._move_on(was_marking, following)
            if result and not result.hand_in and self._item is None:
                unmarked = (r.student.key for r in self._marking.results if not r.mark)
                self._go_to(
                    next((Item(student=key) for key in unmarked if key != result.student.key), None)
                )

    def _compare(self) -> None:
        self._save_typing()
        if (result := self._result) and (portfolio := result.portfolio) and portfolio.alike:
            if portfolio.is_likeness_new:
                looked = Decision(
                    Kind.LOOKED, "", result.student.key, seen=portfolio.likeness_token
                )
                outcome = f"the look at {result.student.spoken_name}'s likeness"
                self._decide(Answer("", [looked], outcome))
            self.app.show(SideBySide(self.app, self.book, portfolio.alike))

    def _choose_this_one(self) -> None:
        """The others become nobody's, from where they can be given back."""
        tab, portfolio = self._viewer.tab, self._portfolio
        if tab and tab.entry and portfolio and self._result:
            part, own = tab.entry.run.part, self._result.files.own
            rivals = {entry.hand_in.file.digest for entry in portfolio.of_part(part)}
            kept = tab.file.file.digest
            # Their earlier versions go too, or each would take the place of the one left out.
            left_out = [
                file
                for file in own
                if file.file.digest != kept
                and (file.file.digest in rivals or (file.held and file.held.part == part))
            ]
            answers = [give_file(self._marking, file, [], "") for file in left_out]
            decisions = [decision for answer in answers for decision in answer.decisions]
            self._decide(Answer("", decisions, "the choice of a program"))
            self._go_to(self._item)

    def _with_typing(self, answer: Answer) -> Answer:
        answer = super()._with_typing(answer)
        decisions, outcome = list(answer.decisions), answer.outcome
        for name, mark in self._marks.items():
            if self._result and (text := self._changed_text(name)) is not None:
                student, seen = self._result.student, self._result.files.fingerprint
                value = mark_in(text, mark.line) or text
                decisions.append(
                    Decision(Kind.LINE, value, student.key, 0, seen, mark.line.points, name)
                )
                outcome = outcome or f"{mark.line.title} for {student.spoken_name}"
        kinds, result = {decision.kind for decision in decisions}, self._result
        if (
            result
            and result.look is Look.NEW_WORK
            and Kind.LINE in kinds
            and Kind.MARK not in kinds
        ):
            # To mark the new work by the key is to give up the total that was typed before it came.
            decisions += give_mark(self._marking, result, "").decisions
        return Answer(answer.label, decisions, outcome)
