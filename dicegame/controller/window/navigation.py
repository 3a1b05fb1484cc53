"""Creating the screen for a `Place`, so that screens need not import each other."""

from typing import Any

from . import places
from .activity import Activity, Host
from .keyboard import Keyboard
from .message import Message
from .replay import Replay, replay_of_file
from .resume import Resume
from .review import ReviewScreen
from .rules import Rules
from .setup import Setup, assignment_setup
from .table import Table, last_game, new_game, saved_game


def screen_at(place: places.Place, app: Host) -> Activity[Any]:
    match place:
        case places.ToSetup(setup, first_to):
            return Setup(app, setup, first_to)
        case places.ToAssignment(code):
            return assignment_setup(app, code)
        case places.ToNewGame(setup):
            return new_game(app, setup)
        case places.ToTable(save):
            return Table(app, save)
        case places.ToLastGame():
            return last_game(app)
        case places.ToUnfinished():
            return Resume(app)
        case places.ToSavedGame(path):
            return saved_game(app, path)
        case places.ToReplay(path):
            return replay_of_file(app, path)
        case places.ToLesson(match, altered, decision):
            return Replay(app, match, altered, decision)
        case places.ToRules(match):
            return Rules(app, match)
        case places.ToReview(match, altered):
            return ReviewScreen(app, match, altered)
        case places.ToKeyboard():
            return Keyboard(app, place)
        case places.ToMessage():
            return Message(app, place)
