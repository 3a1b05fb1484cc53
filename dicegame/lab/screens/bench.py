"""The base class for benches: the seed, the hidden answer, background work and saving."""

import time
from abc import abstractmethod
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple, TypeVar

from ...coach.budget import Cancelled, Progress
from ...coach.coach import Coach
from ...controller.window.activity import Activity, Host
from ...controller.window.thinking import CHECK_EVERY, Job
from ...model.dice_source import draw_short_seed, read_seed
from ...model.errors import Refused
from ...model.words import abridged
from ...storage.cache import DiskCache
from ...storage.csv_files import as_csv
from ...storage.files import errors_naming, write_atomically
from ...storage.screenshots import save_screenshot
from ...view.paint.faces import Faces
from ...view.paint.picture import paint
from ...view.screens.page import CHOSEN, MENU, QUIET, SCREENSHOT, Button, Page
from ...view.shapes import Keys
from .bench_view import Bar, Bench, Waiting, draw_bench
from .chart_view import Chart, draw_chart
from .controls import (
    Buttons,
    Callback,
    Control,
    Entry,
    LabAction,
    Options,
    Picker,
    Press,
    Slide,
    Type,
)

T = TypeVar("T")

Controls = dict[str, Control]  # by name, so that a step of a lesson can choose among them

TABS = ("Lessons", "Dice", "Strategies", "Build", "Best play", "Any game")
SHOW, HIDE, SAVE_CHART = "Show the answer", "Hide the answer", "Save the chart"
GROWING_SECONDS, GROWING_STEP = 1.6, 0.08


class Task(NamedTuple):
    what: str
    work: Callable[[Progress], Any]
    then: Callable[[Any], object]


class LabScreen(Activity[LabAction]):
    """Any screen of the lab. Its actions carry their own callbacks."""

    name = "lab"
    backs_to_menu = True
    tab = ""
    title = "Lab"
    go_to_tab: Callable[[str], None]  # set by `benches.bench_for`

    def top_bar(self) -> Bar:
        tabs = [
            Button(
                Press(tab, partial(self._go, tab)), tab, (), CHOSEN if tab == self.tab else QUIET
            )
            for tab in TABS
        ]
        return [*tabs, MENU]

    def _go(self, tab: str) -> None:
        if tab != self.tab:
            self.go_to_tab(tab)

    def draw_frame(self, page: Page[LabAction], subtitle: str, footer: str) -> None:
        bar = self.top_bar()
        page.frame(self.title, subtitle, bar, footer)
        if SCREENSHOT not in bar:  # the tabs leave no room for it in the top bar
            page.button(SCREENSHOT, page.sheet.footer.cut_right(110)[1].band(26), 15)

    def act(self, action: LabAction) -> None:
        match action:
            case Press():
                action.do()
            case Slide():
                action.do(*self.app.pointing.slid_to)
            case Type():
                pass  # text fields are handled by `typed`

    def typed(self, field: LabAction, text: str) -> None:
        if isinstance(field, Type):
            field.do(text)
            self.app.redraw()


class LabBench(LabScreen):
    uses_seed = True

    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.seed, self.problem, self.done = draw_short_seed(), "", 0.0
        self.shows_answer = False  # no exact value is drawn or saved until this is True
        self._seed_text = str(self.seed)
        self._menu: Options | None = None
        self._job: Job[Any] | None = None
        self._task: Task | None = None
        self._next_task: Task | None = None
        self._animation = (0, 0, 0.0)  # start count, end count and start time
        self._redraw_at = 0.0
        self.coach = Coach(DiskCache(), self._report, self._is_cancelled)

    # Methods for each bench to override

    @abstractmethod
    def question(self) -> str: ...

    @abstractmethod
    def controls(self) -> Controls: ...

    @abstractmethod
    def chart(self) -> Chart: ...

    def start_again(self) -> None:
        """Discards the results so far. This is called when a setting changes."""

    def footer(self) -> str:
        return (
            f"Seed {abridged(self.seed)}: the same seed and clicks give the same run"
            * self.uses_seed
        )

    def under_chart(self) -> Controls:
        seed = Entry("Seed", self._seed_text, self._type_seed, Keys.NUMBER)
        save = Buttons("", {SAVE_CHART: Press(SAVE_CHART, self._save_chart)})
        return {"seed": seed, "save": save} if self.uses_seed else {"save": save}

    def lesson_controls(self) -> Controls:
        """Returns every control that a step of a lesson may ask for."""
        return {**self.controls(), **self.under_chart(), "answer": self.answer_row()}

    def work_out_answer(self) -> None:
        """Starts any work that the answer needs. This is called when the answer is asked for."""

    def plot_clicked(self, across: float, up: float) -> None:
        pass

    def change(self, setting: str, value: object) -> None:
        if getattr(self, setting) != value:
            setattr(self, setting, value)
            self.problem, self.shows_answer = "", False
            self.stop()
            self.start_again()

    # Controls that the benches share

    def answer_row(self, others: Mapping[str, Callback | str] | None = None) -> Buttons:
        label = HIDE if self.shows_answer else SHOW
        return Buttons("", {**(others or {}), label: Press("answer", self._toggle_answer)})

    def _toggle_answer(self) -> None:
        self.shows_answer = not self.shows_answer
        if self.shows_answer:
            self.work_out_answer()

    def game_picker(
        self, games: Mapping[str, T], chosen: str, choose: Callable[[T], None]
    ) -> Picker:
        choices = {title: partial(choose, game) for title, game in games.items()}
        menu = None if self._menu else Options("game", choices, chosen, "Which game?")
        return Picker("game", chosen, partial(setattr, self, "_menu", menu))

    # The screen

    def view(self) -> Bench:
        chart = Chart("That did not work", self.problem) if self.problem else self.chart()
        waiting = None
        if self._job and self._task and self._job.slow and not self._job.cancelled:
            waiting = Waiting(self._task.what, round(self.done, 2), self._give_up)
        return Bench(
            list(self.controls().values()),
            chart,
            list(self.under_chart().values()),
            waiting,
            self.plot_clicked if chart.marked else None,
            self._menu,
        )

    def draw(self, page: Page[LabAction]) -> None:
        self.draw_frame(page, self.question(), self.footer())
        draw_bench(page, self.view())

    def act(self, action: LabAction) -> None:
        self._menu = None  # any press closes the list of games
        super().act(action)

    def _type_seed(self, text: str) -> None:
        self._seed_text = text
        if text.strip() not in ("", "-"):
            self.change("seed", read_seed(text))

    def _save_chart(self) -> None:
        self.grow_to(self._animation[1], at_once=True)
        chart, page = self.view().chart, Page[LabAction]()
        if not chart.rows:
            raise Refused("there is no chart to save yet")
        page.frame(self.title, self.question(), [], self.footer())
        draw_chart(page, chart, page.body)
        picture = save_screenshot(
            paint(page.screen(), Faces()), None, f"lab {self.tab or self.title}"
        )
        with errors_naming(sheet := picture.with_suffix(".csv")):
            write_atomically(sheet, as_csv(chart.rows, quote_all=False))
        self.app.notify(f"Saved a picture and a CSV file in {picture.parent.name}", picture.parent)

    # Chart animation

    def grow_to(self, count: int, at_once: bool = False) -> None:
        is_still = at_once or not self.app.settings.motion or count - self.shown_so_far < 3
        self._animation = count if is_still else self.shown_so_far, count, time.monotonic()

    @property
    def shown_so_far(self) -> int:
        """Returns how many results to show. Growth starts slowly, while the shares vary most."""
        start, end, since = self._animation
        if end <= start or (seconds := time.monotonic() - since) >= GROWING_SECONDS:
            return end
        return start + int((end - start) ** (seconds / GROWING_SECONDS))

    # Background work

    def work_on(
        self, what: str, work: Callable[[Progress], T], then: Callable[[T], object]
    ) -> None:
        """Stops any earlier work, then runs `work` on a thread and `then` on the main thread."""
        self.stop()
        self._next_task, self.problem = Task(what, work, then), ""

    @property
    def is_busy(self) -> bool:
        return bool(self._next_task or (self._job and not self._job.cancelled))

    def stop(self) -> None:
        self._next_task = None
        if self._job:
            self._job.cancel()

    def _give_up(self) -> None:
        self.stop()
        self.shows_answer = False  # the answer may be only partly worked out

    def closed(self) -> None:
        self.shows_answer, self._menu = False, None  # so that the next class can guess too
        self.stop()

    def _is_cancelled(self) -> bool:
        return bool(self._job and self._job.cancelled)

    def _report(self, done: float) -> None:
        self.done = done
        if self._is_cancelled():
            raise Cancelled

    def tick(self, now: float) -> float | None:
        if self._job and self._task and self._job.done:
            job, task, self._job = self._job, self._task, None
            self.app.redraw()
            try:
                if not job.cancelled:
                    task.then(job.result())
            except Refused as refusal:
                self.problem = str(refusal)
        if self._next_task and not self._job:
            self._task, self._next_task, self.done = self._next_task, None, 0.0
            work = self._task.work
            self._job = Job(lambda job: work(self._report))
        start, end, since = self._animation
        if start != end:
            self._animation = (end, end, since) if self.shown_so_far == end else self._animation
        elif not (self._job and self._job.slow):
            return CHECK_EVERY if self._job else None
        if now >= self._redraw_at or start != self._animation[0]:
            self._redraw_at = now + GROWING_STEP
            self.app.redraw()
        return self._redraw_at - now
