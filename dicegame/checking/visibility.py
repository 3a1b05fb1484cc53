"""Finds words that a window was given, but that a player could not have read."""

from collections import defaultdict
from collections.abc import Iterable

from .endings import Finding, unsure, wrong
from .play import Play
from .reading import SEAT_MARKS, TOTAL, Line, Number, lines_in, numbers_in, plain
from .report import Item
from .window_reading import View, centre_of
from .winners import Claim

HIDDEN = "It may be outside the window, or behind something else."


def unseen_winner(play: Play, claims: list[Claim]) -> Finding | None:
    if any(claim.line in play.printed_lines(claim.line.moment) for claim in claims):
        return None
    said, line = {claim.line.text for claim in claims}, claims[0].line
    unseen = (t for moment in play.run.moments for texts in moment.values("closed") for t in texts)
    if said <= {plain(line, play.names) for text in unseen for line in text.splitlines()}:
        sentence = "The window closed before anyone could read who had won."
        return wrong("winner", sentence, "Wait for a click before you close it.", line.source_line)
    views = _views(play, play.latest_answer + 1)
    drawn = {line.text for line in _lines(play, (i for v in views for i in v.frame.items))}
    seen = {line.text for line in _lines(play, (item for view in views for item in view.texts))}
    if said & drawn and not said & seen:
        sentence = "The winner was drawn, but could not be seen."
        return unsure("winner", sentence, line.source_line, HIDDEN).at(line.moment)
    return None


def unreadable_totals(play: Play) -> Finding | None:
    if not (views := play.views(moment := play.latest_answer)):
        return None
    smears = (_smear(play, view) for view in (*views[:1], *views[1:][-1:]))  # of two windows
    misplaced = _stale_total(play, views[-1]) or _swapped_totals(play, views[-1])
    finding = misplaced or next(filter(None, smears), _hidden_total(play))
    return finding and finding.at(moment)


def _stale_total(play: Play, view: View) -> Finding | None:
    """Finds a total that stays at 0 all game, because the new one is written elsewhere."""
    for seat, name in enumerate(play.names):
        totals = [n for n in _totals(play, view.texts) if n.seat == seat]
        totals.sort(key=lambda number: number.value)
        if len(totals) == 2 and totals[0].value == 0 and totals[1].value > 6:
            sentence = f"Its window showed two totals for {name}: 0 and {totals[1].value}."
            return unsure("total", sentence, totals[1].line.source_line)
    return None


def _swapped_totals(play: Play, view: View) -> Finding | None:
    """Finds two totals that have no names in them, each in line with the other player's name."""
    names = {plain(item.options["text"], play.names): centre_of(item) for item in view.texts}
    totals = [(item, n) for item in view.texts for n in _totals(play, [item]) if n.seat is None]
    if len(totals) != 2 or not names.keys() >= set(SEAT_MARKS):
        return None
    (x1, y1), (x2, y2) = (names[mark] for mark in SEAT_MARKS)
    # How far each is along the line from the first name to the second.
    along = [centre_of(item)[0] * (x2 - x1) + centre_of(item)[1] * (y2 - y1) for item, _ in totals]
    first, second = (n for _, n in (totals if along[0] < along[1] else totals[::-1]))
    shown, true = (first.value, second.value), {turn.totals for turn in play.turns}
    if along[0] != along[1] and shown not in true and shown[::-1] in true:
        sentence = "Each player's total seems to be shown with the other player's name."
        return unsure("total", sentence, first.line.source_line)
    return None


def _smear(play: Play, view: View) -> Finding | None:
    """Beginners may wipe a text by drawing it again in the background's colour."""
    piles: dict[object, dict[str, Item]] = defaultdict(dict)
    for item in view.texts:
        piles[centre_of(item)][item.options["text"]] = item
    for item in reversed(view.texts):
        pile = piles[centre_of(item)].values()
        inked = [each for each in pile if each.options.get("fill") == item.options.get("fill")]
        if item is [*pile][-1] and len(inked) > 2 and _totals(play, [item]):
            sentence = "Each new total is drawn over the old ones."
            return unsure(
                "total", sentence, item.line, "Draw one Text, and change it with setText."
            )
    return None


def _hidden_total(play: Play) -> Finding | None:
    views = _views(play, min(play.answered.values()) + 1)
    if any(total.value for view in reversed(views) for total in _totals(play, view.texts)):
        return None
    if drawn := _totals(play, (item for view in views[-1:] for item in view.frame.items)):
        sentence = "The totals were drawn, but could not be seen."
        return unsure("total", sentence, drawn[0].line.source_line, HIDDEN)
    return None


def _views(play: Play, first: int) -> list[View]:
    return [view for moment in range(first, play.now + 1) for view in play.views(moment)]


def _lines(play: Play, items: Iterable[Item]) -> list[Line]:
    texts = {(i.options.get("text", ""), i.line): None for i in items if i.kind == "text"}
    return [line for text, number in texts for line in lines_in(text, play.names, number, 0)]


def _totals(play: Play, items: Iterable[Item]) -> list[Number]:
    return [n for line in _lines(play, items) for n in numbers_in(line) if n.labels == {TOTAL}]
