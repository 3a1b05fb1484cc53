"""How the throws of a game are arranged: as large as there is room for, and all if possible."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from ...presenters.history import Throw
from ...presenters.scene import ByRound
from ..fitting import text_width
from ..shapes import Rect
from ..theme import SMALLEST_TEXT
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


def body_of(panel: Rect) -> Rect:
    return Rect(panel.x + 12, panel.y + HEADER, panel.w - 20, panel.h - HEADER - FOOT)


def is_whole_in(position: Position, panel: Rect) -> bool:
    plan = plan_for(position, *body_of(panel)[2:])
    return plan.size >= min(SIZES) and len(plan.lines) <= lines_in(body_of(panel).h, plan.size)


def lines_in(height: float, size: int) -> int:
    return int(height / (size + BETWEEN_LINES))


@lru_cache(maxsize=4)
def plan_for(position: Position, width: float, height: float) -> Plan:
    """The first arrangement that fits, or else the one to show in pages."""
    style, throws = position.scene.history, position.throws
    is_grid, has_rounds = isinstance(style, ByRound), bool(position.match.round)

    def arranged(size: int, by_player: bool) -> Plan:
        if is_grid and not by_player:
            return Plan(list(_grid(position, width)), size, True)
        shown = [_bare(throw) for throw in throws] if is_grid and style.faded_means else throws
        return Plan(list(_paragraphs(shown, width, size, by_player)), size, False)

    may_run_together = bool(style.faded_means) if is_grid else has_rounds
    tries = [(size, False) for size in SIZES]
    tries += [(size, True) for size in SIZES if may_run_together]
    for size, by_player in (*tries, (TIGHTEST, False), (TIGHTEST, has_rounds)):
        if len(throws) * size**2 > width * height or not _suits(position, width, size, by_player):
            continue
        if len((plan := arranged(size, by_player)).lines) <= lines_in(height, size):
            return plan
    size = next((size for size in (22, 19) if _suits(position, width, size, False)), TIGHTEST)
    return arranged(size, False)


def _bare(throw: Throw) -> Throw:
    """With no note. One that had none to begin with did nothing, and is faded."""
    return throw._replace(note="", faded=() if throw.note else tuple(range(len(throw.dice))))


def note_size(size: int) -> int:
    return max(SMALLEST_TEXT, round(size * 0.64))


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


def _grid(position: Position, width: float) -> Iterator[Line]:
    """A line a round, and a further line whenever a player throws again within it."""
    style, columns = position.scene.history, columns_for(position, width)
    assert isinstance(style, ByRound)
    for number, throws in groupby(position.throws, lambda throw: throw.round):
        label, row = str(number), list[Throw]()
        for throw in (*throws, None):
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
