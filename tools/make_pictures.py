"""Remakes every picture in docs/pictures/ from the product: `python -m tools.make_pictures`.

The grade sheet's picture needs Chromium.
"""

import os
import random
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from PIL import Image

from dicegame.coach.coach import Coach
from dicegame.coach.computer import computer_move
from dicegame.coach.review import review
from dicegame.commands.window import MENU_LINKS
from dicegame.controller.window.at_table import coaching
from dicegame.grading.batch import Settings, grade
from dicegame.grading.reading import Watcher
from dicegame.grading.screens.assign_view import draw_assign
from dicegame.grading.screens.grade import report_on
from dicegame.grading.screens.grade_view import GradingForm, draw_grading
from dicegame.grading.teachers_work import PAGE
from dicegame.model.assignment import Assignment
from dicegame.model.catalogue import CATALOGUE, find_game
from dicegame.model.dice_source import DiceSource
from dicegame.model.match import Match
from dicegame.model.players import Player
from dicegame.presenters.hand_in import describe_assignment, task_for
from dicegame.presenters.lookup import presenter_for
from dicegame.storage.cache import DiskCache
from dicegame.storage.screenshots import encode
from dicegame.view.paint.faces import Faces
from dicegame.view.paint.picture import paint
from dicegame.view.screens.menu import draw_menu
from dicegame.view.screens.page import AnyPage, Page
from dicegame.view.screens.review import draw_review
from dicegame.view.screens.table import draw_table
from dicegame.view.screens.table_view import TableView
from dicegame.view.snapshot import table_picture
from tests.support import cameras
from tests.support.driver import Driver

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"
ASSIGNMENT = Assignment(find_game("twenty-one"), {}, unaided=True)
COACH = Coach(DiskCache())


def played(key: str, names: str, seed: int, moves: int = 1000, **options: int) -> Match:
    """Returns a game between human players, with moves chosen by the Easy computer."""
    players = [Player(name, "easy") for name in names.split()]
    model = Match(find_game(key), players, DiceSource(seed), options)
    match = Match(model.listing, [Player(name) for name in model.names], DiceSource(seed), options)
    while not model.over and len(model.steps) < moves:
        match.play(model.play(computer_move(COACH, model)).move)
    return match


def save(name: str, draw: Callable[[AnyPage], None], match: Match | None = None) -> None:
    page: AnyPage = Page()
    draw(page)
    (FOLDER / f"{name}.png").write_bytes(encode(paint(page.screen(), Faces()), match))


def save_table(name: str, match: Match, hint: bool = False) -> None:
    view = TableView(match)
    if hint:
        match.count_hint()
        advice = COACH.advise(match)
        view = TableView(
            match, presenter_for(match.listing).picks_of(advice.best or ""), coaching(match, advice)
        )
    save(name, lambda page: draw_table(page, view), match)


def save_every_game() -> None:
    """Saves a small mid-game picture of each game, for docs/games.md."""
    (FOLDER / "games").mkdir(exist_ok=True)
    for listing in CATALOGUE:
        names = "Ann Bob" if listing.game.seats[-1] < 3 else "Ann Bob Cy"
        whole = played(listing.key, names, 3, **({"target": 50} if listing.key == "pig" else {}))
        in_mid_turn = [n for n, step in enumerate(whole.steps) if step.before.turn.begun]
        moves = in_mid_turn[len(in_mid_turn) // 2] if in_mid_turn else len(whole.steps) * 3 // 4
        picture = table_picture(whole.as_of(moves)).reduce(2)
        picture.quantize(128, dither=Image.Dither.NONE).save(
            FOLDER / "games" / f"{listing.key}.png"
        )


def assigned(names: str, seed: int, moves: int = 1000) -> Match:
    match = played(ASSIGNMENT.listing.key, names, seed, moves)
    match.assignment, match.unaided, match.dice_source.drawn = ASSIGNMENT, True, True
    match.id, match.played_at = f"{seed:016x}", datetime(2026, 10, 5, 10, 14).astimezone()
    return match


def grade_a_class(scratch: Path) -> None:
    """Grades a sample Canvas download, and saves a picture of the grading screen."""
    (source := scratch / "Week 3").mkdir()
    rng, pair, copied = random.Random(1), assigned("Ann Bob", 1207), assigned("Cy Di", 5310)
    unfinished = assigned("Fay Gus", 8122, moves=7)
    files = {
        "ashann_1_51_game.png": encode(table_picture(pair), pair),
        "birchbob_LATE_2_52_IMG_0042.jpg": cameras.photo(pair, rng),
        "colecy_3_53_work.docx": cameras.docx(copied, rng),
        "daledi_4_54_work.pdf": cameras.pdf(copied, rng),
        "elmeve_5_55_Screenshot.png": cameras.system_screenshot(copied, rng),
        "fernfay_6_56_game.png": encode(table_picture(unfinished), unfinished),
    }
    for name, data in files.items():
        (source / name).write_bytes(data)
    names = [
        "Ash, Ann",
        "Birch, Bob",
        "Cole, Cy",
        "Dale, Di",
        "Elm, Eve",
        "Fern, Fay",
        "Gorse, Gus",
    ]
    rows = [f'"{name}",{number},7B,' for number, name in enumerate(names, start=1)]
    (roster := scratch / "book.csv").write_text(
        "\n".join(["Student,ID,Section,Week 3 (501)", *rows])
    )
    outcome = grade(source, scratch, Settings(task_for(ASSIGNMENT), roster), Watcher())
    means = "  ·  ".join(describe_assignment(ASSIGNMENT))
    form = GradingForm(source, ASSIGNMENT.code, means, roster=roster, column="Week 3 (501)")
    form.roster_holds = f"A Canvas gradebook of {len(names)} students"
    save(
        "grading",
        lambda page: draw_grading(page, form, None, report_on(outcome, Path("Week 3 - grades"))),
    )


def save_grade_sheet(chromium: str, scratch: Path) -> None:
    grade_a_class(scratch)
    quiet = ["--no-first-run", "--disable-background-networking", "--disable-component-update"]
    as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    shot = scratch / "page.png"
    view = ["--headless", "--hide-scrollbars", "--window-size=1300,1040", f"--screenshot={shot}"]
    page = [f"--user-data-dir={scratch / 'profile'}", (scratch / PAGE).as_uri()]
    subprocess.run([chromium, *quiet, *as_root, *view, *page], check=True, capture_output=True)
    with Image.open(shot) as picture:
        picture.crop((0, 0, 1300, 900)).save(FOLDER / "grade-sheet.png")


def save_lab() -> None:
    """Saves the lab's pictures by driving the window's controller, with no display."""
    driver = Driver()
    driver.app.settings = driver.app.settings._replace(motion=False)
    driver.click("lab", "press:Strategies", *["press:yours +1"] * 10, "press:against -1")
    driver.type("type:Seed", "4821")
    driver.click("press:10,000")
    driver.wait_for("of 10,000 games")
    save("lab", driver.app.activity.draw)
    driver.click("press:Best play")
    driver.wait_for("Your chance to win")
    save("best-play", driver.app.activity.draw)


def save_keyboard() -> None:
    driver = Driver()
    driver.click("game:pig", "keys:Player 1's name", *(f"letter:{letter}" for letter in "Ann"))
    save("keyboard", driver.app.activity.draw)


def main() -> None:
    save("menu", lambda page: draw_menu(page, list(MENU_LINKS), resume=""))
    save_table("twenty-one", played("twenty-one", "Ann Bob", 25, moves=12))
    save_table("hint", played("pig", "Ann Bob", 25, moves=22, target=100), hint=True)
    save_every_game()
    save_lab()
    save_keyboard()
    finished = played("midnight", "Ann Bob Cy", 7)
    save_table("result", assigned("Ann Bob", 25))
    save("assign", lambda page: draw_assign(page, ASSIGNMENT, None, ""))
    save("review", lambda page: draw_review(page, finished, review(COACH, finished)))
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        sys.exit("grade-sheet.png was not remade: Chromium is not on the PATH.")
    with tempfile.TemporaryDirectory() as scratch:
        save_grade_sheet(chromium, Path(scratch))


if __name__ == "__main__":
    main()
