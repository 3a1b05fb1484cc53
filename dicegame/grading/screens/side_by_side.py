"""Two programs that are the same but for names and comments, side by side."""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import zip_longest

from ...checking.likeness import kit_programs
from ...checking.program import as_source
from ...checking.screens.listing_view import ROW, code_rows, draw_code_row
from ...controller.window.activity import Activity, Host
from ...model.words import listed
from ...view.screens.page import BACK, QUIET, SCREENSHOT, AppAction, Button, Page
from ...view.screens.scrolling import BAR_WIDTH, Scroll, Scroller
from ...view.theme import INK, PAPER_LIT
from ..book import Book
from ..entries import HandIn
from ..portfolio import Alike
from ..programs.choosing import name_of

FOOTER = "Nobody is marked down for this, unless you do it."


class PairCommand(Enum):
    NEXT_PAIR = auto()


class SideBySide(Activity[PairCommand | Scroll]):
    name = "likeness"

    def __init__(self, app: Host, book: Book, pairs: Sequence[Alike]) -> None:
        super().__init__(app)

        def side(file: HandIn) -> tuple[str, str]:
            owners = listed(student.spoken_name for student in file.owners)
            return f"{owners}: {name_of(file)}", as_source(book.programs.data(file.file.digest))

        def kits(file: HandIn) -> tuple[str, str]:
            name, source = kit_programs()[file.held.shape if file.held else ""]
            return f"The kit's {name}", source

        self._pairs = [(side(own), side(other) if other else kits(own)) for own, other, _ in pairs]
        self._at, self._scroller = 0, Scroller()

    def act(self, action: PairCommand | Scroll) -> None:
        if isinstance(action, Scroll):
            self._scroller.scroll(action, self.app.pointing.slid_to[1])
        else:
            self._at, self._scroller.top = (self._at + 1) % len(self._pairs), 0

    def draw(self, page: Page[PairCommand | Scroll]) -> None:
        label = f"Pair {self._at + 1} of {len(self._pairs)} ›"
        more = [Button(PairCommand.NEXT_PAIR, label, ("Right",), QUIET, repeats=True)]
        buttons: list[Button[PairCommand | AppAction]] = [
            *more * (len(self._pairs) > 1),
            SCREENSHOT,
            BACK,
        ]
        page.frame("Compare", "The same but for names and comments", buttons, FOOTER)
        page.default = AppAction.BACK
        page.panel(card := page.body.grown(10))
        heading, area = card.grown(-12).cut_top(30, gap=4)
        columns, sides = area.cut_right(BAR_WIDTH)[0].columns(2, 12), self._pairs[self._at]
        for (title, _), column in zip(sides, columns, strict=True):
            page.text(title, column.x + 8, heading.cy, 19, INK, bold=True, width=column.w - 16)
            page.box(column, PAPER_LIT, 8)
        rows = list(zip_longest(*(code_rows(source, columns[0].w) for _, source in sides)))
        for _, pair, line in self._scroller.rows(page, rows, area.band(area.h - 8), ROW):
            for row, column in zip(pair, columns, strict=True):
                if row:
                    draw_code_row(page, row, column._replace(y=line.y, h=line.h))
        page.shortcut(Scroll(-1), "Up")
        page.shortcut(Scroll(1), "Down")
