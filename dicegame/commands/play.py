"""The commands that play: in the window if there can be one, else in the console."""

from __future__ import annotations

import signal
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from ..controller.window.places import ToLab, ToNewGame, ToSetup, ToTable
from ..message_box import has_console
from ..model.errors import Refused
from ..model.game_setup import GameSetup
from ..view.window.opening import NoWindow, open_window

if TYPE_CHECKING:
    from ..storage.saves import Save


def open_table(start: GameSetup | Save, text: bool = False, faces: Path | None = None) -> int:
    if not text:
        try:
            return _in_window(start, faces)
        except NoWindow as reason:
            if not has_console():
                raise Refused(f"Dice Games cannot start, as {reason}") from None
            print(f"Playing in the console, as {reason}.\n")
    if sys.stdin is None:
        raise Refused("there is no console to play in")
    from ..controller.console.app import ConsoleApp

    if not isinstance(start, GameSetup):
        start.match.ensure_dice()
    return ConsoleApp().run(start)


def open_lab() -> int:
    try:
        return _in_window(GameSetup(), None, ToLab())
    except NoWindow as reason:
        raise Refused(f"{reason}; `dicegame lab --help` lists what works without one") from None


def _in_window(
    start: GameSetup | Save, faces_folder: Path | None, place: ToLab | None = None
) -> int:
    from ..controller.window.app import App
    from ..storage.cache import DiskCache
    from ..view.paint.faces import Faces
    from ..view.window.first_screen import FirstScreen

    faces = Faces(faces_folder)
    is_usual_menu = isinstance(start, GameSetup) and not (start.listing or faces_folder or place)
    window = open_window(faces, FirstScreen(DiskCache()) if is_usual_menu else None)
    app = App(window, faces, start if isinstance(start, GameSetup) else GameSetup())
    app.after_drawing(window.after_first_screen)
    app.expect([app.activity.draw])  # its parts, in case it is first shown as one picture
    if faces.complaint:
        print(faces.complaint, file=sys.stderr)
    if place:
        app.go(place)
    elif not isinstance(start, GameSetup):
        app.go(ToTable(start))
    elif start.listing and start.players:
        app.go(ToNewGame(start))
    elif start.listing:
        app.go(ToSetup(start))
    # Tk would swallow a KeyboardInterrupt, so the signal only asks the loop to end.
    signal.signal(signal.SIGINT, lambda *_: setattr(app, "quitting", True))
    app.run()
    return 0


def resume(file: Path | None, number: int | None, text: bool, faces: Path | None) -> int:
    from ..storage.saves import last_unfinished, open_save, play_on
    from ..storage.unfinished import unfinished_games
    from .files import read_unaltered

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
    from ..storage.unfinished import unfinished_games
    from ..view.text import unfinished_text

    print(unfinished_text(unfinished_games()))
    return 0


def classic() -> int:
    from ..classic import main
    from ..controller.console.terminal import cut_short

    try:
        main()
    except (EOFError, KeyboardInterrupt):
        return cut_short()
    return 0
