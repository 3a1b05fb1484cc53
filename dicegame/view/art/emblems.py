"""Each game's colour and emblem. They are here together so that the menu need load no game."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from ..theme import FELT, GOLD, INK, PAPER, WHITE
from .curves import arc, around, curve, mirrored, star
from .marks import DARK_GOLD, heart

if TYPE_CHECKING:
    from ..paint.pen import Pen

PLUS, MINUS = "#8ee28a", "#ff9f75"
BRIGHT_RED, LEAF, WOOD, DARK_WOOD = "#e8493d", "#5fbf5a", "#b57a3c", "#2c1a0e"
PINK, DEEP_PINK, MOONLIGHT = "#ffb6c8", "#ef8aa6", "#ffe9a8"


def sign(pen: Pen, is_plus: bool, x: float = 50, y: float = 50, radius: float = 50) -> None:
    pen.disc(x, y, radius, PLUS if is_plus else MINUS)
    reach = radius * 0.45
    pen.line([(x - reach, y), (x + reach, y)], INK, radius * 0.22)
    if is_plus:
        pen.line([(x, y - reach), (x, y + reach)], INK, radius * 0.22)


def signs(pen: Pen) -> None:
    sign(pen, True, 29, 38, 28)
    sign(pen, False, 71, 62, 28)


def ship(pen: Pen, has_sails: bool = True) -> None:
    if has_sails:
        pen.shape([*curve((46, 17), (20, 36), (16, 64)), (46, 64)], "#e6dcc3")
        pen.shape([*curve((53, 11), (88, 32), (84, 64)), (53, 64)], PAPER)
    pen.line([(49.5, 4), (49.5, 72)], "#6b4420", 3.5)
    pen.shape([(51, 2), (67, 7), (51, 12)], BRIGHT_RED)
    pen.shape([(2, 70), (98, 70), (83, 94), (17, 94)], "#b06a30")
    pen.box(2, 69, 96, 3.5, "#8a4f20", 1.5)


def full_ship(pen: Pen) -> None:
    ship(pen)
    for x in (29, 43, 57, 71):
        pen.disc(x, 82, 3.6, GOLD)


def bell(pen: Pen) -> None:
    pen.disc(50, 8, 7, DARK_GOLD)
    pen.disc(50, 89, 9, DARK_GOLD)
    half = [*curve((50, 11), (21, 11), (20, 46)), *curve((20, 46), (19, 68), (7, 80))]
    pen.shape([*half, *mirrored(half)[::-1]], GOLD)
    pen.line([(8, 81), (92, 81)], GOLD, 8)


def podium(pen: Pen) -> None:
    for x, top, colour in ((1, 54, "#d9dee2"), (35, 36, GOLD), (69, 68, "#d99a66")):
        pen.box(x, top, 30, 96 - top, colour, 4)
    pen.shape(star(50, 18, 17), GOLD)


def target(pen: Pen, arrows: int = 1) -> None:
    for radius, colour in ((44, PAPER), (35, BRIGHT_RED), (26, PAPER), (17, BRIGHT_RED), (7, GOLD)):
        pen.disc(50, 54, radius, colour)
    for degrees in (-45, -135, -90)[:arrows]:
        tip, tail = around(50, 54, 3, degrees), around(50, 54, 43, degrees)
        pen.line([tip, tail], INK, 3)
        pen.line([around(*tail, 10, degrees - 40), tail, around(*tail, 10, degrees + 40)], GOLD, 5)


def spider(
    pen: Pen,
    colour: str = PAPER,
    parts: tuple[bool, int, int] = (True, 8, 2),
    all_legs: int = 8,
    ghost: str = "",
) -> None:
    """`parts` are its body, legs and eyes so far. The others are in the ghost's colour."""
    body, legs, eyes = parts
    pen.line([(50, 1), (50, 40)], colour if body else ghost, 1.2)
    for leg in reversed(range(all_legs)):
        drop = leg // 2 / (all_legs // 2 - 1)  # 0 for the top pair, 1 for the bottom
        hip, foot = (38, 48 + 16 * drop), (4 + 16 * drop**2, 40 + 54 * drop)
        points = curve(hip, (17 - 2 * drop, 14 + 52 * drop), foot)
        ink, width = (colour, 4.5) if leg < legs else (ghost, 2)
        pen.line(mirrored(points) if leg % 2 else points, ink, width)
    pen.disc(50, 56, 22, colour if body else ghost)
    if not body:
        pen.disc(50, 56, 20, None)
    for eye, x in enumerate((41.5, 58.5)):
        if eye < eyes:
            pen.disc(x, 52, 7.4, INK)
            pen.disc(x, 52, 6.4, WHITE)
            pen.disc(x + 0.8, 53, 3.6, INK)
        elif body:
            pen.disc(x, 52, 6.4, ghost)
            pen.disc(x, 52, 5.2, colour)
    if body:
        pen.line(
            curve((43, 65), (50, 71 if (legs, eyes) == (all_legs, 2) else 66), (57, 65)), INK, 1.8
        )


def bolt(pen: Pen) -> None:
    pen.shape([(62, 1), (20, 57), (46, 57), (36, 99), (82, 38), (54, 38)], GOLD)


def cliff(pen: Pen) -> None:
    pen.box(40, 78, 58, 18, "#4aa3df", 5)
    pen.shape([(2, 52), (70, 52), (62, 66), (66, 76), (56, 96), (2, 96)], WOOD)
    pen.box(2, 46, 72, 11, LEAF, 4)
    pen.line([(60, 8), (60, 46)], PAPER, 3.5)
    pen.box(15, 5, 45, 29, PAPER, 3)
    pen.text("12", 37, 19.5, 27, INK)


def moon(pen: Pen, fullness: int = 0) -> None:
    """From 0, a crescent, to 2."""
    pen.disc(44, 54, 41, MOONLIGHT)
    for x, y, radius in ((24, 56, 6), (42, 80, 5), (60, 46, 8), (42, 32, 4)):
        pen.disc(x, y, radius, "#efd285")
    if fullness < 2:
        pen.disc(*((66, 42, 37), (100, 32, 52))[fullness], None)
    for x, y, radius in ((88, 12, 8), (93, 84, 5), (10, 10, 5)):
        pen.shape(star(x, y, radius, 4, 0.35), WHITE)


def pig_head(pen: Pen) -> None:
    for ear in ([(15, 40), (13, 5), (44, 22)], [(85, 40), (87, 5), (56, 22)]):
        pen.line([*ear, ear[0]], DEEP_PINK, 5)
        pen.shape(ear, DEEP_PINK)
    pen.oval(50, 56, 46, 41, PINK)
    pen.oval(50, 64, 19, 13, DEEP_PINK)
    for x in (43, 57):
        pen.oval(x, 64, 3.2, 4.2, "#7a3050")


def pig_face(pen: Pen, mood: str = "calm") -> None:
    """Calm, worried, glad or sad. It is apart from the head, which need not be drawn again."""
    for x in (31, 69):
        if mood == "glad":
            pen.line(arc(x, 47, 5.5, 190, 350), INK, 2.6)
        elif mood == "sad":
            pen.line(arc(x, 43, 5.5, 10, 170), INK, 2.6)
        else:
            pen.disc(x, 45, 7.5 if mood == "worried" else 0.1, WHITE)
            pen.disc(x, 45, 4.4, INK)
            pen.disc(x + 1.4, 43.5, 1.3, WHITE)
    if mood in ("worried", "sad"):
        x, y = (82, 36) if mood == "worried" else (26, 58)
        pen.disc(x, y, 3.8, "#4aa3df")
        pen.shape([(x - 3.4, y - 1.7), (x, y - 9), (x + 3.4, y - 1.7)], "#4aa3df")
    bend = {"calm": 89, "glad": 94, "worried": 84, "sad": 78}[mood]
    corners = 87 if mood == "sad" else 83
    pen.line(curve((39, corners), (50, bend), (61, corners)), "#7a3050", 2.4)


def pig(pen: Pen) -> None:
    pig_head(pen)
    pig_face(pen)


def rose(pen: Pen, petals: tuple[int, ...] = (-90, -18, 54, 126, 198)) -> None:
    """With a petal in each of these directions."""
    for degrees in petals:
        pen.disc(*around(50, 50, 29, degrees), 20, "#ff8fa3")
        pen.disc(*around(50, 50, 24, degrees), 13, "#ff7590")
    pen.disc(50, 50, 20, "#d92b4f")
    pen.line([around(50, 50, 1 + n * 0.3, n * 15) for n in range(40)], "#ffd3dc", 2.6)


def hearts(pen: Pen) -> None:
    heart(pen, "#ffd9d2", "", 32, 44, 0.66)
    heart(pen, BRIGHT_RED, "", 66, 58, 0.7)


def box(pen: Pen) -> None:
    pen.box(0, 16, 100, 68, "#c98f4a", 8)
    pen.box(6, 22, 88, 56, DARK_WOOD, 4)
    for x, number in ((10, "1"), (66, "3")):
        pen.box(x, 27, 24, 40, "#f3dcab", 4)
        pen.text(number, x + 12, 47, 25, INK)
    pen.box(38, 58, 24, 15, "#8c5a28", 4)


def card(pen: Pen) -> None:
    pen.box(12, 3, 76, 94, PAPER, 8)
    for y in (21, 40, 59, 78):
        pen.line([(24, y), (52, y)], "#9a978c", 5)
        pen.line([(62, y), (67, y + 5), (77, y - 6)], "#1c7549", 4.5)


class Look(NamedTuple):
    colour: str = FELT
    emblem: Callable[[Pen], None] | None = None  # with none, it is the dice in the game's listing


LOOKS = {
    "twenty-one": Look(),
    "seven-eleven": Look("#3a4a58"),
    "odd-even": Look("#3b4090", signs),
    "ship-dice": Look("#135486", full_ship),
    "bunco": Look("#82286c", bell),
    "balut": Look("#5c3d8f", podium),
    "cee-lo": Look("#125c66", target),
    "spider": Look("#3a3046", spider),
    "zilch": Look("#86341f", bolt),
    "over-12": Look("#4d551a", cliff),
    "midnight": Look("#19235a", moon),
    "pig": Look("#762c4b", pig),
    "petals": Look("#265c22", rose),
    "mexico": Look("#7f3f08", hearts),
    "shut-the-box": Look("#4c301b", box),
    "yahtzee": Look("#8f242c", card),
}


def look_of(key: str) -> Look:
    return LOOKS.get(key, Look())
