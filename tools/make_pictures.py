"""Remakes every picture in docs/pictures/ from the product: `python -m tools.make_pictures`."""

import os
import random
import tempfile
from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

from PIL import Image

from dicegame.coach.coach import Coach
from dicegame.coach.computer import computer_move
from dicegame.coach.review import review
from dicegame.commands.window import MENU_LINKS
from dicegame.controller.window.at_table import coaching
from dicegame.model.assignment import Assignment
from dicegame.model.catalogue import CATALOGUE, find_game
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
from tests.checking.slips import PROGRAMS
from tests.support import cameras, desk, school
from tests.support.driver import Driver, hurry
from tests.together import playing

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"
ASSIGNMENT = Assignment(find_game("twenty-one"), {}, unaided=True)
UPRIGHT = 4  # a seed for which the simulated photo is the right way up
TOGETHER_SEED = 39  # its third round lasts at least four rolls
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


def mark_a_class(scratch: Path) -> None:
    """Saves the class book's pictures, from a made-up class."""
    driver, rng, names = Driver(), random.Random(1), school.NAMES
    columns = {"Week 1 (501)": 10, "Week 2 (502)": 20, "Week 3 (503)": 10}
    desk.start_class(driver, scratch, school.gradebook(names, columns))

    def set_week(key: str, day: int) -> Callable[..., Match]:
        desk.set_assignment(driver, school.code_for(key), date=f"{day} Oct 2026")
        return partial(
            school.played, code=school.code_for(key), when=datetime(2026, 10, day, 10, 14)
        )

    def download(play: Callable[..., Match], senders: list[str]) -> dict[str, bytes]:
        return {
            school.canvas_name(name, late=name == "Bob Birch"): cameras.jpeg(play(name), rng)
            for name in senders
        }

    desk.add(driver, scratch / "1.zip", download(set_week("twenty-one", 5), names[:4] + names[5:]))
    driver.click("back", "cell:1:5", "reply:1", "export", "write")
    driver.wait_for("The files are written")
    driver.click("back", "back")
    play = set_week("pig", 12)
    files = download(play, names[:2] + names[3:5] + names[8:])
    copied = cameras.jpeg(play("Gus"), rng)
    files |= {school.canvas_name(name): copied for name in ("Gus Gorse", "Hal Holly")}
    files[school.canvas_name("Cy Cole")] = cameras.jpeg(play("Cy", most=1), rng)
    desk.add(
        driver,
        scratch / "2.zip",
        files
        | {
            "IMG_0412.jpg": cameras.saved_as(
                cameras.photograph(play("Fifi"), random.Random(UPRIGHT)), "JPEG"
            )
        },
    )
    driver.click("desk")
    save("desk", driver.app.activity.draw)
    driver.click("back", "assign", "game:midnight")
    driver.type("date", "19 Oct 2026")
    save("assign", driver.app.activity.draw)
    driver.click("save", "select:2")
    save("class-book", driver.app.activity.draw)


def save_lab() -> None:
    """Saves the lab's pictures by driving the window's controller, with no display."""
    driver = Driver()
    driver.app.settings = driver.app.settings._replace(motion=False)
    driver.click("lab", "press:Strategies", *["press:against +1"] * 5)
    driver.type("type:Seed", "4821")
    for guess in (10, 25, 40):
        driver.click(*["press:yours +1"] * 15 * (guess > 10), "press:10,000")
        driver.wait_for(f"Hold at {guess} won")
    save("lab", driver.app.activity.draw)
    driver.click("press:Best play", "press:answer")
    driver.wait_for("Your chance to win")
    save("best-play", driver.app.activity.draw)
    driver.click("press:Build")
    for clicks in (["usual +1"] * 12, ["behind +1"] * 6 + ["ahead -1"] * 4, ["dash -1"] * 25):
        driver.click(*(f"press:{name}" for name in [*clicks, "Try it"]))
        driver.wait_until(lambda: not driver.app.activity.is_busy)
    save("build", driver.app.activity.draw)
    driver.click("press:Lessons", "press:Lesson 1")
    driver.press(*["Return"] * 3)
    driver.click("press:answer")
    save("lesson", driver.app.activity.draw)


def save_together() -> None:
    """Saves a class's third round, and its lesson. Each student sits at a total of their own."""
    driver, rng = Driver(), random.Random(1)
    game = playing.at_table(driver, names=school.NAMES, title="CS 115", seed=TOGETHER_SEED)
    stops = [rng.randint(4, 26) for _ in game.names]
    while (len(game.rounds), len(game.round.dice)) != (3, 4):
        driver.press("Return" if game.round.is_over else "r")
        if game.round.dice and not game.round.turn.over:
            game.seat(n for n, stop in enumerate(stops) if game.round.stake >= stop)
    save("together", driver.app.activity.draw)
    playing.play(game, stops)
    driver.press("Return", "Return", "Return")
    save("together-lesson", driver.app.activity.draw)


def save_keyboard() -> None:
    driver = Driver()
    driver.click("game:pig", "keys:Player 1's name", *(f"letter:{letter}" for letter in "Ann"))
    save("keyboard", driver.app.activity.draw)


def save_check(scratch: Path) -> None:
    """Saves "Check my program", for a Phase II program in which player 2 plays on after a loss."""
    source = (PROGRAMS / "phase2_sheet.py").read_text(encoding="utf-8")
    (file := scratch / "phase2.py").write_text(source.replace("if total1 < 21:", "if total2 < 21:"))
    driver = Driver()
    driver.window.chosen_path = str(file)
    driver.click("program", "choose", "select:trial Player 1 reaches exactly 21")
    save("check", driver.app.activity.draw)


def save_program_desk(scratch: Path) -> None:
    driver, names = Driver(), school.NAMES[:6]
    desk.start_class(driver, scratch, school.gradebook(names, {"Twenty-One (504)": 190}))
    desk.set_programs(driver)
    files: dict[str, bytes] = {}
    for number, name in enumerate(names):
        own = school.both_phases(name, number) | {"design2.py": school.DESIGN}
        slip = {"phase2.py": school.slipped("phase2_sheet", name)} if number == 0 else {}
        files |= school.sent_to_canvas(name, own | slip)
    desk.add_programs(driver, scratch / "programs.zip", files)
    driver.click("back", "desk")
    desk.type_at_desk(driver, "design", "18")
    driver.press("Return")
    driver.wait_for("it went wrong here")
    save("program-desk", driver.app.activity.draw)


def main() -> None:
    save("menu", lambda page: draw_menu(page, list(MENU_LINKS), resume=""))
    save_table("twenty-one", played("twenty-one", "Ann Bob", 25, moves=12))
    save_table("hint", played("pig", "Ann Bob", 25, moves=22, target=100), hint=True)
    save_every_game()
    save_lab()
    save_keyboard()
    finished = played("midnight", "Ann Bob Cy", 7)
    save_table("result", assigned("Ann Bob", 25))
    save("review", lambda page: draw_review(page, finished, review(COACH, finished)))
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["DICEGAME_HOME"] = scratch
        hurry(setattr)
        mark_a_class(Path(scratch))
        save_check(Path(scratch))
        save_together()
        os.environ["DICEGAME_HOME"] = str(Path(scratch, "another teacher"))
        save_program_desk(Path(scratch))


if __name__ == "__main__":
    main()
