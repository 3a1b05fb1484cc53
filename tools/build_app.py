"""Builds the standalone app in dist/, for the system that it is run on. It needs only Python.

PyInstaller leaves out what it cannot find and still succeeds, so the built app is then tested.
"""

import os
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from threading import Thread

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))

from dicegame.checking.child import STANDARD_MODULES  # noqa: E402
from dicegame.launcher.environment import find, packages_in, python_in, requirements  # noqa: E402
from dicegame.launcher.install import SetupFailed, install  # noqa: E402
from dicegame.optional import PACKAGES  # noqa: E402
from tools.check_installed import failures_of  # noqa: E402

NAME = "Dice Games"
ASSETS, DIST = ROOT / "assets", ROOT / "dist"
OPTIONS = [
    f"--name={NAME}",
    "--windowed",
    "--noconfirm",
    "--log-level=WARN",
    f"--distpath={DIST}",
    f"--workpath={ROOT / 'build'}",
    f"--specpath={ROOT / 'build'}",
    f"--paths={ROOT}",
    f"--add-data={ASSETS}{os.pathsep}dicegame/assets",
    "--collect-data=fontpkg_open_sans",
    f"--add-data={ROOT / 'dicegame' / 'kit' / '*.py'}{os.pathsep}dicegame/kit",
    "--collect-all=chardet",
    *(
        f"--add-data={folder}{os.pathsep}{folder.relative_to(ROOT).as_posix()}"
        for folder in sorted(ROOT.glob("dicegame/*/templates"))
    ),
    # These are imported by name, which PyInstaller cannot see.
    "--hidden-import=PIL._tkinter_finder",
    *(f"--hidden-import={module}" for module in (*PACKAGES, *STANDARD_MODULES)),
    *(
        f"--hidden-import=dicegame.games.{file.parent.name}.{file.stem}"
        for file in sorted(ROOT.glob("dicegame/games/*/[!_]*.py"))
    ),
]


def run_through_pipes(command: list[str]) -> int:
    """Under Wine 8, Python cannot start if it inherits a stream that is a file."""
    pipe = subprocess.PIPE
    process = subprocess.Popen(
        command, bufsize=0, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT
    )
    assert process.stdin and process.stdout
    process.stdin.close()
    # On a thread, as Wine's desktop may inherit the pipe and hold it open after the command ends.
    copying = Thread(target=copy_lines, args=[process.stdout], daemon=True)
    copying.start()
    process.wait()
    copying.join(2)
    return process.returncode


def copy_lines(lines: Iterable[bytes]) -> None:
    for line in lines:
        sys.stderr.buffer.write(line)
        sys.stderr.flush()


def built_paths() -> tuple[Path, Path]:
    """Returns the paths of the app's executable and its data folder."""
    if sys.platform == "darwin":
        contents = DIST / f"{NAME}.app" / "Contents"
        return contents / "MacOS" / NAME, contents / "Resources"
    suffix = ".exe" if sys.platform == "win32" else ""
    return DIST / NAME / f"{NAME}{suffix}", DIST / NAME / "_internal"


def missing_assets(data: Path) -> list[str]:
    """Returns the asset files missing from the app. No command would reveal a missing sound."""
    names = [file.relative_to(ASSETS) for file in sorted(ASSETS.rglob("*")) if file.is_file()]
    return [f"assets/{n.as_posix()}" for n in names if not (data / "dicegame/assets" / n).is_file()]


def main() -> int:
    wanted = requirements("dependencies", "app")
    try:
        folder = find(wanted) or install(wanted, in_window=False)
    except SetupFailed as failure:
        print(failure, file=sys.stderr)
        return 1
    # A Linux program has no icon of its own.
    icon = [] if sys.platform == "linux" else [f"--icon={ASSETS / 'icon.png'}"]
    graphics = Path(packages_in(folder), "graphics")  # `dicegame kit` copies its source
    extras = [*icon, f"--add-data={graphics / '__init__.py'}{os.pathsep}graphics"]
    if sys.platform == "win32":
        # Each package looks for its libraries in its own folder. PyInstaller would keep just one
        # copy of any that two of them share.
        for libraries in graphics.parent.glob("*.libs"):
            extras.append(f"--add-binary={libraries / '*.dll'}{os.pathsep}{libraries.name}")
    script = str(ROOT / "dicegame" / "__main__.py")
    if run_through_pipes([python_in(folder), "-m", "PyInstaller", *OPTIONS, *extras, script]):
        print("PyInstaller could not build the app.", file=sys.stderr)
        return 1
    program, data = built_paths()
    if failures := [*failures_of(program), *missing_assets(data)]:
        print(
            f"The app in {DIST} is not whole, so do not hand it out. It fails on:", file=sys.stderr
        )
        print(*(f"  {part}" for part in failures), sep="\n", file=sys.stderr)
        return 1
    print(f"The app is in {DIST}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
