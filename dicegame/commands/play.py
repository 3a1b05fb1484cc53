"""The commands that play: in the window if there can be one, else in the console."""

from __future__ import annotations

import sys
from pathlib import Path

from ..classic import main
from ..controller.console.app import ConsoleApp
from ..controller.console.terminal import cut_short
from ..message_box import has_console
from ..model.errors import Refused
from ..model.game_setup import GameSetup
from ..no_window import NoWindow
from ..storage.saves import Save, last_unfinished, open_save, play_on
from ..storage.unfinished import unfinished_games
from ..view.text import unfinished_text
from . import window
from .files import read_unaltered


def open_table(start: GameSetup | Save, text: bool = False, faces: Path | None = None) -> int:
    if not text:
        try:
            return window.run_window(start, faces)
        except NoWindow as reason:
            if not has_console():
                raise Refused(f"Dice Games cannot start, as {reason}") from None
            print(f"Playing in the console, as {reason}.\n")
    if sys.stdin is None:
        raise Refused("there is no console to play in")
    if not isinstance(start, GameSetup):
        start.match.ensure_dice()
    return ConsoleApp().run(start)


def open_lab() -> int:
    try:
        return window.run_window(GameSetup(), first_screen=window.open_lab)
    except NoWindow as reason:
        raise Refused(f"{reason}; `dicegame lab --help` lists what works without one") from None


def resume(file: Path | None, number: int | None, text: bool, faces: Path | None) -> int:
    if file is not None:
        return open_table(play_on(read_unaltered(file)), text, faces)
    games = unfinished_games()
    if number is not None:
        if not 1 <= number <= len(games):
            raise Refused(
                f"there is no unfinished game {number} (`dicegame resume --list` shows them)"
            )
        return open_table(open_save(games[number - 1].path), text, faces)
    save, problems = last_unfinished()
    for problem in problems:
        print(f"dicegame: passed over {problem}", file=sys.stderr)
    if len(games) > 1:
        print("The latest of these goes on. For another, use `dicegame resume --number N`.")
        list_unfinished()
        print()
    return open_table(save, text, faces)


def list_unfinished() -> int:
    print(unfinished_text(unfinished_games()))
    return 0


def classic() -> int:
    try:
        main()
    except (EOFError, KeyboardInterrupt):
        return cut_short()
    return 0
