"""For teachers: the three jobs, each with its steps."""

from enum import Enum, auto

from ...view.layout import GAP, above_buttons
from ...view.screens.page import BACK, MAIN, SCREENSHOT, Button, Page
from ...view.screens.rules import draw_numbered_card


class TeachersAction(Enum):
    ASSIGN = auto()
    GRADE = auto()
    TOURNAMENT = auto()


BEFORE = (
    "Choose the game and its settings. You get a short code for the board.",
    "Students type the code in the menu, and their names, and play.",
    "They hand in any picture of the result: a screenshot, a phone photo, or either in a document.",
)
AFTER = (
    "Download what they handed in from your course site, as a zip or a folder.",
    "Give the same code and, if you like, your class list or gradebook.",
    "You get a mark and a line of feedback for each student, and a file to import.",
)

CONTEST = (
    'In the Lab, each student makes a strategy for the same game, and presses "Save to hand in".',
    "Collect those files in a folder, or as your course site's zip.",
    "You get exact standings to project, and a page with every pairing.",
)


def draw_teachers(page: Page[TeachersAction]) -> None:
    footer = "Grading catches mistakes and casual edits, not a determined forger."
    page.frame("For teachers", "", [SCREENSHOT, BACK], footer)
    jobs = (
        (
            "Before the lesson",
            BEFORE,
            Button(TeachersAction.ASSIGN, "Set an assignment", ("s",), MAIN),
        ),
        ("After it", AFTER, Button(TeachersAction.GRADE, "Grade a class", ("g",), MAIN)),
        (
            "A tournament",
            CONTEST,
            Button(TeachersAction.TOURNAMENT, "Hold a tournament", ("t",), MAIN),
        ),
    )
    for (title, steps, button), column in zip(jobs, page.body.columns(len(jobs), GAP), strict=True):
        card, row = above_buttons(column)
        draw_numbered_card(page, title, steps, card)
        page.button(button, row, 25)
    page.default = TeachersAction.ASSIGN
