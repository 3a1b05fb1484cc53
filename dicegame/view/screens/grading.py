"""Grade a folder: what was set, where the files are, and how far the grading has got."""

from enum import Enum, auto
from typing import NamedTuple

from ..layout import GAP, above_buttons
from ..shapes import Rect
from ..theme import GOLD, INK, MINT, PANEL
from .page import BACK, CENTRE, MAIN, OTHER, SCREENSHOT, UNCHOSEN, Button, Page
from .rules import draw_numbered_card

STEPS = (
    "Put the class's screenshots in one folder, or take the zip that your course site hands out.",
    "Say which game and seed you set, if you set them, and choose the folder or zip.",
    "Every game is replayed and checked. You get a page of pictures, problems first, "
    "and grades.csv for a spreadsheet.",
    "This catches mistakes and casual edits, not a determined forger.",
)


class GradingAction(Enum):
    PREVIOUS_GAME = auto()
    NEXT_GAME = auto()
    SEED = auto()  # its field
    RATE = auto()
    DO_NOT_RATE = auto()
    CHOOSE_FOLDER = auto()
    CHOOSE_ZIP = auto()
    SHOW_PAGE = auto()
    SHOW_FOLDER = auto()


class GradingView(NamedTuple):
    game: str
    seed: str
    rate_decisions: bool
    done: float | None  # while it is running
    outcome: str  # when it has run


def draw_grading(page: Page[GradingAction], view: GradingView) -> None:
    page.frame("Grade a folder", "A whole class at once", [SCREENSHOT, BACK], "")
    card, side = page.body.cut_right(592, GAP)
    draw_numbered_card(page, "How it works", STEPS, card)
    panel, idle = side._replace(h=184), view.done is None
    page.panel(panel, PANEL)
    rows = [Rect(panel.x + 168, panel.y + 24 + 50 * n, 147, 36) for n in range(3)]
    for label, row in zip(("Game set", "Seed set", "Rate decisions"), rows, strict=True):
        page.text(label, panel.x + 20, row.cy, 17, MINT)
    game, seed, rate = rows
    arrows = (
        (GradingAction.PREVIOUS_GAME, "‹", game.x),
        (GradingAction.NEXT_GAME, "›", game.x + 256),
    )
    for action, label, x in arrows:
        arrow = Button(action, label, (), UNCHOSEN, repeats=True)
        page.button(arrow, Rect(x, game.y, 44, game.h), 24)
    page.text(view.game, game.x + 150, game.cy, 18, bold=True, align=CENTRE, width=200)
    page.field(GradingAction.SEED, seed, view.seed)
    page.text("Leave it empty for any", seed.right + 14, seed.cy, 15, MINT)
    chosen = GradingAction.RATE if view.rate_decisions else GradingAction.DO_NOT_RATE
    page.choices({GradingAction.RATE: "Yes", GradingAction.DO_NOT_RATE: "No"}, chosen, rate)
    page.text("No is quicker", rate.right + 14, rate.cy, 15, MINT)
    style = OTHER if view.outcome else MAIN
    choose = [
        Button(GradingAction.CHOOSE_FOLDER, "Choose a folder", (), style, idle),
        Button(GradingAction.CHOOSE_ZIP, "Choose a zip", enabled=idle),
    ]
    page.button_row(choose, Rect(panel.x, 280, panel.w, 60), 22, gap=16)
    page.default = choose[0].action
    if view.done is not None:
        page.text(f"Grading… {view.done:.0%}", panel.cx, 410, 21, GOLD, align=CENTRE)
        page.progress_bar(Rect(panel.x, 440, panel.w, 18), view.done)
    elif view.outcome:
        page.panel(Rect(panel.x, 364, panel.w, 144))
        page.paragraph(view.outcome, Rect(panel.x + 20, 376, panel.w - 40, 120), 17, INK)
        show = [
            Button(GradingAction.SHOW_PAGE, "Open the grade sheet", (), MAIN),
            Button(GradingAction.SHOW_FOLDER, "Open folder"),
        ]
        page.button_row(show, above_buttons(side)[1], 22, gap=16)
        page.default = show[0].action
