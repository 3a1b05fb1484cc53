"""Explaining why no window can open. Uses no third-party package, as the launcher imports it."""

import os
import re
import sys

from .model.errors import Refused


class NoWindow(Refused):
    pass


def why_no_window(error: Exception) -> str:
    if isinstance(error, ImportError):
        return f"this Python has no tkinter, which the window needs: {repair_python('python3-tk')}"
    if re.search("no display name|couldn't connect to display", str(error)):
        return "there is no display to open a window on"
    if "TCL_LIBRARY" in os.environ and not getattr(sys, "frozen", False):
        first = "remove the environment variable TCL_LIBRARY, or "
    else:
        first = ""
    return f"this Python's Tcl/Tk, which draws the window, is broken: {first}{repair_python('tk')}"


def repair_python(debian_package: str) -> str:
    """Returns advice for repairing a missing or broken part of Python on this platform."""
    if getattr(sys, "frozen", False):
        return "copy the whole folder of the app to this computer again"
    if sys.platform == "win32":
        return 'run the installer from python.org again, with "pip" and "tcl/tk and IDLE" ticked'
    if sys.platform == "darwin":
        return "install Python from python.org (with Homebrew, run `brew install python-tk`)"
    return f"on Debian or Ubuntu, run `sudo apt install {debian_package}`"
