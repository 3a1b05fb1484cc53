"""Opening a file or folder with the system's default program."""

import os
import subprocess
import sys
from pathlib import Path

from ..model.errors import Refused


def reveal(path: Path) -> None:
    try:
        if sys.platform == "win32":
            os.startfile(path)
        else:
            opener = "open" if sys.platform == "darwin" else "xdg-open"
            quiet = subprocess.DEVNULL
            subprocess.Popen([opener, path], stdin=quiet, stdout=quiet, stderr=quiet)
    except OSError:
        raise Refused(f"This computer has no program to open {path}") from None
