"""Setting up a class's game: the game, the rounds, and who is here."""

from dataclasses import dataclass
from enum import Enum, auto

from ...model.catalogue import Listing
from ...view.screens.canvas import CENTRE, LEFT
from ...view.screens.emblem import draw_emblem, palette_for
from ...view.screens.forms import labelled
from ...view.screens.page import (
    BACK,
    CHOSEN,
    MAIN,
    QUIET,
    UNCHOSEN,
    Button,
    Colours,
    Page,
    unless,
)
from ...view.shapes import Keys, Rect
from ...view.theme import GOLD_PALE, INK, PAPER, WHITE
from ..game import CLASS_SIZES, Plan, class_games, words_for
from .grid import name_grid

ROUNDS_OFFERED = (3, 5, 10)
HOW_IT_GOES = "Everyone stands, and one die is rolled for all. Sit down to keep the points."
NO_NAMES = (
    "No names yet. Take them from a class or a file, or type them above. With no names, the "
    "screen shows just the die and the total, and the class keeps its own scores."
)


class SetupCommand(Enum):
    START = auto()
    FROM_CLASS = auto()
    FROM_FILE = auto()
    CLEAR = auto()
    REMOVE_ABSENT = auto()
    ADD = auto()
    LAST_RESULT = auto()


@dataclass(frozen=True)
class NameField:
    listed: int  # the number of names so far, so that adding some gives a new, empty field


@dataclass(frozen=True)
class Rounds:
    count: int


@dataclass(frozen=True)
class Absent:
    student: int


SetupAction = SetupCommand | NameField | Listing | Rounds | Absent


@dataclass
class Form:
    plan: Plan  # with everyone's name, here or not
    absent: set[int]
    typed: str = ""

    @property
    def present(self) -> tuple[str, ...]:
        return tuple(name for n, name in enumerate(self.plan.names) if n not in self.absent)


def draw_setup(page: Page[SetupAction], form: Form, has_classes: bool, has_result: bool) -> None:
    plan = form.plan
    bar = [Button(SetupCommand.LAST_RESULT, "Our last result", (), QUIET)] * has_result
    footer = (
        "Tap a name if that student is absent. A latecomer can join at any time"
        if plan.names
        else ""
    )
    page.frame(
        "Play together", "The whole class at once", [*bar, BACK], footer, palette_for(plan.listing)
    )
    left, right = page.body.narrowed(8).grown(8).cut_left(280, gap=16)
    panel, start = left.cut_bottom(66, gap=14)
    _choices(page, plan, panel)
    page.panel(right, page.palette.panel)
    first, rest = right.grown(-12).cut_top(42, gap=10)
    second, area = rest.cut_top(42, gap=12)
    _sources(page, form, has_classes, first, second)
    if plan.names:
        _names(page, form, area)
    else:
        page.fitted(NO_NAMES, area.narrowed(70), 23, WHITE)
    here = len(form.present)
    why_not = unless(
        here in CLASS_SIZES or not plan.names or form.typed.strip(),
        f"From {CLASS_SIZES[0]} to {CLASS_SIZES[-1]} can play, and {here} would be playing.",
    )
    label = "Start" if plan.names or form.typed.strip() else "Start with no names"
    page.button(Button(SetupCommand.START, label, (), MAIN, why_not), start._replace(h=62), 24)
    page.default = SetupCommand.ADD if form.typed.strip() else SetupCommand.START


def _choices(page: Page[SetupAction], plan: Plan, panel: Rect) -> None:
    page.panel(panel, page.palette.panel)
    games, rest = panel.grown(-14).cut_top(130, gap=14)
    about, rounds = rest.cut_bottom(44, gap=10)
    for listing, slot in zip(class_games(), games.columns(len(class_games()), 10), strict=True):
        style = CHOSEN if listing == plan.listing else UNCHOSEN
        slot, colours = page.button_shape(Button(listing, "", (), style, repeats=True), slot, 12)
        picture, name = slot.grown(-8).cut_bottom(28)
        page.box(picture.square(picture.h), palette_for(listing).felt, 10)
        draw_emblem(page, listing, picture.square(picture.h - 14))
        page.text(listing.title, name.cx, name.cy + 2, 21, colours.ink, True, CENTRE)
    page.fitted(f"{HOW_IT_GOES} {words_for(plan.listing).RISK}", about, 21, WHITE, align=LEFT)
    counts = {Rounds(count): str(count) for count in sorted({*ROUNDS_OFFERED, plan.rounds})}
    page.choices(counts.items(), Rounds(plan.rounds), labelled(page, "Rounds", rounds, 76))


def _sources(
    page: Page[SetupAction], form: Form, has_classes: bool, first: Rect, second: Rect
) -> None:
    plan, no_classes = form.plan, "There are no classes yet. Start one under For teachers."
    heading, row = first.cut_right(400, gap=12)
    count = f"{len(form.present)} here" + f", {len(form.absent)} absent" * bool(form.absent)
    used = page.text(count if plan.names else "Who is here?", heading.x, heading.cy, 22, bold=True)
    room = heading.w - used - 12
    page.text(plan.title, heading.x + used + 12, heading.cy, 18, page.palette.soft, width=room)
    buttons = [
        Button(SetupCommand.FROM_CLASS, "From a class…", why_not=unless(has_classes, no_classes)),
        Button(SetupCommand.FROM_FILE, "From a file…"),
        Button(SetupCommand.CLEAR, "Clear", why_not=unless(plan.names, "There are no names.")),
    ]
    page.button_row(buttons, row._replace(h=38), 18, gap=8)
    rest, remove = second.cut_right(176, gap=8)
    field, add = labelled(page, "Type names", rest, 110).cut_right(70, gap=8)
    prompt = "Names, with commas between"
    page.field(NameField(len(plan.names)), field, form.typed, prompt, Keys.NAME)
    why_not = unless(form.typed.strip(), "Type a name, or several with commas between.")
    page.button(Button(SetupCommand.ADD, "Add", (), UNCHOSEN, why_not), add, 17)
    if form.absent and not plan.title:  # how a mistyped name is taken off a typed list
        page.button(
            Button(SetupCommand.REMOVE_ABSENT, "Delete the absent", (), UNCHOSEN), remove, 17
        )


def _names(page: Page[SetupAction], form: Form, area: Rect) -> None:
    names, palette = form.plan.names, page.palette
    grid = name_grid(names, area._replace(h=min(area.h, 70 * (1 + len(names) // 3))), 0.5)
    for student, tile in grid.tiles.items():
        label, colours = grid.labels[student], Colours(PAPER, GOLD_PALE, INK)
        if is_absent := student in form.absent:
            colours = Colours(palette.bar, palette.felt, palette.soft)
        button = Button(Absent(student), "", (), QUIET, toggles=True)
        tile, _ = page.button_shape(button, tile, 10, colours)
        y, size = (tile.cy - tile.h * 0.18, 15) if is_absent else (tile.cy, grid.size)
        page.text(label, tile.cx, y, size, colours.ink, True, CENTRE, tile.w - 2 * grid.padding)
        if is_absent:
            page.text("absent", tile.cx, y + 16, 14, colours.ink, align=CENTRE)
