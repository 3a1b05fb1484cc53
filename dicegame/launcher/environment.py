"""The private environment: where it is, and whether it is ready. This runs at every start."""

import os
import sys
import zlib

CHECKOUT = os.path.dirname(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))
READY = "ready"  # written last, so an interrupted set-up is never taken for a finished one


def requirements(*lists: str) -> list[str]:
    """Lists from pyproject.toml, read by hand because Python 3.10 has no TOML reader."""
    with open(os.path.join(CHECKOUT, "pyproject.toml"), encoding="utf-8") as file:
        text = file.read()
    blocks = [text.split(f"\n{name} = [\n")[1].split("\n]")[0] for name in lists]
    lines = [line.strip() for block in blocks for line in block.splitlines()]
    return [line.split('"')[1] for line in lines if line.startswith('"')]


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


def find(wanted: list[str]) -> str | None:
    for home in homes():
        for name in os.listdir(home) if os.path.isdir(home) and os.access(home, os.R_OK) else []:
            folder = os.path.join(home, name)
            if name.startswith(prefix(wanted)) and os.path.exists(os.path.join(folder, READY)):
                return folder
    return None


def python_in(folder: str) -> str:
    return os.path.join(folder, r"Scripts\python.exe" if sys.platform == "win32" else "bin/python")


def packages_in(folder: str) -> str:
    if sys.platform == "win32":
        return os.path.join(folder, "Lib", "site-packages")
    lib = os.path.join(folder, "lib")
    return os.path.join(lib, max(n for n in os.listdir(lib) if n.startswith("py")), "site-packages")
