"""How the throws of a game are arranged: as large as there is room for, and all if possible."""

import operator
from bisect import bisect_left
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import accumulate, compress, count, dropwhile, groupby, islice
from typing import NamedTuple

from ...model.catalogue import Listing
from ...presenters.history import Throw
from ...presenters.scene import ByRound
from ..fitting import text_width
from ..shapes import Rect
from ..theme import MIN_TEXT_SIZE
from .canvas import strip_width
from .position import Position

HEADER, FOOT = 38, 26
SIZES = (30, 26, 22, 19)  # of a die
TIGHTEST, BETWEEN_LINES = 15, 2


class Line(NamedTuple):
    throws: tuple[tuple[float, Throw], ...] = ()  # each after its distance from the left
    label: str = ""  # at the left: a round's number
    heads: int | None = None  # the seat whose name it is, if it is only a name


class Plan(NamedTuple):
    lines: list[Line]
    size: int
    is_grid: bool


class LongHistory:
    """The lines of the most throws seen, so that a move's step lays out only the last few again."""

    def __init__(self) -> None:
        self._throws: list[Throw] = []
        self._lines: list[Line] = []
        self._starts = [0]  # how many throws come before each line

    def lines(
        self, throws: list[Throw], lay_out: Callable[[list[Throw]], Iterator[Line]]
    ) -> list[Line]:
        differences = compress(count(), map(operator.ne, throws, self._throws))
        shared = next(differences, min(len(throws), len(self._throws)))
        # A line stands if its own throws are unchanged, and so is the one that did not fit on it.
        kept = bisect_left(self._starts, shared) - 1
        while kept > 0 and not self._lines[kept - 1].throws:
            kept -= 1
        if kept > 0:
            # The last of them is laid out again and dropped, as it takes the heading of a new turn.
            again = lay_out(throws[self._starts[kept - 1] :])
            rest = islice(dropwhile(lambda line: not line.throws, again), 1, None)
            lines = [*self._lines[:kept], *rest]
        else:
            lines = list(lay_out(throws))
        if len(throws) > len(self._throws):
            self._throws, self._lines = throws, lines
            self._starts = [0, *accumulate([len(line.throws) for line in lines])]
        return lines


@lru_cache(maxsize=4)
def _long_history(game: tuple[Listing, str], seats: int, width: float, size: int) -> LongHistory:
    """One for each thing that the lines depend on, beside the throws."""
    return LongHistory()


def body_of(panel: Rect) -> Rect:
    return Rect(panel.x + 12, panel.y + HEADER, panel.w - 20, panel.h - HEADER - FOOT)


def is_whole_in(position: Position, panel: Rect, smallest: int) -> bool:
    """Whether every throw fits on one page, with dice of at least this size."""
    plan = plan_for(position, *body_of(panel)[2:])
    return plan.size >= smallest and len(plan.lines) <= lines_in(body_of(panel).h, plan.size)


def lines_in(height: float, size: int) -> int:
    return int(height / (size + BETWEEN_LINES))


@lru_cache(maxsize=4)
def plan_for(position: Position, width: float, height: float) -> Plan:
    """The first arrangement that fits, or else the one to show in pages."""
    style, throws = position.scene.history, position.throws
    is_grid, has_rounds = isinstance(style, ByRound), bool(position.match.round)

    def arranged(throws: list[Throw], size: int, by_player: bool) -> Iterator[Line]:
        if is_grid and not by_player:
            return _grid(position, throws, width)
        shown = [_bare(throw) for throw in throws] if is_grid and style.faded_means else throws
        return _paragraphs(shown, width, size, by_player)

    may_run_together = bool(style.faded_means) if is_grid else has_rounds
    tries = [(size, False) for size in SIZES]
    tries += [(size, True) for size in SIZES if may_run_together]
    for size, by_player in (*tries, (TIGHTEST, False), (TIGHTEST, has_rounds)):
        if len(throws) * size**2 > width * height or not _suits(position, width, size, by_player):
            continue
        room = lines_in(height, size)
        lines = list(islice(arranged(throws, size, by_player), max(room + 1, 0)))
        if len(lines) <= room:
            return Plan(lines, size, is_grid and not by_player)
    size = next((size for size in (22, 19) if _suits(position, width, size, False)), TIGHTEST)
    match = position.match
    history = _long_history((match.listing, match.id), len(match.players), width, size)
    return Plan(history.lines(throws, lambda some: arranged(some, size, False)), size, is_grid)


def _bare(throw: Throw) -> Throw:
    """With no note. One that had none to begin with did nothing, and is faded."""
    return throw._replace(note="", faded=() if throw.note else tuple(range(len(throw.dice))))


def note_size(size: int) -> int:
    return max(MIN_TEXT_SIZE, round(size * 0.7))


def width_of(throw: Throw, size: int) -> float:
    note = text_width(throw.note, note_size(size), throw.is_setback)
    return strip_width(len(throw.dice), size) + (note + size / 5 if note else 0)


def columns_for(position: Position, width: float) -> list[Rect]:
    margin = 54 if len(position.names) < 3 else 24
    return Rect(margin, 0, width - margin, 0).columns(len(position.names), 0)


def _suits(position: Position, width: float, size: int, by_player: bool) -> bool:
    """Whether the widest throw fits its column."""
    is_grid = isinstance(position.scene.history, ByRound) and not by_player
    room = columns_for(position, width)[0].w - 4 if is_grid else width
    return size == TIGHTEST or all(
        width_of(throw, size) <= room for throw in position.throws[-200:]
    )


def _grid(position: Position, throws: list[Throw], width: float) -> Iterator[Line]:
    """A line a round, and a further line whenever a player throws again within it."""
    style, columns = position.scene.history, columns_for(position, width)
    assert isinstance(style, ByRound)
    for number, own in groupby(throws, lambda throw: throw.round):
        label, row = str(number), list[Throw]()
        for throw in (*own, None):
            if row and (throw is None or throw.seat <= row[-1].seat):
                yield Line(tuple((columns[t.seat].x, t) for t in row), label)
                label, row = style.repeat_label, []
            row += [throw] if throw else []


def _paragraphs(throws: list[Throw], width: float, size: int, by_player: bool) -> Iterator[Line]:
    """One a turn, or one a player, with its throws wrapped like words."""
    if by_player:
        throws = sorted(throws, key=lambda throw: throw.seat)
    for (seat, number), own in groupby(throws, lambda t: (t.seat, 0 if by_player else t.round)):
        margin = 28 + size if number else 0
        if not number:
            yield Line(heads=seat)
        label, x, row = str(number or ""), float(margin), list[tuple[float, Throw]]()
        for throw in own:
            taken = width_of(throw, size)
            if row and x + taken > width:
                yield Line(tuple(row), label)
                label, x, row = "", margin, []
            row.append((x, throw))
            x += taken + (size * 0.5 if throw.note or len(throw.dice) > 1 else size * 0.1)
        yield Line(tuple(row), label)
