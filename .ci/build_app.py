"""Builds the standalone app in dist/, for the system that it is run on. It needs only Python."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from dicegame.launcher.environment import find, python_in, requirements  # noqa: E402
from dicegame.launcher.install import SetupFailed, install  # noqa: E402

NAME = "Dice Games"
OPTIONS = [
    f"--name={NAME}",
    "--windowed",
    "--noconfirm",
    "--log-level=WARN",
    f"--distpath={ROOT / 'dist'}",
    f"--workpath={ROOT / 'build'}",
    f"--specpath={ROOT / 'build'}",
    f"--paths={ROOT}",
    f"--add-data={ROOT / 'assets'}{os.pathsep}dicegame/assets",
    "--collect-data=fontpkg_open_sans",
    # These are imported by name, which PyInstaller cannot see.
    "--hidden-import=PIL._tkinter_finder",
    *(
        f"--hidden-import=dicegame.model.games.{game.stem}"
        for game in sorted((ROOT / "dicegame" / "model" / "games").glob("[!_]*.py"))
    ),
]


def main() -> int:
    wanted = requirements("dependencies", "app")
    try:
        python = python_in(find(wanted) or install(wanted, in_window=False))
    except SetupFailed as failure:
        print(failure, file=sys.stderr)
        return 1
    # A Linux program has no icon of its own.
    icon = [] if sys.platform == "linux" else [f"--icon={ROOT / 'assets' / 'icon.png'}"]
    script = str(ROOT / "dicegame" / "__main__.py")
    status = subprocess.call([python, "-m", "PyInstaller", *OPTIONS, *icon, script])
    if status == 0:
        print(f"The app is in {ROOT / 'dist'}")
    return status


if __name__ == "__main__":
    sys.exit(main())
