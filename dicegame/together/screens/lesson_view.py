"""The lesson after a class's game: where students stopped, and best play on the same dice."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from statistics import mean

from ...coach.solver import ROUNDING
from ...model.words import added_up, counted, listed
from ...view.fitting import text_width, wrapped
from ...view.screens.canvas import CENTRE, LEFT, RIGHT
from ...view.screens.chart import Axis, draw_axes, draw_line, round_scale
from ...view.screens.page import AnyPage
from ...view.screens.scrolling import BAR_WIDTH, Scroller
from ...view.shapes import Rect
from ...view.theme import CHART, DARK_GREEN, DARK_RED, INK, PAPER, PENCIL, mixed
from ..game import ClassGame
from ..lesson import (
    BestRound,
    best_play,
    best_stops,
    gains_and_losses,
    played_best,
    risked_more,
    usual_stop,
    worth,
)
from ..names import alphabetical, short_names

STUDENTS, CURVE = CHART[1], CHART[0]
AS_BEST_PLAY = 0  # in place of a stop, since the dice can jump far past the best one
Stops = Mapping[int | None, Sequence[str]]  # names by their usual stop; None if they never sat


def _heading(page: AnyPage, card: Rect, title: str, text: str) -> Rect:
    """Draws the card and its heading. Returns the room that is left."""
    page.panel(card)
    first, rest = card.grown(-14).narrowed(6).cut_top(40)
    second, rest = rest.cut_top(58, gap=4)
    page.text(title, first.x, first.cy, 30, INK, True, width=first.w)
    page.fitted(text, second, 20, PENCIL, align=LEFT)
    return rest


def draw_stops(
    page: AnyPage, game: ClassGame, area: Rect, scroller: Scroller, shows_worth: bool
) -> None:
    listing, names = game.plan.listing, short_names(game.names)
    stops: dict[int | None, list[str]] = defaultdict(list)
    counts, best_stop = Counter[int](), best_stops(listing)[0]
    for student in filter(game.players.__contains__, alphabetical(names)):
        is_best = shows_worth and played_best(game, student)
        stop = AS_BEST_PLAY if is_best else usual_stop(game, student)
        stops[stop].append(names[student] + "+" * (not is_best and risked_more(game, student)))
        if stop is not None:
            counts[stop or best_stop] += 1
    card, side = area.cut_right(430, gap=14) if game.names else (area, None)
    title = "Where is the best place to stop?"
    text = "Suppose that you always sit down once you reach the same total. Which earns most?"
    if shows_worth:
        best, *as_good = best_stops(listing)
        title = f"The best place to stop is {listed([best, *as_good], 'or')}"
        gains, losses = map(added_up, gains_and_losses(listing, best))
        text = (
            f"It earns {worth(listing, best):.2f} points a round. On {best}, a roll does not pay: "
            f"the good faces gain {gains}, and the bad lose {losses}."
        )
    _chart(page, game, counts, _heading(page, card, title, text), shows_worth)
    if side:
        _stop_list(page, game, stops, side, scroller, shows_worth)


def _chart(
    page: AnyPage, game: ClassGame, counts: Counter[int], area: Rect, shows_worth: bool
) -> None:
    """Draws what each stop is worth, above the number of students who stopped there."""
    listing, usual = game.plan.listing, game.words.STOPS
    totals = range(usual[0], max([usual[-1], *counts]) + 1)
    step = 1 if len(totals) < 16 else 5 * (1 + len(totals) // 55)
    across = Axis(totals[0] - 1, totals[-1] + 1, {n: str(n) for n in totals if n % step == 0})
    top, rest = area.cut_top(26)
    rest, foot = rest.cut_bottom(22)
    best = best_stops(listing)[0]
    up = round_scale(0, worth(listing, best) * 1.1)
    # The bars have their own room below the curve's zero, so that nobody reads them as points.
    plot = draw_axes(page, rest, across, up._replace(low=-up.high * 0.8 * bool(counts)), 18)
    lower = plot.area.cut_top(plot.at(0, 0)[1] - plot.area.y + 14)[1]
    if counts:
        page.box(lower, mixed(STUDENTS, PAPER, 0.88), 6)
    page.text("Points a round, in the long run", top.x, top.cy, 18, CURVE, True)
    if shows_worth:
        draw_line(page, plot, [(total, worth(listing, total)) for total in totals], CURVE, 4)
        for stop in best_stops(listing):
            page.box(Rect(*plot.at(stop, worth(listing, stop)), 0, 0).square(14), DARK_GREEN, 7)
    else:
        hidden = "Take a show of hands, and then go on"
        page.text(hidden, plot.area.cx, plot.at(0, up.high * 5 / 8)[1], 22, CURVE, align=CENTRE)
    label = "Sit down at this total or more" + " (bars: our average stops)" * bool(counts)
    page.text(label, plot.area.cx, foot.cy + 2, 18, INK, True, CENTRE)
    width = min(34, plot.area.w / len(totals) - 2)
    for stop, count in counts.items():
        x, height = plot.at(stop, 0)[0], (lower.h - 24) * count // max(4, *counts.values())
        page.box(bar := Rect(x - width / 2, lower.bottom - height, width, height), STUDENTS)
        is_peak = count > max(counts.get(stop - 1, 0), counts.get(stop + 1, 0))
        if is_peak or text_width(str(count), 15, True) <= width + 2:
            page.text(str(count), x, bar.y - 11, 15, INK, True, CENTRE)


def _stop_list(
    page: AnyPage, game: ClassGame, stops: Stops, card: Rect, scroller: Scroller, shows_worth: bool
) -> None:
    page.panel(card)
    heading, area = card.grown(-12).narrowed(4).cut_top(28, gap=2)
    area, foot = area.cut_bottom(64, gap=2)
    note = "Your stop is the average total that you sat on."
    if any(risked_more(game, student) for student in game.players):
        note += " +: in other rounds you stayed up for more."
    if AS_BEST_PLAY in stops:
        note += " Best: you always chose as best play does."
    page.fitted(note, foot, 15, PENCIL, align=LEFT)
    stop_x, worth_x, names_x = area.x + 48, area.x + 114, area.x + 128
    page.text("Stop", stop_x, heading.cy, 17, PENCIL, align=RIGHT)
    page.text("Worth", worth_x, heading.cy, 17, PENCIL, align=RIGHT)
    page.text("Who", names_x, heading.cy, 17, PENCIL)
    for size in range(24, 16, -1):
        lines = [
            (stop, number == 0, line)
            for stop in sorted(stops, key=lambda stop: (stop is None, stop))
            for number, line in enumerate(_lines(stops[stop], area.right - names_x, size))
        ]
        if len(lines) * size * 1.35 <= area.h:
            break
    height = max(size * 1.35, min(40, area.h // len(lines)))
    for _, (stop, is_first, line), row in scroller.rows(page, lines, area, height):
        if is_first:
            page.rule(row.x, row.y, row.w)
        if is_first and stop is None:
            page.text("Never sat", row.x, row.cy, size, INK, True, width=worth_x - row.x)
        elif is_first:
            listing, ink = game.plan.listing, INK if stop else DARK_GREEN
            value = f"{worth(listing, stop or best_stops(listing)[0]):.2f}" if shows_worth else "?"
            page.text(str(stop or "Best"), stop_x, row.cy, size, ink, True, RIGHT, stop_x - row.x)
            page.text(value, worth_x, row.cy, size, CURVE, True, RIGHT)
        page.text(line, names_x, row.cy, size, INK, width=row.right - names_x)


def _lines(names: Sequence[str], width: float, size: int) -> Sequence[str]:
    """Wraps a list of names, and never breaks a line inside a name."""
    unbroken = ", ".join(name.replace(" ", "\N{NO-BREAK SPACE}") for name in names)
    return wrapped(unbroken, width - BAR_WIDTH, size)


def draw_best_play(page: AnyPage, game: ClassGame, card: Rect, scroller: Scroller) -> None:
    rounds, everyones = best_play(game), game.totals()
    totals = [everyones[student] for student in game.players]
    scored = sum(each.points for each in rounds)
    text = f"Best play always sits down at {best_stops(game.plan.listing)[0]} or more."
    if totals:
        beat = sum(total > scored for total in totals)
        text += f" {beat or 'None'} of the {len(totals)} of us beat it"
        text += ": it earns most in the long run, not in every game." if beat else "."
        text += f" We averaged {_to_tenths(sum(map(_class_average, rounds)))}."
    if any(len(each.best.dice) > len(each.played.dice) for each in rounds):
        text += " Grey dice would have come next, had anyone stayed standing."
    title = f"On the same dice, best play scores {counted(scored, 'point')}"
    heading, area = _heading(page, card, title, text).cut_top(26)
    has_bar = len(rounds) * 46 > area.h
    best_x = area.right - BAR_WIDTH * has_bar - 190 * bool(totals)
    page.text("Best play", best_x, heading.cy, 18, PENCIL, align=RIGHT)
    page.text("Class average" * bool(totals), best_x + 190, heading.cy, 18, PENCIL, align=RIGHT)
    height = max(46, min(64, area.h // len(rounds)))
    for number, each, row in scroller.rows(page, rounds, area, height):
        page.rule(row.x, row.y, row.w)
        page.text(f"Round {number + 1}", row.x, row.cy, 22, INK, True)
        outcome, colour = _outcome(each)
        page.text(outcome, best_x, row.cy, 24, colour, True, RIGHT)
        room = best_x - text_width("keeps 25", 24, True) - row.x - 230
        dice = max(each.played.dice, each.best.dice, key=len)
        side = int(min(row.h - 10, room / len(dice) / 1.1))
        unthrown = tuple(range(len(each.played.dice), len(each.best.dice)))
        end = page.strip(row.x + 120, row.cy, side, each.best.dice, unthrown, on_paper=True)
        if later := dice[len(each.best.dice) :]:
            end += page.text("sits; then", end + 10, row.cy, 17, PENCIL) + 18
            page.strip(end, row.cy, int(side * 0.7), later, on_paper=True)
        if totals:
            page.text(_to_tenths(_class_average(each)), best_x + 190, row.cy, 24, INK, align=RIGHT)


def _class_average(each: BestRound) -> float:
    return mean(map(each.played.points, each.played.present))


def _to_tenths(value: float) -> str:
    """Rounds a half up, as a class is taught to."""
    return f"{value + ROUNDING:.1f}"


def _outcome(each: BestRound) -> tuple[str, str]:
    return (f"keeps {each.points}", DARK_GREEN) if each.points else ("gets 0", DARK_RED)
