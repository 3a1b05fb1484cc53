"""The sizes and checksums of an environment's files, used to detect damage."""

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

Files = dict[str, tuple[int, int]]  # path -> (size, checksum)


def _checksum(path: str) -> int:
    with open(path, "rb") as file:
        return zlib.crc32(file.read())


def take_inventory(environment: str) -> None:
    packages, files = packages_in(environment), {}
    for folder, dirs, names in os.walk(packages):
        dirs[:] = [n for n in dirs if n not in UNUSED and not n.endswith(UNUSED_ENDINGS)]
        for path in (os.path.join(folder, n) for n in names if not n.endswith(UNUSED_ENDINGS)):
            files[path.removeprefix(packages)] = os.path.getsize(path), _checksum(path)
    with open(os.path.join(environment, INVENTORY), "wb") as file:
        file.write(marshal.dumps(files))


def is_intact(environment: str, thorough: bool = False) -> bool:
    """Whether file sizes match the inventory. `thorough` also compares checksums, which is slow."""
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
    """Run after a crash. Deletes the inventory if a file is damaged, so the next start repairs."""
    if not is_intact(environment, thorough=True):
        with suppress(OSError):
            os.remove(os.path.join(environment, INVENTORY))
    for folder, _, _ in os.walk(environment):  # bytecode has no checksums; Python rebuilds it
        if folder.endswith("__pycache__"):
            shutil.rmtree(folder, ignore_errors=True)
