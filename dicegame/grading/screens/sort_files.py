"""Saying which assignment each file in a shared folder is for."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from enum import Enum, auto
from functools import partial

from ...controller.window.activity import Activity, Host
from ...model.words import counted, listed
from ...view.fitting import text_width
from ...view.layout import above_buttons
from ...view.screens.canvas import CENTRE
from ...view.screens.page import BACK, MAIN, OTHER, QUIET, AppAction, Button, Page
from ...view.screens.scrolling import Scroll, Scroller
from ...view.shapes import Rect
from ...view.theme import DARK_RED, INK, PENCIL, WHITE
from ..entries import Arrival, Coursework
from ..page import what_was_set
from ..sorting import Placing
from .choose import Choose, Option
from .dates import shown_date
from .parts import paper_button

LEFT_OUT = "Leave out"
FOOTER = "Gold shows where each file will go  ·  Nothing changes until you add them"


@dataclass(frozen=True)
class Put:
    row: int
    key: int  # the assignment's, or 0 to leave the file out


@dataclass(frozen=True)
class Elsewhere:
    row: int


@dataclass(frozen=True)
class TheRest:
    """Answers every open question that has this choice."""

    key: int


class SortCommand(Enum):
    COUNT_AGAIN = auto()
    ADD_SORTED = auto()


SortAction = Put | Elsewhere | TheRest | SortCommand | Scroll


def _saved_on(file: Arrival) -> str:
    with suppress(OverflowError, OSError, ValueError):  # an archive may claim any time
        return shown_date(date.fromtimestamp(file.modified).isoformat())
    return ""


class SortFiles(Activity[SortAction]):
    name = "sorting"

    def __init__(
        self,
        app: Host,
        work: Coursework,
        assignments: Sequence[Coursework],
        placings: Sequence[Placing],
        add: Callable[[Mapping[Coursework, list[Arrival]]], object],
    ) -> None:
        super().__init__(app)
        self._work, self._placings, self._add, self._scroller = work, placings, add, Scroller()
        self._assignments = {each.key: each for each in assignments}
        self._choices = [
            [each.key if each else 0 for each in (None, *assignments) if each in placing.choices]
            for placing in placings
        ]
        self._places = {row: keys[0] for row, keys in enumerate(self._choices) if len(keys) == 1}

    @property
    def _open_rows(self) -> list[int]:
        return [row for row in range(len(self._placings)) if row not in self._places]

    @property
    def _old_rows(self) -> list[int]:
        rows = (row for row, placing in enumerate(self._placings) if placing.could_count_again)
        return [row for row in rows if not self._places[row]]

    def _name(self, key: int) -> str:
        return self._assignments[key].name if key else LEFT_OUT

    def _summary(self) -> str:
        if rows := self._open_rows:
            return f"{counted(len(rows), 'file needs', 'files need')} your answer."
        counts = Counter(self._places.values())
        new = [f"{counts[key]:,} to {self._name(key)}" for key in self._assignments if counts[key]]
        old = f" {counted(counts[0], 'file is', 'files are')} left out." * bool(counts[0])
        return (f"Files to add: {listed(new)}." if new else "No file is new.") + old

    def draw(self, page: Page[SortAction]) -> None:
        again = Button(SortCommand.COUNT_AGAIN, "Add the old files too", (), QUIET)
        bar: list[Button[SortAction | AppAction]] = [again, BACK] if self._old_rows else [BACK]
        page.frame(
            "Which assignment is each file for?", f"Adding to {self._work.name}", bar, FOOTER
        )
        card, foot = above_buttons(page.body)
        page.panel(card)
        head, table = card.grown(-12).cut_top(34, gap=6)
        open_rows = self._open_rows
        ink = DARK_RED if open_rows else INK
        page.text(self._summary(), head.x + 14, head.cy, 21, ink, True, width=head.w - 28)
        for row, placing, line in self._scroller.rows(page, self._placings, table, 54):
            self._draw_row(page, row, placing, line.band(line.h - 4))
        the_rest, add = foot.cut_right(300, gap=12)
        keys = self._choices[open_rows[0]][-2:] if len(open_rows) > 1 else []
        for key, rect in zip(keys, the_rest.columns(2, 12), strict=False):
            label = f"The rest to {self._name(key)}" if key else "Leave the rest out"
            page.button(Button(TheRest(key), label), rect, 22)
        label = "Add them" if open_rows or any(self._places.values()) else "Add nothing"
        page.button(
            Button(SortCommand.ADD_SORTED, label, (), OTHER if open_rows else MAIN), add, 22
        )
        page.default = SortCommand.ADD_SORTED

    def _draw_row(self, page: Page[SortAction], row: int, placing: Placing, line: Rect) -> None:
        page.box(line, WHITE, 8)
        place, keys = self._places.get(row), self._choices[row]
        if place is not None and place not in keys:
            keys = [*keys[-2:], place]
        rest, other = line.narrowed(6).cut_right(90, gap=8)
        width = max(130, *(text_width(self._name(key), 16, bold=True) + 32 for key in keys))
        words, choices = rest.cut_right(min((width + 8) * len(keys) - 8, rest.w * 0.6), gap=12)
        x, name = words.x + 8, "/".join(placing.file.name.split("/")[-2:])
        used = page.text(name, x, words.cy - 11, 18, INK, keys != [0], width=words.w - 130)
        page.text(_saved_on(placing.file), x + used + 14, words.cy - 10, 15, PENCIL)
        ink = DARK_RED if place is None else PENCIL
        page.text(placing.clue, x, words.cy + 12, 16, ink, width=words.w - 8)
        if keys == [0]:
            page.text("Left out", choices.cx, choices.cy, 16, PENCIL, align=CENTRE)
        else:
            for key, rect in zip(keys, choices.band(40).columns(len(keys), 8), strict=True):
                style = MAIN if key == place else OTHER
                paper_button(page, Button(Put(row, key), self._name(key), (), style), rect, 16)
        paper_button(page, Button(Elsewhere(row), "Change"), other.band(40), 16)

    def act(self, action: SortAction) -> None:
        match action:
            case Put(row, key):
                self._places[row] = key
            case TheRest(key):
                self._places |= {row: key for row in self._open_rows if key in self._choices[row]}
                self._scroller.bring_into_view(next(iter(self._open_rows), 0))
            case Elsewhere(row):
                self._choose_for(row)
            case Scroll():
                self._scroller.scroll(action, self.app.pointing.slid_to[1])
            case SortCommand.COUNT_AGAIN:
                self._scroller.bring_into_view(self._old_rows[0])
                self._places |= dict.fromkeys(self._old_rows, self._work.key)
            case SortCommand.ADD_SORTED if self._open_rows:
                self._scroller.bring_into_view(self._open_rows[0])
                self.app.notify("First choose for each red line.")
            case SortCommand.ADD_SORTED:
                groups = defaultdict(list)
                for row, key in sorted(self._places.items()):
                    if work := self._assignments.get(key):
                        groups[work].append(self._placings[row].readings[work.kind])
                self.app.back()
                if groups:
                    self._add(groups)

    def _choose_for(self, row: int) -> None:
        placing = self._placings[row]
        options = [
            Option(work.name, what_was_set(work), partial(self.act, Put(row, key)))
            for key, work in reversed(self._assignments.items())
            if work.kind in placing.readings
        ]
        options.append(Option(LEFT_OUT, "", partial(self.act, Put(row, 0))))
        about = f"{placing.file.name}  ·  {placing.clue}"
        self.app.show(
            Choose(self.app, "Add it to which assignment?", about, options, has_default=False)
        )
