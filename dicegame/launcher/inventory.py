"""The list of an environment's files, by which a damaged one is known."""

import marshal
import os
import shutil
import zlib
from contextlib import suppress

from .environment import packages_in

INVENTORY = "inventory"
# The game imports nothing from these folders.
UNUSED = ("__pycache__", "tests", "pip", "setuptools", "pkg_resources", "include", "f2py")
UNUSED_ENDINGS = (".dist-info", ".pyi", ".exe", ".txt", ".md")

Files = dict[str, tuple[int, int]]  # the size and the checksum of each, by its path


def _checksum(path: str) -> int:
    with open(path, "rb") as file:
        return zlib.crc32(file.read())


def take_inventory(environment: str) -> None:
    packages, files = packages_in(environment), {}
    for folder, inner, names in os.walk(packages):
        inner[:] = [n for n in inner if n not in UNUSED and not n.endswith(UNUSED_ENDINGS)]
        for path in (os.path.join(folder, n) for n in names if not n.endswith(UNUSED_ENDINGS)):
            files[path.removeprefix(packages)] = os.path.getsize(path), _checksum(path)
    with open(os.path.join(environment, INVENTORY), "wb") as file:
        file.write(marshal.dumps(files))


def is_whole(environment: str, thorough: bool = False) -> bool:
    """By the files' sizes, which is quick enough for every start, or by their contents too."""
    try:
        with open(os.path.join(environment, INVENTORY), "rb") as file:
            files: Files = marshal.loads(file.read())
        packages = packages_in(environment)
        return all(
            os.stat(packages + path).st_size == size
            and (not thorough or _checksum(packages + path) == checksum)
            for path, (size, checksum) in files.items()
        )
    except (OSError, ValueError, EOFError, TypeError, AttributeError):
        return False


def look_for_damage(environment: str) -> None:
    """After a crash. If there is any, the next start repairs it."""
    if not is_whole(environment, thorough=True):
        with suppress(OSError):
            os.remove(os.path.join(environment, INVENTORY))
    for folder, _, _ in os.walk(environment):  # Python makes these again, so they need no check
        if folder.endswith("__pycache__"):
            shutil.rmtree(folder, ignore_errors=True)
