"""A tournament's standings, for a projector. No mark is shown."""

from collections.abc import Sequence
from contextlib import closing
from functools import partial

from ...controller.window.activity import Host
from ...controller.window.thinking import Job
from ...model.words import counted
from ...view.art.marks import trophy
from ...view.fitting import short_name
from ...view.layout import GAP
from ...view.screens.canvas import CENTRE, RIGHT
from ...view.screens.page import BACK, SCREENSHOT, AnyPage, Page
from ...view.screens.scrolling import BAR_WIDTH, Scroll, Scroller
from ...view.shapes import Rect
from ...view.theme import GOLD, GOLD_PALE, INK, MINT, PANEL, PENCIL, WHITE
from ..book import Book
from ..entrants import entrants_among
from ..marking import Marking
from ..reading import Watcher
from ..tournaments.standings import Placing, Standings, standings_of
from .open_class import ClassScreen, OpenClass
from .parts import STRIPE

MAX_WINNERS_NAMED, FIGURE_WIDTH = 4, 150
METHOD = (
    "Everyone plays everyone, going first half the time. Each figure is an exact chance to win."
)


class StandingsScreen(ClassScreen[Scroll]):
    name = "standings"

    def __init__(self, app: Host, opened: OpenClass, key: int) -> None:
        super().__init__(app, opened)
        self._key, self._scroller, self._done = key, Scroller(), 0.0
        self._job: Job[Standings] | None = None
        self._playing: list[tuple[int, str, str]] = []  # what the job was given
        self._is_waiting = False

    def _job_for(self, marking: Marking) -> Job[Standings]:
        """Starts again if the entries have changed, as they may in another window."""
        playing = [(s.key, s.name, h.file.digest) for s, h in entrants_among(marking.results)]
        if self._job is None or playing != self._playing:
            self.closed()
            self._playing, self._done = playing, 0.0
            self._job = Job(partial(self._play, marking))
        return self._job

    def _play(self, marking: Marking, job: Job[Standings]) -> Standings:
        watcher = Watcher(partial(setattr, self, "_done"), lambda: job.cancelled)
        with closing(Book(self.book.path)) as book:  # a connection for this thread
            return standings_of(book, marking, watcher.report)

    def draw_class(self, page: Page[Scroll]) -> None:
        marking = self.opened.marking(self._key)
        job = self._job_for(marking)
        self._is_waiting = not job.done
        placings = () if self._is_waiting else job.result().placings
        facts = [marking.work.subject, counted(len(self._playing), "entry", "entries")]
        footer = METHOD + "  ·  Some hand-ins still need a look." * bool(marking.looks_needed)
        page.frame(marking.work.name, "  ·  ".join(facts), [SCREENSHOT, BACK], footer)
        if placings:
            winners, table = page.body.cut_left(340, GAP)
            _draw_winners(page, placings, winners)
            _draw_table(page, placings, self._scroller, table)
            return
        page.panel(card := page.body, PANEL)
        text = "Playing every pairing…" if self._is_waiting else "There are no entries yet."
        page.text(text, card.cx, card.cy - 30, 32, GOLD, align=CENTRE)
        if self._is_waiting:
            page.progress_bar(Rect(card.x + 160, card.cy + 16, card.w - 320, 18), self._done)
        else:
            advice = "Go back to the class book, and choose Add hand-ins."
            page.text(advice, card.cx, card.cy + 20, 21, MINT, align=CENTRE)

    def act(self, action: Scroll) -> None:
        self._scroller.scroll(action, self.app.pointing.slid_to[1])

    def tick(self, now: float) -> float | None:
        if self._is_waiting:
            self.app.redraw()
            return 0.1
        return super().tick(now)

    def closed(self) -> None:
        if self._job:
            self._job.cancel()


def _draw_winners(page: AnyPage, placings: Sequence[Placing], panel: Rect) -> None:
    page.panel(panel, PANEL)
    winners = [each.student.spoken_name for each in placings if each.place == 1]
    cup, rest = panel.grown(-20).band(450).cut_top(130, gap=10)
    page.figure(cup.square(130), trophy)
    heading, rest = rest.cut_top(44, gap=4)
    names, chance = rest.cut_bottom(70, gap=4)
    title = "The winner" if len(winners) == 1 else f"{len(winners)} share first place"
    page.fitted(title if len(placings) > 1 else "The only entry so far", heading, 28, MINT)
    if len(winners) > MAX_WINNERS_NAMED:
        winners[MAX_WINNERS_NAMED - 1 :] = [f"and {len(winners) - MAX_WINNERS_NAMED + 1} more"]
    for name, row in zip(winners, names.rows(len(winners), 0), strict=True):
        page.fitted(name, row, 54, GOLD, bold=True)
    if len(placings) > 1:
        text = f"A {placings[0].against_class} chance to win against the class"
        page.fitted(text, chance, 23, WHITE)


def _draw_table(
    page: Page[Scroll], placings: Sequence[Placing], scroller: Scroller, card: Rect
) -> None:
    page.panel(card)
    heading, table = card.grown(-12).cut_top(32, gap=2)
    edges = [heading.right - BAR_WIDTH - 12 - FIGURE_WIDTH * n for n in (1, 0)]
    for label, right in zip(("Against the class", "Against Expert"), edges, strict=True):
        page.text(label, right, heading.cy, 17, PENCIL, align=RIGHT)
    for number, each, row in scroller.rows(page, placings, table, 45):
        if each.place == 1 or number % 2 == 0:
            page.box(row.band(row.h - 2), GOLD_PALE if each.place == 1 else STRIPE, 8)
        page.text(str(each.place), row.x + 54, row.cy, 26, PENCIL, True, RIGHT)
        room = edges[0] - 110 - (row.x + 70)
        name = short_name(each.student.spoken_name, room, 18, True)
        page.text(name, row.x + 70, row.cy, 28, INK, True, width=room)
        page.text(each.against_class, edges[0], row.cy, 26, INK, True, RIGHT)
        page.text(each.against_expert, edges[1], row.cy, 26, INK, align=RIGHT)
    page.shortcut(Scroll(-1), "Up")
    page.shortcut(Scroll(1), "Down")
