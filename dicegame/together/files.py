"""The files of Play together: unfinished games, and the sheet of scores."""

import hashlib
import json
from collections.abc import Callable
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
from .game import ClassGame, Plan, read_rounds

FORMAT = 1
DAMAGED = "this saved game is damaged"


def save_path(plan: Plan) -> Path:
    """A class has one unfinished game of each kind, whoever is absent."""
    whose = json.dumps(plan.title or plan.names).encode()
    name = f"{plan.listing.key}-{hashlib.sha256(whose).hexdigest()[:16]}.json"
    return class_games_folder() / name


def save_game(game: ClassGame) -> None:
    plan = game.plan
    fields = {
        "format": FORMAT,
        "game": plan.listing.key,
        "title": plan.title,
        "names": plan.names,
        "rounds": plan.rounds,
        "seed": plan.seed,
        "dice": plan.dice,
        "played": [{"dice": each.dice, "sat_after": each.sat_after} for each in game.rounds],
    }
    with errors_naming(path := save_path(plan)):
        write_atomically(path, json.dumps(fields).encode())


def delete_save(plan: Plan) -> None:
    with errors_naming(path := save_path(plan)):
        path.unlink(missing_ok=True)


def load_game(path: Path) -> ClassGame:
    with errors_naming(path), path.open("rb") as file:
        try:
            return _replayed(parse_json(read_limited(file)))
        except (KeyError, TypeError, ValueError, IndexError):
            raise Refused(DAMAGED) from None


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
    )
    game = ClassGame(plan)
    for number, stored in enumerate(fields["played"]):
        if number:
            game.next_round()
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
        rows.append([name, str(total), *(str(each.points(student)) for each in rounds)])
    with errors_naming(folder := screenshots_folder()):
        return write_new(folder, f"together-{date.today()}", ".csv", as_csv(rows, quote_all=False))
