"""Opens the window, and lists the screens that its menu links to."""

import signal
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from ..controller.window.activity import Activity, Host, Opener
from ..controller.window.app import App
from ..controller.window.places import ToNewGame, ToSetup, ToTable
from ..controller.window.winners import WinnersScreen
from ..message_box import has_console
from ..model.errors import Refused
from ..model.game_setup import GameSetup
from ..no_window import NoWindow
from ..storage.folders import class_games_folder, saved_games
from ..storage.saves import Save
from ..view.art.marks import class_standing
from ..view.paint.faces import Faces
from ..view.screens.menu import MenuLink
from ..view.window.opening import open_window

# Each feature, and the console, is imported late, so that the menu opens quickly.


def open_checker(app: Host) -> Activity[Any]:
    from ..checking.screens.my_program import MyProgram

    return MyProgram(app)


def open_lab(app: Host) -> Activity[Any]:
    from ..lab.screens import benches

    return benches.open_lab(app)


def open_together(app: Host, class_name: str = "") -> Activity[Any]:
    from ..together.screens import setup

    return setup.open_together(app, class_name)


def count_class_games() -> int:
    return len(saved_games(class_games_folder()))


def open_teachers(app: Host) -> Activity[Any]:
    from ..grading.screens.teachers import Teachers

    return Teachers(app, open_together)


MENU_LINKS: dict[MenuLink, Opener] = {
    MenuLink("Play together", ("a",), class_standing, count_class_games): open_together,
    MenuLink("Check my program", ("c",)): open_checker,
    MenuLink("Lab", ("l",)): open_lab,
    MenuLink("Winners", ("w",)): WinnersScreen,
    MenuLink("For teachers", ("t", "g")): open_teachers,
}


def open_table(start: GameSetup | Save, text: bool = False, faces: Path | None = None) -> int:
    """Plays in the window if one can be opened, and otherwise in the console."""
    if not text:
        try:
            return _run_window(start, faces)
        except NoWindow as reason:
            if not has_console():
                raise Refused(f"Dice Games cannot start, as {reason}") from None
            print(f"Playing in the console, as {reason}.\n")
    if sys.stdin is None:
        raise Refused("there is no console to play in")
    from ..controller.console.app import ConsoleApp

    if isinstance(start, Save):
        start.match.ensure_dice()
    return ConsoleApp().run(start)


def open_menu() -> int:
    return open_table(GameSetup())


def start_in_lab() -> int:
    advice = "`dicegame lab --help` lists what works without one"
    return start_in_window(lambda app: app.show(open_lab(app)), advice)


def start_in_window(begin: Callable[[Host], object], advice: str) -> int:
    """`begin` shows the first screen. `advice` is for a computer that can open no window."""
    try:
        return _run_window(GameSetup(), begin=begin)
    except NoWindow as reason:
        raise Refused(f"{reason}; {advice}") from None


def _run_window(
    start: GameSetup | Save,
    faces_folder: Path | None = None,
    begin: Callable[[Host], object] | None = None,
) -> int:
    """Raises `NoWindow` if the window cannot be opened."""
    faces = Faces(faces_folder)
    setup = start if isinstance(start, GameSetup) else GameSetup()
    app = App(window := open_window(faces), faces, setup, MENU_LINKS)
    app.after_drawing(window.show_icon)
    if faces.complaint:
        print(faces.complaint, file=sys.stderr)
    if begin:
        begin(app)
    elif isinstance(start, Save):
        app.go(ToTable(start))
    elif start.listing:
        app.go(ToNewGame(start) if start.players else ToSetup(start))
    # Tk would swallow a KeyboardInterrupt, so the signal only asks the loop to end.
    signal.signal(signal.SIGINT, lambda *_: app.quit())
    app.run()
    return 0
