"""Remakes every picture in docs/pictures/ from the product: `python -m tools.make_pictures`.

The grade sheet's picture needs Chromium.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from PIL import Image

from dicegame.coach.coach import Coach
from dicegame.coach.computer import computer_move
from dicegame.coach.review import review
from dicegame.grading.batch import grade
from dicegame.grading.checks import Task
from dicegame.model.catalogue import find_game
from dicegame.model.dice_source import DiceSource
from dicegame.model.match import Match
from dicegame.model.players import Player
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

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"
COACH = Coach(DiskCache())


def played(key: str, names: str, seed: int, moves: int = 1000) -> Match:
    """A game between people who happen to play as the Easy computer does."""
    players = [Player(name, "easy") for name in names.split()]
    model = Match(find_game(key), players, DiceSource(seed))
    match = Match(model.listing, [Player(name) for name in model.names], DiceSource(seed))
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
        view = TableView(match, presenter_for(match.listing).picks_of(advice.best or ""), advice)
    save(name, lambda page: draw_table(page, view), match)


def save_grade_sheet(chromium: str, scratch: Path) -> None:
    (hand_in := scratch / "Week 3").mkdir()
    games = {
        "ann-bob": played("twenty-one", "Ann Bob", 25),
        "cy-di": played("twenty-one", "Cy Di", 52),
        "eve-fay": played("twenty-one", "Eve Fay", 25, moves=7),
    }
    for name, match in games.items():
        (hand_in / f"{name}.png").write_bytes(encode(table_picture(match), match))
    grade(hand_in, scratch, Task(find_game("twenty-one"), 25), COACH, lambda done: None)
    quiet = ["--no-first-run", "--disable-background-networking", "--disable-component-update"]
    as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    shot = scratch / "page.png"
    view = ["--headless", "--hide-scrollbars", "--window-size=1200,960", f"--screenshot={shot}"]
    page = [f"--user-data-dir={scratch / 'profile'}", (scratch / "index.html").as_uri()]
    subprocess.run([chromium, *quiet, *as_root, *view, *page], check=True, capture_output=True)
    with Image.open(shot) as picture:
        picture.crop((0, 0, 1200, 820)).save(FOLDER / "grade-sheet.png")


def main() -> None:
    save("menu", lambda page: draw_menu(page, can_resume=False))
    save_table("twenty-one", played("twenty-one", "Ann Bob", 25, moves=16))
    save_table("yahtzee-hint", played("yahtzee", "Ann Bob Cy Di", 25, moves=85), hint=True)
    finished = played("midnight", "Ann Bob Cy", 7)
    save_table("result", finished)
    save("review", lambda page: draw_review(page, "Midnight", review(COACH, finished), 1))
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        sys.exit("grade-sheet.png was not remade: Chromium is not on the PATH.")
    with tempfile.TemporaryDirectory() as scratch:
        save_grade_sheet(chromium, Path(scratch))


if __name__ == "__main__":
    main()
