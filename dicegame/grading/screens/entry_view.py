"""A tournament's entry at the desk: its facts, and a chart of where it rolls."""

from ...view.screens.canvas import CENTRE, RIGHT
from ...view.screens.page import AnyPage
from ...view.shapes import Rect
from ...view.theme import DARK_GREEN, GOLD, INK, PENCIL
from ..contests import EntryFacts

MAX_BARS, MIN_BARS = 100, 30


def facts_about_entry(entry: EntryFacts) -> dict[str, str]:
    stops = [total for total, share in entry.rolls if share < 1]
    rolls = [total for total, share in entry.rolls if share > 0]
    label = "It stops"
    if not stops or not rolls:
        habit = "Whenever it can" if stops else "Never"
    elif rolls[-1] < stops[0]:
        habit = f"At a {entry.looks_at} of {stops[0]}"
    else:
        label, habit = "It may stop, by the scores", f"From a {entry.looks_at} of {stops[0]}"
    return {
        "A strategy for": entry.title,
        "The name in it": entry.author or "None",
        label: habit,
    }


def draw_entry(page: AnyPage, entry: EntryFacts, area: Rect) -> None:
    """Draws a bar for each total, split by the share of its choices that are to roll."""
    last_roll = max((n for n, (_, share) in enumerate(entry.rolls) if share), default=0)
    bars = entry.rolls[: min(MAX_BARS, max(MIN_BARS, last_roll + 10))]
    heading, rest = area.grown(-16).cut_top(24, gap=10)
    plot, axis = rest.cut_bottom(42, gap=2)
    page.text("How often it rolls", heading.x, heading.cy, 18, INK, bold=True)
    x = heading.right
    for word, colour in (("Stop", GOLD), ("Roll", DARK_GREEN)):
        x -= page.text(word, x, heading.cy, 16, INK, align=RIGHT) + 22
        page.box(Rect(x, heading.cy - 8, 16, 16), colour, 4)
        x -= 16
    every = 10 if len(bars) > 50 else 5 if len(bars) > 21 else 2
    for number, (total, share) in enumerate(bars):
        width = plot.w / len(bars)
        bar = Rect(plot.x + number * width, plot.y, width - 1, plot.h)
        page.box(bar, GOLD)
        if share:
            page.box(bar.cut_bottom(max(1, bar.h * share))[1], DARK_GREEN)
        if total % every == 0:
            page.text(str(total), bar.cx, axis.y + 11, 14, PENCIL, align=CENTRE)
    page.text(entry.looks_at.capitalize(), axis.cx, axis.bottom - 8, 15, PENCIL, align=CENTRE)
