"""Finding the private virtual environment and its requirements. Runs at every start."""

import os
import sys
import zlib
from contextlib import suppress

CHECKOUT = os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))
READY = "ready"  # marker file, written last, so that an interrupted set-up is never used
LACKING = "lacking"  # a file that lists the optional requirements that failed to install


def _read_requirements(*lists: str) -> dict[str, bool]:
    """Returns {requirement: is optional}. Parsed by hand, as Python 3.10 has no TOML reader."""
    with open(os.path.join(CHECKOUT, "pyproject.toml"), encoding="utf-8") as file:
        text = file.read()
    blocks = [text.split(f"\n{name} = [\n")[1].split("\n]")[0] for name in lists]
    lines = [line.strip() for block in blocks for line in block.splitlines()]
    return {line.split('"')[1]: line.endswith("# optional") for line in lines if line[:1] == '"'}


def requirements(*lists: str) -> list[str]:
    """Returns the requirements in the named lists of pyproject.toml."""
    return list(_read_requirements(*lists))


def optional_requirements() -> list[str]:
    return [name for name, is_optional in _read_requirements("dependencies").items() if is_optional]


def prefix(wanted: list[str]) -> str:
    """Returns the start of an environment's name: a hash of this Python and the requirements."""
    identity = ascii([sys.base_prefix, sys.version, wanted]).encode()
    return f"{zlib.crc32(identity):08x}-"


def homes() -> list[str]:
    """Returns the folders that may hold environments: beside the game, then the user's cache."""
    if sys.platform == "win32":
        cache = os.environ.get("LOCALAPPDATA") or os.path.expanduser("~")
    elif sys.platform == "darwin":
        cache = os.path.expanduser("~/Library/Caches")
    else:
        cache = os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache")
    own = os.environ.get("DICEGAME_HOME") or os.path.join(cache, "dicegame")
    return [os.path.join(CHECKOUT, ".private-env"), os.path.abspath(os.path.join(own, "env"))]


def finished(name_prefix: str = "") -> list[str]:
    """Returns the fully installed environments, newest first."""
    dated = []
    for home in homes():
        with suppress(OSError):
            for name in os.listdir(home):
                if name.startswith(name_prefix):
                    with suppress(OSError):
                        folder = os.path.join(home, name)
                        dated.append((os.path.getmtime(os.path.join(folder, READY)), folder))
    return [folder for _, folder in sorted(dated, reverse=True)]


def find(wanted: list[str]) -> str | None:
    return next(iter(finished(prefix(wanted))), None)


def find_fallback() -> str | None:
    """Returns an environment that this Python made for another version of the game, or None."""
    major, minor = sys.version_info[:2]
    for folder in finished():
        with suppress(OSError), open(os.path.join(folder, "pyvenv.cfg"), "rb") as file:
            config = file.read().decode(errors="replace")
            if f"home = {sys.base_prefix}" in config and f"version = {major}.{minor}." in config:
                return folder
    return None


def python_in(folder: str) -> str:
    return os.path.join(folder, r"Scripts\python.exe" if sys.platform == "win32" else "bin/python")


def packages_in(folder: str) -> str:
    if sys.platform == "win32":
        return os.path.join(folder, "Lib", "site-packages")
    lib = os.path.join(folder, "lib")
    return os.path.join(lib, max(n for n in os.listdir(lib) if n.startswith("py")), "site-packages")
