"""The list of lessons, and the screen that runs one a step at a time."""

from collections.abc import Callable
from functools import partial

from ...controller.window.activity import Host
from ...controller.window.places import ToMessage
from ...view.layout import GAP
from ...view.screens.canvas import CENTRE, strip_width
from ...view.screens.page import MAIN, QUIET, SCREENSHOT, Button, Page, unless
from ...view.shapes import Rect
from ...view.theme import GOLD, WHITE
from .bench import LabBench, LabScreen
from .bench_view import PANEL_WIDTH, Bar, draw_live_chart, draw_waiting, work_area
from .controls import LabAction, Press, draw_column, draw_control
from .lessons import LESSONS, BenchMaker, Lesson, Step


class LessonList(LabScreen):
    tab = "Lessons"

    def draw(self, page: Page[LabAction]) -> None:
        self.draw_frame(page, "Guess first, then find out", "")
        cards, below = page.body.cut_bottom(30, gap=16)
        slots = cards.band(min(cards.h, 500)).columns(len(LESSONS), GAP)
        for number, (lesson, card) in enumerate(zip(LESSONS, slots, strict=True), start=1):
            self._card(page, number, lesson, card)
        page.text(
            "Or explore freely, with the tabs at the top.", below.cx, below.cy, 21, align=CENTRE
        )

    def _card(self, page: Page[LabAction], number: int, lesson: Lesson, card: Rect) -> None:
        page.panel(card, page.palette.panel)
        picture, rest = card.grown(-20).cut_top(110, gap=8)
        page.strip(picture.cx - strip_width(len(lesson.dice), 84) / 2, picture.cy, 84, lesson.dice)
        title, rest = rest.cut_top(48, gap=6)
        page.text(lesson.title, title.cx, title.cy, 30, WHITE, True, CENTRE, title.w)
        rest, button = rest.cut_bottom(60)
        about, length = rest.cut_bottom(44)
        page.paragraph(lesson.about, about, 21, WHITE, align=CENTRE)
        steps = f"{len(lesson.steps)} steps, about 20 minutes"
        page.text(steps, length.cx, length.cy - 4, 18, page.palette.soft, align=CENTRE)
        start = Press(f"Lesson {number}", partial(self._start, lesson))
        label = f"Start lesson {number}"
        page.button(Button(start, label, (str(number),), MAIN), button._replace(h=56))
        page.default = page.default or start

    def _start(self, lesson: Lesson) -> None:
        self.app.show(LessonScreen(self.app, lesson, partial(self.app.show, self)))


class LessonScreen(LabScreen):
    """Runs a lesson on benches of its own, so that every class starts with nothing showing."""

    tab = LessonList.tab

    def __init__(self, app: Host, lesson: Lesson, leave: Callable[[], None]) -> None:
        super().__init__(app)
        self.title, self._steps, self._leave = lesson.title, lesson.steps, leave
        self._benches: dict[BenchMaker, LabBench] = {}
        self._open_step(0)

    @property
    def step(self) -> Step:
        return self._steps[self._index]

    @property
    def bench(self) -> LabBench:
        return self._benches[self.step.bench]

    def _open_step(self, index: int) -> None:
        self._index = index
        if self.step.bench not in self._benches:
            self._benches[self.step.bench] = self.step.bench(self.app)
        self.bench.shows_answer = False
        for setting, value in self.step.settings.items():
            setattr(self.bench, setting, value)

    def _move(self, by: int) -> None:
        self.app.focus_on(None)
        self._open_step(self._index + by)

    def _start_again(self) -> None:
        self.closed()
        self._benches.clear()
        self._open_step(0)

    def _ask(self, leave: Callable[[], None]) -> None:
        """Leaves at once from the first or the last step, and otherwise asks."""
        if self._index in (0, len(self._steps) - 1):
            leave()
        else:
            text = "The class's guesses and results will be cleared, ready for the next class."
            self.app.go(ToMessage("Leave the lesson?", text, {"Leave": leave, "Stay": None}))

    def closed(self) -> None:
        for bench in self._benches.values():
            bench.closed()

    def tick(self, now: float) -> float | None:
        waits = [bench.tick(now) for bench in self._benches.values()]
        return min((wait for wait in waits if wait is not None), default=None)

    def top_bar(self) -> Bar:
        return [
            Button(Press("Start again", self._start_again), "Start again", (), QUIET),
            SCREENSHOT,
            Button(
                Press("Lessons", partial(self._ask, self._leave)), "Lessons", ("Escape",), QUIET
            ),
            Button(Press("Menu", partial(self._ask, self.app.to_menu)), "Menu", (), QUIET),
        ]

    def draw(self, page: Page[LabAction]) -> None:
        step, view, offered = self.step, self.bench.view(), self.bench.lesson_controls()
        self.draw_frame(page, "", "Enter goes on to the next step.")
        question, rest = work_area(page).moved(0, -6).cut_top(44)
        note, rest = rest._replace(h=rest.h + 6).cut_top(36, gap=8)
        page.text(step.question, question.x, question.cy, 33, GOLD, True, width=question.w)
        if view.waiting:
            draw_waiting(page, note, view.waiting)
        else:
            text = step.why if step.why and self.bench.shows_answer else step.what_to_do
            page.text(text, note.x, note.cy, 22, width=note.w)
        controls = [offered[name] for name in step.controls if name in offered]
        left, chart = rest.cut_left(PANEL_WIDTH, GAP - 4)
        panel, steps = left.cut_bottom(48, gap=10)
        self._draw_steps(page, steps)
        if step.controls == ("answer",):  # one button needs no panel, so the chart is wider
            chart, row = rest.cut_bottom(48, gap=10)
            draw_control(page, controls[0], row.cut_right(260)[1])
        else:
            draw_column(page, controls, panel)
        draw_live_chart(page, view, chart)

    def _draw_steps(self, page: Page[LabAction], row: Rect) -> None:
        number, count = self._index + 1, len(self._steps)
        back, rest = row._replace(h=row.h - 4).cut_left(96)
        middle, forward = rest.cut_right(110)
        why_not = unless(number > 1, "This is the first step.")
        go_back = Press("Back", partial(self._move, -1))
        page.button(Button(go_back, "Back", ("Prior",), why_not=why_not), back, 21)
        page.text(f"Step {number} of {count}", middle.cx, middle.cy, 19, align=CENTRE)
        label, go_on = (
            ("Next", partial(self._move, 1)) if number < count else ("Finish", self._leave)
        )
        page.default = Press(label, go_on)
        page.button(Button(page.default, label, ("Next",), MAIN), forward, 21)
