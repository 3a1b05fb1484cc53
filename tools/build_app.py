"""Builds the standalone app in dist/, for the system that it is run on. It needs only Python."""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from dicegame.launcher.environment import find, packages_in, python_in, requirements  # noqa: E402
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
    f"--add-data={ROOT / 'dicegame' / 'kit' / '*.py'}{os.pathsep}dicegame/kit",
    # These are imported by name, which PyInstaller cannot see.
    "--hidden-import=PIL._tkinter_finder",
    *(
        f"--hidden-import=dicegame.{file.parts[-3]}.games.{file.stem}"
        for file in sorted(ROOT.glob("dicegame/*/games/[!_]*.py"))
    ),
]


def main() -> int:
    wanted = requirements("dependencies", "app")
    try:
        folder = find(wanted) or install(wanted, in_window=False)
    except SetupFailed as failure:
        print(failure, file=sys.stderr)
        return 1
    # A Linux program has no icon of its own.
    icon = [] if sys.platform == "linux" else [f"--icon={ROOT / 'assets' / 'icon.png'}"]
    graphics = Path(packages_in(folder), "graphics")  # the kit hands on a copy of its source
    extras = [*icon, f"--add-data={graphics / '__init__.py'}{os.pathsep}graphics"]
    script = str(ROOT / "dicegame" / "__main__.py")
    status = subprocess.call([python_in(folder), "-m", "PyInstaller", *OPTIONS, *extras, script])
    if status == 0:
        print(f"The app is in {ROOT / 'dist'}")
    return status


if __name__ == "__main__":
    sys.exit(main())
