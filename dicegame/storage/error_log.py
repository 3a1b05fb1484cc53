"""Logging unexpected errors to a file, so that users never see a traceback."""

import platform
import time
import traceback

from .. import __version__
from .folders import data_folder
from .mistakes import mistake_in_games_folder

LOGGED: list[str] = []  # the type names of the errors logged in this run
ADVICE = "Close Dice Games and start it again. Any game in progress can be resumed."
DAMAGED = (
    "A part of Dice Games is missing or damaged. Close it and start it again, so that it can "
    "repair itself; if that does not help, download or install it again."
)


def log_error(error: BaseException) -> str:
    """Append the error to errors.log. Returns the message for the user."""
    LOGGED.append(type(error).__name__)
    heading = f"{time.ctime()}: dicegame {__version__}, Python {platform.python_version()}"
    advice = DAMAGED if isinstance(error, ImportError | SyntaxError) else ADVICE
    if mistake := mistake_in_games_folder(error):
        advice = f"{mistake} {DAMAGED}" if isinstance(error, ImportError) else mistake
    try:
        path = data_folder() / "errors.log"
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            print(heading, platform.platform(), file=log)
            traceback.print_exception(error, file=log)
    except Exception:  # platformdirs, which finds the folder, may itself be broken
        return f"{advice} The error was {LOGGED[-1]}, and its details could not be written down."
    return f"{advice} The details are in {path}"
