"""Opening the window, and telling its menu which other screens there are."""

import signal
import sys
from pathlib import Path
from typing import Any

from ..controller.window.activity import Activity, Host, Opener
from ..controller.window.app import App
from ..controller.window.places import ToNewGame, ToSetup, ToTable
from ..controller.window.winners import WinnersScreen
from ..model.game_setup import GameSetup
from ..storage.saves import Save
from ..view.paint.faces import Faces
from ..view.screens.menu import MenuLink
from ..view.window.opening import open_window

# The lab and grading are imported late, so that the menu opens quickly.


def open_lab(app: Host) -> Activity[Any]:
    from ..lab.screens import benches

    return benches.open_lab(app)


def open_tournament(app: Host) -> Activity[Any]:
    from ..lab.screens.tournament import TournamentBench

    return TournamentBench(app)


def open_teachers(app: Host) -> Activity[Any]:
    from ..grading.screens.teachers import Teachers

    return Teachers(app, open_tournament)


MENU_LINKS: dict[MenuLink, Opener] = {
    MenuLink("Lab", ("l",)): open_lab,
    MenuLink("Winners", ("w",)): WinnersScreen,
    MenuLink("For teachers", ("t", "g")): open_teachers,
}


def run_window(
    start: GameSetup | Save, faces_folder: Path | None = None, first_screen: Opener | None = None
) -> int:
    """Raises `NoWindow` if there can be no window."""
    faces = Faces(faces_folder)
    setup = start if isinstance(start, GameSetup) else GameSetup()
    app = App(window := open_window(faces), faces, setup, MENU_LINKS)
    app.after_drawing(window.show_icon)
    if faces.complaint:
        print(faces.complaint, file=sys.stderr)
    if first_screen:
        app.show(first_screen(app))
    elif isinstance(start, Save):
        app.go(ToTable(start))
    elif start.listing:
        app.go(ToNewGame(start) if start.players else ToSetup(start))
    # Tk would swallow a KeyboardInterrupt, so the signal only asks the loop to end.
    signal.signal(signal.SIGINT, lambda *_: app.quit())
    app.run()
    return 0
