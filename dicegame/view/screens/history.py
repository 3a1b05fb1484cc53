"""The game so far: every move where that fits legibly, else a summary that says it is one."""

from itertools import groupby

from ...model.dice import Dice, faces_at
from ...model.match import Match, Step
from ...model.moves import PASS, STAY
from ...presenters.lookup import presenter_for
from ...presenters.scene import PASS_FACE, ByRound, ByTurn
from ..fitting import short_name, text_width, wrapped
from ..shapes import Rect
from ..theme import INK, PENCIL, PENCIL_FAINT, SMALLEST_TEXT
from .page import CENTRE, DIE_CORNER, RIGHT, AnyPage

HEADER, ROOMY_ROW, TIGHTEST_ROW = 44, 38, 19


def _body(panel: Rect) -> Rect:
    return Rect(panel.x + 16, panel.y + HEADER, panel.w - 32, panel.h - HEADER - 10)


def _pitch(match: Match, style: ByTurn | ByRound, panel: Rect) -> float:
    if isinstance(style, ByRound):
        rows = len(_rounds(match))
    else:
        rows = len(_turns(match)) + sum(bool(step.thrown) for step in match.steps)
    return min(ROOMY_ROW, _body(panel).h / max(rows, 1))


def shows_every_move(match: Match, style: ByTurn | ByRound, panel: Rect) -> bool:
    return _pitch(match, style, panel) >= TIGHTEST_ROW


def draw_history(page: AnyPage, match: Match, style: ByTurn | ByRound, panel: Rect) -> None:
    page.panel(panel)
    body, pitch = _body(panel), _pitch(match, style, panel)
    if pitch < TIGHTEST_ROW:
        _summary(page, match, body, isinstance(style, ByTurn) and style.summed_up_in_points)
    elif isinstance(style, ByRound):
        _grid(page, match, _rounds(match), body, pitch, style.repeat_label)
    else:
        _list(page, match, _turns(match), body, min(pitch, 32))
    if not match.steps:
        page.text("Every move will be noted here.", body.cx, body.y + 30, 15, PENCIL, align=CENTRE)


def _turns(match: Match) -> list[list[Step]]:
    by_turn = groupby(match.steps, lambda step: (step.before.round, step.before.seat))
    return [list(steps) for _, steps in by_turn]


def _rounds(match: Match) -> list[list[Step]]:
    """A row a round, and a further row whenever a player moves again within it."""
    rows: list[list[Step]] = []
    for step in match.steps:
        last = rows[-1][-1].before if rows else None
        if not last or last.round != step.before.round or last.seat >= step.before.seat:
            rows.append([])
        rows[-1].append(step)
    return rows


def _title(page: AnyPage, body: Rect, title: str, aside: str = "") -> None:
    page.text(title, body.x, body.y - 19, 17, INK, bold=True)
    page.text(aside, body.right, body.y - 18, SMALLEST_TEXT, PENCIL, align=RIGHT)


def _small_face(
    page: AnyPage, x: float, y: float, size: float, face: int, faded: bool = False
) -> None:
    """A tiny die's own outline is too fine to see on the paper, so it is given another."""
    if size < 20 and not faded:
        page.box(Rect(x, y, size, size), PENCIL_FAINT, size * DIE_CORNER, inset=-1)
    page.face(x, y, size, face, faded)


def _dice(page: AnyPage, step: Step, x: float, y: float, size: float) -> float:
    """The dice after a move, with those that were not thrown faded. Returns where they end."""
    dice = (PASS_FACE,) if step.move == PASS else step.after.dice
    for place, face in enumerate(dice):
        held = step.move != PASS and place not in step.thrown
        _small_face(page, x + place * (size + 2), y - size / 2, size, face, faded=held)
    return x + len(dice) * (size + 2)


def _grid(
    page: AnyPage, match: Match, rows: list[list[Step]], body: Rect, pitch: float, repeat_label: str
) -> None:
    seats = len(match.names)
    margin = 64 if seats < 3 else 28
    columns = Rect(body.x + margin, body.y, body.w - margin + 6, 0).columns(seats, 0)
    page.text("Round" if seats < 3 else "#", body.x, body.y - 19, 15, PENCIL, bold=True)
    for name, column in zip(match.names, columns, strict=True):
        name = short_name(name, column.w - 6, SMALLEST_TEXT, bold=True)
        page.text(name, column.x, body.y - 19, 17, INK, bold=True, width=column.w - 6)
    most_dice = max((len(step.after.dice) for step in match.steps), default=1)
    size = int(min(28 if seats < 3 else 22, pitch - 2, columns[0].w / max(most_dice, 1) - 3))
    for number, row in enumerate(rows):
        y, this_round = body.y + (number + 0.5) * pitch, row[0].before.round
        page.rule(body.x, y - pitch / 2, body.w)
        again = number and rows[number - 1][0].before.round == this_round
        page.text(repeat_label if again else str(this_round), body.x, y, 15, PENCIL)
        for step in row:
            column, note = columns[step.before.seat], _outcome(match, step)
            x = _dice(page, step, column.x, y + 0.5, size) + (10 if seats < 3 else 2)
            if text_width(note, SMALLEST_TEXT) < column.right - x - 2:
                page.text(note, x, y, min(18, size), INK, width=column.right - x - 2)


def _list(page: AnyPage, match: Match, turns: list[list[Step]], body: Rect, pitch: float) -> None:
    held = any(0 < len(step.thrown) < len(step.after.dice) for step in match.steps)
    _title(page, body, "The game so far", "Faded: held" if held else "")
    most_dice = max((len(step.after.dice) for step in match.steps), default=1)
    y, size = body.y + pitch / 2, int(min(26, pitch - 2, (body.w - 90) / max(most_dice, 1) - 2))
    for turn in turns:
        page.rule(body.x, y - pitch / 2, body.w)
        name = short_name(match.names[turn[0].before.seat], body.w, 15, bold=True)
        page.text(name, body.x, y, 15, INK, bold=True)
        for step, following in zip(turn, [*turn[1:], None], strict=True):
            if step.thrown:
                y += pitch
                x, note = _dice(page, step, body.x, y, size), _note(match, step, following)
                page.text(note, body.right, y, 16, INK, align=RIGHT, width=body.right - x - 6)
        y += pitch


def _outcome(match: Match, step: Step) -> str:
    return presenter_for(match.listing).note(step.after.turns[step.before.seat])


def _note(match: Match, step: Step, following: Step | None) -> str:
    """A move that throws nothing shares the row of the throw before it."""
    if following is None or following.thrown:
        return _outcome(match, step)
    if following.move == STAY:
        return f"{presenter_for(match.listing).stay_word.lower()}: {_outcome(match, following)}"
    return _outcome(match, following)


def _summary(page: AnyPage, match: Match, body: Rect, points_only: bool) -> None:
    _title(page, body, "Summary by turn", "points" if points_only else "dice thrown")
    height = body.h / len(match.names)
    for seat, name in enumerate(match.names):
        top = body.y + seat * height
        page.rule(body.x, top, body.w)
        page.text(short_name(name, body.w, 15, bold=True), body.x, top + 14, 15, INK, bold=True)
        area = Rect(body.x, top + 27, body.w, height - 29)
        turns = [turn for turn in _turns(match) if turn[0].before.seat == seat]
        throws = [_thrown(step) for turn in turns for step in turn if _thrown(step)]
        if points_only:
            _latest_words(page, [_outcome(match, turn[-1]) for turn in turns], area)
        elif not _flow(page, throws, area):
            _latest_words(page, ["".join(map(str, faces)) for faces in throws], area)


def _thrown(step: Step) -> Dice:
    return (PASS_FACE,) if step.move == PASS else faces_at(step.after.dice, step.thrown)


def _flow(page: AnyPage, throws: list[Dice], area: Rect) -> bool:
    """The throws one after another, like words. Returns whether they fit."""
    gap = 8 if any(len(faces) > 1 for faces in throws) else 0
    for pitch in (28, 24, 21, TIGHTEST_ROW):
        places, x, y = [], area.x, area.y
        for faces in throws:
            if x + len(faces) * pitch > area.right + 2:
                x, y = area.x, y + pitch + gap / 4
            places += [(x + place * pitch, y, face) for place, face in enumerate(faces)]
            x += len(faces) * pitch + gap
        if y + pitch <= area.bottom:
            for x, y, face in places:
                _small_face(page, x, y, pitch - 2, face)
            return True
    return False


def _latest_words(page: AnyPage, words: list[str], area: Rect, size: float = 15) -> None:
    """As many of the last words as the area holds."""
    room = int(area.h / (size * 1.4))
    dropped = max(0, len(words) - room * 24)
    while True:
        text = ", ".join([f"({dropped} earlier)", *words[dropped:]] if dropped else words)
        lines = wrapped(text, area.w, size)
        if len(lines) <= room or dropped >= len(words):
            break
        dropped += sum(len(line.split()) for line in lines[room:])
    page.paragraph(text, area, size, INK)
