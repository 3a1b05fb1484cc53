"""A student's window, painted with no display."""

import io
import math
import time

import pytest
from PIL import Image, ImageChops

from dicegame.checking.colours import WINDOW_GREY, tk_colour
from dicegame.checking.report import Frame, Item
from dicegame.checking.screenshots import MAX_HEIGHT, MAX_WIDTH, paint

RED, BLUE, BLACK = (255, 0, 0), (0, 0, 255), (0, 0, 0)
KINDS = ("rectangle", "oval", "line", "polygon", "text", "image", "entry", "arc")


def painted(*items, pictures=None, click=None):
    return paint(Frame(400, 200, "", [Item(*item) for item in items]), pictures or {}, click)


def inked(picture):
    return ImageChops.difference(picture, Image.new("RGB", picture.size, WINDOW_GREY)).getbbox()


def text(words, font=("helvetica", 12, "normal"), **options):
    return "text", [200, 100], {"text": words, "font": font, "fill": "black", **options}


@pytest.mark.parametrize(
    ("name", "colour"),
    [
        ("light blue", (173, 216, 230)),
        ("SteelBlue3", (79, 148, 205)),
        ("gray40", (102, 102, 102)),
        ("GREEN", (0, 128, 0)),
        ("green2", (0, 238, 0)),
        ("navy blue", (0, 0, 128)),
        ("#f80", (255, 136, 0)),
        ("#12aB56", (18, 171, 86)),
        ("#ffff00008080", (255, 0, 128)),
    ],
)
def test_colours_are_near_tks(name, colour):
    assert math.dist(tk_colour(name), colour) < 20


@pytest.mark.parametrize(
    "name", ["", "rde", "gray101", "black2", "red5", "#12", "#ggg", "rgb(1,2,3)", " red"]
)
def test_a_colour_that_tk_refuses_is_none(name):
    assert tk_colour(name) is None


def test_shapes_are_painted_in_order_and_an_empty_fill_shows_through():
    picture = painted(
        ("rectangle", [100, 100, 20, 20], {"fill": "red", "outline": "black", "width": "1"}),
        ("oval", [60, 60, 140, 140], {"fill": "blue", "outline": ""}),
        ("rectangle", [10, 10, 150, 150], {"fill": "", "outline": "black", "width": 4}),
    )
    places = (30, 30), (90, 90), (20, 50), (8, 50), (7, 50), (15, 15)
    assert list(map(picture.getpixel, places)) == [
        RED,
        BLUE,
        BLACK,
        BLACK,
        WINDOW_GREY,
        WINDOW_GREY,
    ]


def test_an_arrow_has_its_head_at_the_right_end():
    picture = painted(("line", [50, 100, 300, 100], {"fill": "red", "arrow": "last"}))
    assert (picture.getpixel((291, 102)), picture.getpixel((59, 102))) == (RED, WINDOW_GREY)


@pytest.mark.parametrize(
    ("font", "in_tk"), [(("helvetica", 12, "normal"), 265), (("courier", 12, "normal"), 390)]
)
def test_text_is_centred_and_about_as_wide_as_in_tk(font, in_tk):
    left, top, right, bottom = inked(painted(text("Player Bob total roll 18, Pass or Roll?", font)))
    assert right - left == pytest.approx(in_tk, rel=0.05)
    assert math.dist(((left + right) / 2, (top + bottom) / 2), (200, 100)) < 4


def test_lines_of_text_are_justified():
    def first_line(justify):
        return inked(painted(text("Zoë\nhas three passes", justify=justify)).crop((0, 0, 400, 100)))

    assert first_line("left")[0] + 30 < first_line("center")[0] < first_line("right")[0] - 30


def test_an_entry_stands_above_what_was_drawn_later():
    entry = "entry", [200, 100], {"text": "", "width": 10, "bg": "blue", "fg": "black"}
    assert (
        painted(entry, ("rectangle", [0, 0, 400, 200], {"fill": "red"})).getpixel((200, 100))
        == BLUE
    )


def test_a_picture_is_centred_and_a_damaged_one_is_a_crossed_box():
    Image.new("RGB", (40, 20), RED).save(gif := io.BytesIO(), "GIF")
    item = "image", [200, 100], {"file": "4.gif"}
    assert inked(painted(item, pictures={"4.gif": gif.getvalue()})) == (180, 90, 220, 110)
    assert painted(item, pictures={"4.gif": gif.getvalue()[:20]}) == painted(item) != painted()


def test_a_click_is_marked():
    left, top, right, bottom = inked(painted(click=(120, 80)))
    assert math.dist(((left + right) / 2, (top + bottom) / 2), (120, 80)) < 2


@pytest.mark.parametrize("number", [0, -5, 1e9, -1e300, math.inf, math.nan])
def test_absurd_numbers_cost_little(number):
    options = {
        "width": number,
        "font": ["x", number, "bold italic"],
        "fill": "red",
        "arrow": "both",
    }
    options |= {"text": ("W\x1b\ud800" * 3000 + "\n") * 50, "outline": "blue"}
    places = [], [5], [5, 5], [number, 3, 40, -number], [5, 5, 5, 5, number, number]
    items = [Item(kind, points, options) for kind in KINDS for points in places]
    started = time.process_time()
    picture = paint(Frame(number, number, "no such colour", items), {}, (number, number))
    assert picture.width <= MAX_WIDTH and picture.height <= MAX_HEIGHT
    assert time.process_time() - started < 3
