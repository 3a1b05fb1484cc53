"""The private environment: what it should hold, and where it is. This runs at every start."""

import os
import sys
import zlib
from contextlib import suppress

CHECKOUT = os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))
READY = "ready"  # written last, so an interrupted set-up is never taken for a finished one
LACKING = "lacking"  # the optional requirements that could not be installed, if any


def _listed(*lists: str) -> dict[str, bool]:
    """Each requirement, and whether it is optional. Python 3.10 has no TOML reader."""
    with open(os.path.join(CHECKOUT, "pyproject.toml"), encoding="utf-8") as file:
        text = file.read()
    blocks = [text.split(f"\n{name} = [\n")[1].split("\n]")[0] for name in lists]
    lines = [line.strip() for block in blocks for line in block.splitlines()]
    return {line.split('"')[1]: line.endswith("# optional") for line in lines if line[:1] == '"'}


def requirements(*lists: str) -> list[str]:
    """Those lists of pyproject.toml, joined."""
    return list(_listed(*lists))


def optional_requirements() -> list[str]:
    return [name for name, is_optional in _listed("dependencies").items() if is_optional]


def prefix(wanted: list[str]) -> str:
    """The start of an environment's name. Another Python, or other needs, give another."""
    identity = ascii([sys.base_prefix, sys.version, wanted]).encode()
    return f"{zlib.crc32(identity):08x}-"


def homes() -> list[str]:
    """Beside the game or, if that folder is read-only, among the user's own files."""
    if sys.platform == "win32":
        cache = os.environ.get("LOCALAPPDATA") or os.path.expanduser("~")
    elif sys.platform == "darwin":
        cache = os.path.expanduser("~/Library/Caches")
    else:
        cache = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    own = os.environ.get("DICEGAME_HOME") or os.path.join(cache, "dicegame")
    return [os.path.join(CHECKOUT, ".private-env"), os.path.abspath(os.path.join(own, "env"))]


def finished(start_of_name: str = "") -> list[str]:
    """The environments whose set-up ran to its end, the newest first."""
    dated = []
    for home in homes():
        with suppress(OSError):
            for name in os.listdir(home):
                if name.startswith(start_of_name):
                    with suppress(OSError):
                        folder = os.path.join(home, name)
                        dated.append((os.path.getmtime(os.path.join(folder, READY)), folder))
    return [folder for _, folder in sorted(dated, reverse=True)]


def find(wanted: list[str]) -> str | None:
    return next(iter(finished(prefix(wanted))), None)


def stand_in() -> str | None:
    """An environment that this Python made for another version of the game."""
    major, minor = sys.version_info[:2]
    for folder in finished():
        with suppress(OSError), open(os.path.join(folder, "pyvenv.cfg"), "rb") as file:
            made_by = file.read().decode(errors="replace")
            if f"home = {sys.base_prefix}" in made_by and f"version = {major}.{minor}." in made_by:
                return folder
    return None


def python_in(folder: str) -> str:
    return os.path.join(folder, r"Scripts\python.exe" if sys.platform == "win32" else "bin/python")


def packages_in(folder: str) -> str:
    if sys.platform == "win32":
        return os.path.join(folder, "Lib", "site-packages")
    lib = os.path.join(folder, "lib")
    return os.path.join(lib, max(n for n in os.listdir(lib) if n.startswith("py")), "site-packages")
