"""From a place to its screen. Each is imported only when wanted, so the menu opens at once."""

from typing import Any

from . import places
from .activity import Activity, Host


def screen_at(place: places.Place, app: Host) -> Activity[Any]:
    match place:
        case places.ToSetup(setup, first_to):
            from .setup import Setup

            return Setup(app, setup, first_to)
        case places.ToAssignment(code):
            from .setup import assignment_setup

            return assignment_setup(app, code)
        case places.ToNewGame(setup):
            from .table import new_game

            return new_game(app, setup)
        case places.ToTable(save):
            from .table import Table

            return Table(app, save)
        case places.ToLastGame():
            from .table import last_game

            return last_game(app)
        case places.ToReplay(path):
            from .replay import replay_of_file

            return replay_of_file(app, path)
        case places.ToLesson(match, altered, decision):
            from .replay import Replay

            return Replay(app, match, altered, decision)
        case places.ToUnfinished():
            from .resume import Resume

            return Resume(app)
        case places.ToSavedGame(path):
            from .table import saved_game

            return saved_game(app, path)
        case places.ToRules(match):
            from .rules import Rules

            return Rules(app, match)
        case places.ToReview(match, altered):
            from .review import ReviewScreen

            return ReviewScreen(app, match, altered)
        case places.ToTeachers():
            from ...grading.screens.teachers import Teachers

            return Teachers(app)
        case places.ToAssign():
            from ...grading.screens.assign import Assign

            return Assign(app)
        case places.ToGrading():
            from ...grading.screens.grade import Grading

            return Grading(app)
        case places.ToLab(bench):
            from ...lab.screens import BENCHES

            if bench not in app.lab_benches:
                app.lab_benches[bench] = BENCHES[bench](app)
            return app.lab_benches[bench]
        case places.ToTournament():
            from ...lab.screens.tournament import TournamentBench

            return TournamentBench(app)
        case places.ToWinners():
            from .winners import WinnersScreen

            return WinnersScreen(app)
        case places.ToKeyboard():
            from .keyboard import Keyboard

            return Keyboard(app, place)
        case places.ToMessage():
            from .message import Message

            return Message(app, place)
