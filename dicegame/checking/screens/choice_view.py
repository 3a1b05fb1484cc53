"""The first screen of "Check my program": what it does, and the choice of game."""

from ...model.catalogue import CATALOGUE, Listing
from ...model.words import listed
from ...presenters.exercise import exercise_for
from ...view.layout import GAP
from ...view.screens.canvas import CENTRE
from ...view.screens.forms import labelled
from ...view.screens.page import CHOSEN, MAIN, UNCHOSEN, Button, Page
from ...view.shapes import Rect
from ...view.theme import GOLD, INK, PENCIL
from ..scenarios import SHEET_PASSES, TWENTY_ONE
from .my_program_view import Action, Command, Passes
from .report_view import flat_button

PASSES = (2, SHEET_PASSES)
AT_EACH_SAVE = (
    "Mend it, and save",
    "Leave this window open beside your editor. The file is checked again whenever you save it.",
)
TWENTY_ONE_STEPS = (
    (
        "Choose your file",
        "It can be your design, your console game (Phase I) or your game in a window (Phase II). "
        "We can tell which.",
    ),
    (
        "We play it, as your teacher would",
        "It gets about ten games with set dice. We type the answers or click your buttons, "
        "and show you the first step that goes wrong, with your line.",
    ),
    AT_EACH_SAVE,
)
PRIVACY = "The file is run on this computer, so choose only one that you trust."


def draw_choice(page: Page[Action], game: Listing, passes: int, file: str) -> None:
    """`file` is the name of the file that was chosen before, or ""."""
    card, panel = page.body.cut_right(440, GAP)
    page.panel(card)
    words, row = card.grown(-26).cut_bottom(60, gap=12)
    page.text(
        "Does your program play by the rules?", words.x, words.y + 16, 28, INK, True, width=words.w
    )
    words, foot = words.cut_top(52)[1].cut_bottom(24)
    y = words.y
    for number, (title, text) in enumerate(_steps(game), start=1):
        page.box(disc := Rect(words.x, y, 32, 32), GOLD, 16)
        page.text(str(number), disc.cx, disc.cy, 18, INK, True, CENTRE)
        page.text(title, words.x + 46, disc.cy, 20, INK, bold=True)
        y = page.paragraph(text, Rect(words.x + 46, y + 32, words.w - 46, 96), 17, PENCIL) + 12
    page.paragraph(PRIVACY, foot, 15, PENCIL)
    if file:
        row, other = row.cut_right(190, gap=12)
        page.button(Button(Command.CHECK, f"Check {file}", ("c",), MAIN), row, 22)
        flat_button(page, Button(Command.CHOOSE, "Another file…", ("o",)), other, 18)
    else:
        page.button(Button(Command.CHOOSE, "Choose your .py file…", ("o",), MAIN), row, 24)
    page.default = Command.CHECK if file else Command.CHOOSE
    _draw_games(page, game, passes, panel)


def _steps(game: Listing) -> tuple[tuple[str, str], ...]:
    if not (exercise := exercise_for(game)):
        return TWENTY_ONE_STEPS
    headings = listed(function.heading for function in exercise.functions)
    return (
        ("Choose your file", f"It needs {headings}, as the hand-out for {game.title} says."),
        (
            "We call what you wrote",
            "We try it on many throws, and show you the simplest one that it gets wrong. "
            "The rest of your game is for your teacher to judge.",
        ),
        AT_EACH_SAVE,
    )


def _draw_games(page: Page[Action], game: Listing, passes: int, panel: Rect) -> None:
    def option(action: Action, label: str, is_chosen: bool, rect: Rect, why_not: str = "") -> None:
        style = CHOSEN if is_chosen else UNCHOSEN
        page.button(Button(action, label, (), style, why_not, repeats=True), rect, 17)

    page.panel(panel, page.palette.panel)
    heading, rest = panel.grown(-18).cut_top(32, gap=10)
    page.text("Which game does it play?", heading.x, heading.cy, 22, bold=True)
    row, rest = rest.cut_top(48, gap=8)
    option(TWENTY_ONE, TWENTY_ONE.title, game == TWENTY_ONE, row)
    row, rest = rest.cut_top(38, gap=14)
    others = labelled(
        page, f"Passes in your rules (usually {SHEET_PASSES})", row, row.w - 137
    ).columns(len(PASSES), 8)
    why_not = "" if game == TWENTY_ONE else f"Only {TWENTY_ONE.title} has passes."
    for count, rect in zip(PASSES, others, strict=True):
        option(Passes(count), str(count), count == passes and not why_not, rect, why_not)
    label, grid = rest.cut_top(30, gap=6)
    page.text("Or one of the other dice games", label.x, label.cy, 17, page.palette.soft)
    games = [listing for listing in CATALOGUE if exercise_for(listing)]
    places = [place for line in grid.rows(-(-len(games) // 3), 8) for place in line.columns(3, 8)]
    for listing, place in zip(games, places, strict=False):
        option(listing, listing.title, listing == game, place)
