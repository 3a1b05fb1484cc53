"""No text is clipped, crowded or faint, on any screen."""

import pytest

from dicegame.coach.review import review
from dicegame.controller.window.at_table import coaching
from dicegame.games.bunco.emblem import bell
from dicegame.model.assignment import Assignment
from dicegame.presenters.lookup import presenter_for
from dicegame.storage.winners import Winners
from dicegame.view import theme
from dicegame.view.layout import WIDTH, Sheet, sheet_for
from dicegame.view.paint.pieces import Viewport
from dicegame.view.screens.chart import round_scale
from dicegame.view.screens.page import Page
from dicegame.view.screens.review import draw_review
from dicegame.view.screens.table import draw_table
from dicegame.view.screens.table_view import TableView
from dicegame.view.shapes import Code, Label, Rect, Strip
from dicegame.view.window.events import Resized

from ..support.games import KEYS, VARIANTS, assigned_game, label, new, play_out
from ..support.sweeps import SAMPLED_SIZES
from .layout import cut_short, faults

LONG_NAMES = [
    "Wolfeschlegelsteinhausenbergerdorff",
    "María de los Ángeles Fernández de la Cruz",
    "W" * 200,
    "Wolfeschlegelsteinhausenbergerdorff",
]


def table(view, sheet=None):
    page = Page(sheet)
    draw_table(page, view)
    return page.screen()


def texts(screen):
    return [shape.text for shape in screen.shapes if isinstance(shape, Label)]


def test_the_checker_finds_each_kind_of_fault():
    page = Page()
    page.text("One on top", 10, 100, 20)
    page.text("of another", 20, 104, 20)
    page.text("Off the edge", WIDTH - 90, 200, 20)
    page.text("Faint", 10, 300, 20, theme.FELT)
    page.text("Hidden", 10, 400, 20)
    page.box(Rect(0, 390, 30, 30), theme.GOLD)
    found = " ".join(faults(page.screen()))
    assert all(word in found for word in ("overlaps", "runs off", "hard to read", "covered"))
    page = Page()
    page.figure(Rect(100, 100, 200, 200), bell)
    page.text("Pale", 180, 200, 20)
    assert "hard to read on #ffc93c" in " ".join(faults(page.screen()))


@pytest.mark.parametrize(("key", "options", "players"), SAMPLED_SIZES, ids=label)
def test_the_table_with_long_names(coach, key, options, players):
    match = play_out(new(key, LONG_NAMES[:players], seed=players, options=options), players)
    last = len(match.steps)
    for moves in sorted({0, 1, 2, last // 3, last // 2, last - 1} & set(range(last))):
        earlier = match.as_of(moves)
        advice = coach.advise(earlier)
        hinted = table(
            TableView(
                earlier,
                presenter_for(match.listing).picks_of(advice.best or ""),
                coaching(earlier, advice),
            )
        )
        for screen in (
            hinted,
            table(TableView(earlier)),
            table(TableView(earlier, history_page=0)),
        ):
            assert faults(screen) + cut_short(screen) == []
    result = table(TableView(match, result_line="Games won so far: 1 to Ann, 0 to Bob"))
    assert faults(result) + cut_short(result) == []
    assert faults(table(TableView(match.as_of(1), replay_of=last))) == []
    reviewed = review(coach, match)
    for figures in (False, True):
        draw_review(page := Page(), match, reviewed, figures=figures)
        assert faults(page.screen()) + cut_short(page.screen()) == []


SHAPES = [(1024, 768), (1920, 1080), (2560, 1080), (600, 1000)]


def lowest_and_rightmost(screen):
    rects = [region.rect for region in screen.regions]
    return max(rect.bottom for rect in rects), max(rect.right for rect in rects)


@pytest.mark.parametrize("size", SHAPES)
def test_the_table_follows_the_shape_of_the_window(coach, size):
    sheet = sheet_for(*size)
    assert sheet != Sheet()
    for key in KEYS:
        match = play_out(new(key, LONG_NAMES[: 2 if key == "twenty-one" else 4]))
        for view in (TableView(match.as_of(0), thinking=0.5), TableView(match)):
            screen = table(view, sheet)
            assert faults(screen, sheet) == []
            lowest, rightmost = lowest_and_rightmost(screen)
            # A Yahtzee result has its gold button above the place of the buttons for moves.
            assert lowest == sheet.body.bottom + 8 or (key == "yahtzee" and view.match.over)
            assert rightmost == sheet.body.right


@pytest.mark.parametrize("size", SHAPES)
def test_the_other_screens_follow_it_too(driver, size):
    driver.window.view = Viewport(*size)
    driver.send(Resized())
    driver.settle()
    sheet = driver.window.view.sheet
    for action in (
        "teachers",
        "assign",
        "back",
        "back",
        "winners",
        "back",
        "game:balut",
        "start",
        "rules",
        "back",
    ):
        driver.click(action)
        assert faults(driver.screen, sheet) == []
        assert lowest_and_rightmost(driver.screen)[1] == sheet.body.right
    driver.play_out()
    driver.click("review")
    driver.wait_for("Costliest")
    assert faults(driver.screen, sheet) == []


@pytest.mark.parametrize("size", [(1120, 640), *SHAPES])
def test_a_yahtzees_stamp_has_room(size):
    sheet = sheet_for(*size)
    screen = table(TableView(new("yahtzee", 4, dice=[6] * 5, moves=["roll"])), sheet)
    assert faults(screen, sheet) == []


def test_a_four_way_tie_names_everyone():
    match = new("over-12", LONG_NAMES, dice=[6] * 8, moves=["roll"] * 8)
    screen = table(TableView(match))
    assert faults(screen) + cut_short(screen) == []
    assert texts(screen).count("Winner") == 4


def test_the_footer_holds_all_that_a_grader_needs():
    levels = ["computer:expert", "computer:medium", "computer:medium", "computer:easy"]
    match = play_out(new("mexico", levels, 99999, [1, 1, 1], options={"ranking": "traditional"}))
    match.hints, match.undos = 12, 10
    (footer,) = (text for text in texts(table(TableView(match))) if "Seed" in text)
    for fact in (
        "Seed 99999",
        "Scripted",
        "2-1 is best",
        "expert",
        "easy",
        "12 hints and 10 undos used",
    ):
        assert fact in footer


def test_the_longest_seed_leaves_room_for_the_rest_of_the_footer():
    match = play_out(new("balut", seed=10**100 - 2))
    match.assignment = Assignment(match.listing, match.options, match.dice_source.seed)
    (footer,) = (text for text in texts(table(TableView(match))) if "Seed" in text)
    assert "Seed 99999999…99999998" in footer and footer.endswith("No hints or undo used")


def test_the_longest_game_of_twenty_one_shows_every_round():
    match = new("twenty-one", dice=[1] * 41, moves=["pass"] * 6 + ["roll"] * 41)
    match.assignment = Assignment(match.listing, match.options)
    screen = table(TableView(match))
    assert faults(screen) == []
    assert sum(isinstance(shape, Strip) for shape in screen.shapes) == 47
    assert {"24", "Bob wins!"} <= set(texts(screen))


@pytest.mark.parametrize("key", ["spider", "petals"])
def test_a_history_too_long_for_one_page_shows_every_throw_on_some_page(driver, key):
    driver.sit(new(key, dice=[5] * 3000, moves=["roll"] * 300))
    driver.click("toggle")
    throws = 0
    while True:
        assert faults(driver.screen) + cut_short(driver.screen) == []
        panel = [s for s in driver.screen.shapes if isinstance(s, Strip) and s.rect.x > 780]
        throws += len(panel)
        if "earlier" not in driver.actions:
            break
        driver.click("earlier")
    assert throws == 300


@pytest.mark.parametrize("key", KEYS)
def test_set_up_and_rules(driver, key):
    driver.click(f"game:{key}")
    counts = [action for action in driver.actions if action.startswith("count")]
    rules = [action for action in driver.actions if action.startswith("rule")]
    for action in [*counts, *rules, "kind:1:expert", "start", "rules"]:
        driver.click(action)
        assert faults(driver.screen) + cut_short(driver.screen) == []


def test_the_other_screens(driver):
    for number, (key, options) in enumerate(VARIANTS * 2):
        names = [f"{number}{name}"[:200] for name in LONG_NAMES[: 2 if key == "twenty-one" else 4]]
        Winners(print).enter(play_out(new(key, names, number, options=options)))
    for action in ("teachers", "back", "winners", "older", "clear"):
        driver.click(action)
        assert faults(driver.screen) == []


@pytest.mark.parametrize(
    ("values", "ends"), [((33, 268.2), (0, 320)), ((-3.5, 9), (-4, 12)), ((8.1, 8.1), (8, 12))]
)
def test_a_charts_scale_has_round_steps(values, ends):
    assert round_scale(*values)[:2] == ends


@pytest.mark.parametrize("key", KEYS)
def test_a_result_that_is_not_ready_says_why_and_keeps_every_fact(key):
    for number in (0, 3):
        match = assigned_game(key, number)
        match.played_on, match.hints, match.undos = True, 12, 10
        screen = table(TableView(match))
        assert faults(screen) + cut_short(screen) == []
        assert "played on from a copy." in " ".join(texts(screen))
        assert any(text.endswith("10 undos used") for text in texts(screen))
        assert sum(isinstance(shape, Code) for shape in screen.shapes) == 1
