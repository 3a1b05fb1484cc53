"""Lays out a game's throws: as large as will fit, and on one page if possible."""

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
SIZES = (30, 26, 22, 19)  # die sizes, largest first
MIN_SIZE, LINE_GAP = 15, 2


class Line(NamedTuple):
    throws: tuple[tuple[float, Throw], ...] = ()  # (x offset, throw) pairs
    label: str = ""  # the round number, shown at the left
    heading_seat: int | None = None  # set if the line is only a player's name


class Plan(NamedTuple):
    lines: list[Line]
    size: int
    is_grid: bool


class HistoryCache:
    """Caches the longest history's lines, so that each move lays out only the last few again."""

    def __init__(self) -> None:
        self._throws: list[Throw] = []
        self._lines: list[Line] = []
        self._starts = [0]  # how many throws come before each line

    def lines(
        self, throws: list[Throw], lay_out: Callable[[list[Throw]], Iterator[Line]]
    ) -> list[Line]:
        differences = compress(count(), map(operator.ne, throws, self._throws))
        shared = next(differences, min(len(throws), len(self._throws)))
        # A cached line is valid if its throws, and the first throw after them, are unchanged.
        kept = bisect_left(self._starts, shared) - 1
        while kept > 0 and not self._lines[kept - 1].throws:
            kept -= 1
        if kept > 0:
            # Redo the last kept line and drop it, so that no turn's heading is repeated.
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
def _long_history(game: tuple[Listing, str], seats: int, width: float, size: int) -> HistoryCache:
    """Returns the cache for these arguments: everything but the throws that affects the lines."""
    return HistoryCache()


def body_of(panel: Rect) -> Rect:
    return Rect(panel.x + 12, panel.y + HEADER, panel.w - 20, panel.h - HEADER - FOOT)


def fits_on_one_page(position: Position, panel: Rect, smallest: int) -> bool:
    """Returns True if every throw fits on one page, with dice of at least this size."""
    plan = plan_for(position, *body_of(panel)[2:])
    return plan.size >= smallest and len(plan.lines) <= max_lines(body_of(panel).h, plan.size)


def max_lines(height: float, size: int) -> int:
    return int(height / (size + LINE_GAP))


@lru_cache(maxsize=4)
def plan_for(position: Position, width: float, height: float) -> Plan:
    """Returns the first layout that fits on one page, or else a layout to split into pages."""
    style, throws = position.scene.history, position.throws
    is_grid, has_rounds = isinstance(style, ByRound), bool(position.match.round)

    def arranged(throws: list[Throw], size: int, by_player: bool) -> Iterator[Line]:
        if is_grid and not by_player:
            return _grid(position, throws, width)
        shown = (
            [_without_note(throw) for throw in throws] if is_grid and style.faded_means else throws
        )
        return _paragraphs(shown, width, size, by_player)

    can_group_by_player = bool(style.faded_means) if is_grid else has_rounds
    tries = [(size, False) for size in SIZES]
    tries += [(size, True) for size in SIZES if can_group_by_player]
    for size, by_player in (*tries, (MIN_SIZE, False), (MIN_SIZE, has_rounds)):
        if len(throws) * size**2 > width * height or not _fits(position, width, size, by_player):
            continue
        room = max_lines(height, size)
        lines = list(islice(arranged(throws, size, by_player), max(room + 1, 0)))
        if len(lines) <= room:
            return Plan(lines, size, is_grid and not by_player)
    size = next((size for size in (22, 19) if _fits(position, width, size, False)), MIN_SIZE)
    match = position.match
    history = _long_history((match.listing, match.id), len(match.players), width, size)
    return Plan(history.lines(throws, lambda some: arranged(some, size, False)), size, is_grid)


def _without_note(throw: Throw) -> Throw:
    """Returns the throw without its note. A throw that had no note did nothing, so is faded."""
    return throw._replace(note="", faded=() if throw.note else tuple(range(len(throw.dice))))


def note_size(size: int) -> int:
    return max(MIN_TEXT_SIZE, round(size * 0.7))


def throw_width(throw: Throw, size: int) -> float:
    note = text_width(throw.note, note_size(size), throw.is_setback)
    return strip_width(len(throw.dice), size) + (note + size / 5 if note else 0)


def columns_for(position: Position, width: float) -> list[Rect]:
    margin = 54 if len(position.names) < 3 else 24
    return Rect(margin, 0, width - margin, 0).columns(len(position.names), 0)


def _fits(position: Position, width: float, size: int, by_player: bool) -> bool:
    """Returns True if each of the last 200 throws fits its column. MIN_SIZE always passes."""
    is_grid = isinstance(position.scene.history, ByRound) and not by_player
    room = columns_for(position, width)[0].w - 4 if is_grid else width
    return size == MIN_SIZE or all(
        throw_width(throw, size) <= room for throw in position.throws[-200:]
    )


def _grid(position: Position, throws: list[Throw], width: float) -> Iterator[Line]:
    """Yields a line per round, and an extra line when a player throws again in that round."""
    style, columns = position.scene.history, columns_for(position, width)
    assert isinstance(style, ByRound)
    for number, group in groupby(throws, lambda throw: throw.round):
        label, row = str(number), list[Throw]()
        for throw in (*group, None):
            if row and (throw is None or throw.seat <= row[-1].seat):
                yield Line(tuple((columns[t.seat].x, t) for t in row), label)
                label, row = style.repeat_label, []
            row += [throw] if throw else []


def _paragraphs(throws: list[Throw], width: float, size: int, by_player: bool) -> Iterator[Line]:
    """Yields the lines of a paragraph per turn, or per player. Throws wrap like words."""
    if by_player:
        throws = sorted(throws, key=lambda throw: throw.seat)
    for (seat, number), group in groupby(throws, lambda t: (t.seat, 0 if by_player else t.round)):
        margin = 28 + size if number else 0
        if not number:
            yield Line(heading_seat=seat)
        label, x, row = str(number or ""), float(margin), list[tuple[float, Throw]]()
        for throw in group:
            taken = throw_width(throw, size)
            if row and x + taken > width:
                yield Line(tuple(row), label)
                label, x, row = "", margin, []
            row.append((x, throw))
            x += taken + (size * 0.5 if throw.note or len(throw.dice) > 1 else size * 0.1)
        yield Line(tuple(row), label)
