"""Where the details of an unexpected error go, since no user should be shown them."""

import platform
import time
import traceback

from .. import __version__
from .folders import data_folder


def log_error(error: BaseException) -> str:
    """Write the error down. Returns what to tell the user."""
    path = data_folder() / "errors.log"
    heading = f"{time.ctime()}: dicegame {__version__}, Python {platform.python_version()}"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            print(heading, platform.platform(), file=log)
            traceback.print_exception(error, file=log)
    except OSError:
        return f"The error was {type(error).__name__}. It could not be written to {path}."
    return f"Any game in progress can be resumed. The details are in {path}"
