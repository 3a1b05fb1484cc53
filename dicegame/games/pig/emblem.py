"""The drawing on Pig's tile in the menu."""

from ...view.art.curves import arc, curve
from ...view.paint.pen import Pen
from ...view.theme import INK, WHITE

PINK, DEEP_PINK = "#ffb6c8", "#ef8aa6"


def pig_head(pen: Pen) -> None:
    for ear in ([(15, 40), (13, 5), (44, 22)], [(85, 40), (87, 5), (56, 22)]):
        pen.line([*ear, ear[0]], DEEP_PINK, 5)
        pen.shape(ear, DEEP_PINK)
    pen.oval(50, 56, 46, 41, PINK)
    pen.oval(50, 64, 19, 13, DEEP_PINK)
    for x in (43, 57):
        pen.oval(x, 64, 3.2, 4.2, "#7a3050")


def pig_face(pen: Pen, mood: str = "calm") -> None:
    """Draws a calm, worried, glad or sad face separately, so the head need not be redrawn."""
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


EMBLEM = pig
