"""Where files live: the platform's user folders, or all under DICEGAME_HOME."""

import os
import time
from contextlib import suppress
from pathlib import Path

from .files import can_write

APP = "dicegame"
CLOCK_SLACK = 120  # seconds by which a file server's clock may be ahead of ours


def _folder(inside_home: str, platform_folder: str) -> Path:
    if home := os.environ.get("DICEGAME_HOME"):
        return Path(home, inside_home).expanduser().absolute()
    from platformdirs import PlatformDirs

    return Path(getattr(PlatformDirs(APP, appauthor=False), platform_folder))


def data_folder() -> Path:
    return _folder("", "user_data_dir")


def saves_folder() -> Path:
    return data_folder() / "saves"


def class_games_folder() -> Path:
    return data_folder() / "together"


def cache_folder() -> Path:
    return _folder("cache", "user_cache_dir")


def screenshots_folder() -> Path:
    folder = _folder("screenshots", "user_pictures_dir")
    return folder if os.environ.get("DICEGAME_HOME") else folder / "Dice Games"


def saved_games(folder: Path | None = None) -> list[Path]:
    """Returns the files of games in progress, newest first.

    A file dated in the future was written with a wrong clock, and goes last.
    """
    dated, latest = [], time.time_ns() + CLOCK_SLACK * 10**9
    with suppress(OSError):
        for path in (folder or saves_folder()).glob("*.json"):
            with suppress(OSError):  # another process may have just deleted the file
                written = path.stat().st_mtime_ns
                dated.append((written <= latest, written, path))
    return [path for *_, path in sorted(dated, reverse=True)]


def folder_beside(source: Path, what: str) -> Path:
    """Returns an output folder beside `source`, or in the data folder if that is not writable."""
    parent = source.parent if can_write(source.parent) else data_folder()
    return parent / f"{source.name if source.is_dir() else source.stem} - {what}"
