"""The files of Play together: unfinished games, and the sheet of scores."""

import json
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Any

from ..model.catalogue import find_game
from ..model.errors import Refused
from ..model.words import printable
from ..storage.csv_files import as_csv
from ..storage.files import errors_naming, write_atomically, write_new
from ..storage.folders import class_games_folder, saved_games, screenshots_folder
from ..storage.record_format import checked_dice, parse_json
from ..storage.records import read_limited
from .game import NOT_YET_HERE, STANDING, ClassGame, Plan, class_games, file_name, read_rounds

FORMAT = 1
FINISHED = "finished"  # a folder
DAMAGED = "this saved game is damaged"


def save_path(game: ClassGame) -> Path:
    return class_games_folder() / game.file_name


def result_path(game: ClassGame) -> Path:
    return class_games_folder() / FINISHED / game.file_name


def last_result_of(plan: Plan) -> Path | None:
    """Returns the file of the latest game, of either kind, that this class has finished."""
    names = {file_name(plan._replace(listing=listing)) for listing in class_games()}
    return next((p for p in saved_games(class_games_folder() / FINISHED) if p.name in names), None)


def lists_played() -> dict[str, tuple[str, ...]]:
    """Returns the latest names of each class or file that has finished a game, by its title."""
    lists: dict[str, tuple[str, ...]] = {}
    for path in saved_games(class_games_folder() / FINISHED):
        with suppress(Refused):  # its names can still be taken from their file
            if (plan := load_game(path).plan).title:
                lists.setdefault(plan.title, plan.everyone)
    return lists


def save_game(game: ClassGame, path: Path | None = None) -> None:
    plan = game.plan
    fields = {
        "format": FORMAT,
        "game": plan.listing.key,
        "title": plan.title,
        "names": plan.names,
        "absent": plan.absent,
        "register": plan.register,
        "rounds": plan.rounds,
        "seed": plan.seed,
        "dice": plan.dice,
        "played": [{"dice": each.dice, "sat_after": each.sat_after} for each in game.rounds],
    }
    with errors_naming(path := path or save_path(game)):
        write_atomically(path, json.dumps(fields).encode())


def delete_save(game: ClassGame) -> None:
    with errors_naming(path := save_path(game)):
        path.unlink(missing_ok=True)


def load_game(path: Path) -> ClassGame:
    with errors_naming(path), path.open("rb") as file:
        try:
            game = _replayed(parse_json(read_limited(file)))
        except (KeyError, TypeError, ValueError, IndexError):
            raise Refused(DAMAGED) from None
    game.file_name = path.name
    return game


def _replayed(fields: Any) -> ClassGame:
    """Plays the stored game again, so that a file can hold nothing that the rules forbid."""
    if fields["format"] > FORMAT:
        raise Refused("it was saved by a newer Dice Games")
    plan = Plan(
        find_game(str(fields["game"])),
        tuple(map(str, fields["names"])),
        printable(fields["title"]),
        read_rounds(str(fields["rounds"])),
        int(fields["seed"]),
        checked_dice(list(fields["dice"])),
        tuple(map(printable, fields["absent"])),
        tuple(map(str, fields.get("register", ()))),
    )
    game = ClassGame(plan)
    for number, stored in enumerate(fields["played"]):
        if number:
            game.next_round()
        late = (NOT_YET_HERE if n == NOT_YET_HERE else STANDING for n in stored["sat_after"])
        game.rounds[-1] = game.round._replace(sat_after=tuple(late))
        if len(game.round.sat_after) != (len(game.names) or 1):
            raise Refused(DAMAGED)
        for throws in range(1, len(stored["dice"]) + 1):
            game.roll()
            for student, sat_after in enumerate(stored["sat_after"]):
                if sat_after == throws:
                    game.tap(student)
        if stored != {"dice": list(game.round.dice), "sat_after": list(game.round.sat_after)}:
            raise Refused(DAMAGED)
    return game


def unfinished_class_games(warn: Callable[[str], object]) -> list[ClassGame]:
    """Returns the saved games that can be read, newest first."""
    games = []
    for path in saved_games(class_games_folder()):
        try:
            games.append(load_game(path))
        except Refused as refusal:
            warn(f"Passed over {refusal}")
    return games


def write_scores(game: ClassGame) -> Path:
    """Writes `together-DATE.csv` in the screenshots folder, and never replaces an earlier one."""
    rounds = game.finished_rounds
    rows = [["student", "total", *(f"round {n + 1}" for n in range(len(rounds)))]]
    for student, (name, total) in enumerate(zip(game.names, game.totals(), strict=True)):
        cells = (str(each.points(student)) if student in each.present else "" for each in rounds)
        rows.append([name, str(total), *cells])
    with errors_naming(folder := screenshots_folder()):
        return write_new(folder, f"together-{date.today()}", ".csv", as_csv(rows, quote_all=False))
