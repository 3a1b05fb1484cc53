"""Double-click this to play, or run `python3 play.pyw`. `--test` runs the tests.

The first run installs what the game needs into a private folder. This file must parse under any
Python, however old, and work with no other file beside it, so that it can say what is wrong.
There is no `#!` line, because that makes some Windows launchers open the Store instead of Python.
"""

import os
import sys

HERE = os.path.dirname(os.path.realpath(__file__))
TOO_OLD = (
    "Dice Games needs Python 3.10 or later, and this is Python %d.%d. "
    "Install a newer one from python.org, then start the game again."
)
PACKAGE_MISSING = (
    "The rest of Dice Games is not beside play.pyw, which works only in the game's own folder. "
    "If that is still a zip file, unpack all of it (on Windows: right-click it, Extract All), "
    "and start play.pyw in the new folder."
)
DAMAGED = (
    "Dice Games cannot start, as one of its files is missing or damaged. Download it again, and "
    "unpack all of it. Your saved games and winners are kept elsewhere, and are safe.\n\n(%s: %s)"
)


def fail(message):
    # type: (str) -> int
    """Show the error and return 1. Avoids `message_box`, which may be missing or too new to run."""
    if sys.stderr is not None:
        sys.stderr.write(message + "\n")
        if sys.argv[1:] or (sys.stderr.isatty() and sys.platform != "win32"):
            return 1
    try:
        if sys.platform == "win32":
            import ctypes

            user32 = ctypes.windll.user32
            show = user32.MessageBoxW if sys.version_info[0] > 2 else user32.MessageBoxA
            show(0, message, "Dice Games", 0x10)
        else:
            import tkinter.messagebox

            tkinter.Tk().withdraw()
            tkinter.messagebox.showerror("Dice Games", message)
    except Exception:  # no display
        pass
    return 1


def play():
    # type: () -> int
    if sys.version_info < (3, 10):
        return fail(TOO_OLD % sys.version_info[:2])
    if not os.path.isdir(os.path.join(HERE, "dicegame")):
        return fail(PACKAGE_MISSING)
    sys.path.insert(0, HERE)
    try:
        from dicegame.launcher.start import start

        return start(sys.argv[1:])
    except Exception as error:
        return fail(DAMAGED % (type(error).__name__, error))


sys.exit(play())
