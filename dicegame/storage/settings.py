"""The settings file. If the file is missing or damaged, the defaults are used."""

import json
import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from ..model.catalogue import Listing
from ..model.errors import Refused
from ..model.game import Options
from ..model.series import LENGTHS
from ..model.settings import Settings
from .files import errors_naming, write_atomically
from .folders import data_folder

FORMAT = 1


def _path() -> Path:
    return data_folder() / "settings.json"


def _stored() -> dict[str, object]:
    try:
        stored = json.loads(_path().read_bytes())
    except (OSError, ValueError, RecursionError):
        return {}
    return stored if isinstance(stored, dict) else {}


def _stored_text(key: str) -> str:
    text = _stored().get(key)
    return text if isinstance(text, str) else ""


def load_settings() -> Settings:
    stored = _stored().items()
    return Settings(**{k: v for k, v in stored if k in Settings._fields and isinstance(v, bool)})


def save_settings(settings: Settings) -> None:
    _store(settings._asdict())


def load_last_code() -> str:
    """Returns the code of the last assignment set on this computer, or "" if there is none."""
    return _stored_text("assignment")


def save_last_code(code: str) -> None:
    _store({"assignment": code})


def load_last_class() -> str:
    return _stored_text("class")


def save_last_class(name: str) -> None:
    _store({"class": name})


def load_last_program() -> Path | None:
    """Returns the program that was last checked or handed out, if it is still there."""
    path = _stored_text("program")
    return Path(path) if os.path.isfile(path) else None


def save_last_program(path: Path) -> None:
    with suppress(Refused):  # it would only have saved a few clicks
        _store({"program": str(path.absolute())})


def load_last_names() -> tuple[str, tuple[str, ...]]:
    """Returns the title of the class that last played together, and its names."""
    match _stored().get("together"):
        case {"title": str(title), "names": list(names)}:
            return title, tuple(map(str, names))
        case _:
            return "", ()


def save_last_names(title: str, names: Sequence[str]) -> None:
    _store({"together": {"title": title, "names": list(names)}})


def load_last_choices(listing: Listing) -> tuple[Options, int]:
    """Returns the house rules and the number of wins last chosen for this game."""
    choices = _stored_choices().get(listing.key)
    if isinstance(choices, dict) and isinstance(options := choices.get("options"), dict):
        first_to = choices.get("first_to")
        with suppress(Refused):
            return listing.game.read_options(options), next(
                (n for n in LENGTHS if n == first_to), 1
            )
    return listing.game.read_options({}), 1


def save_last_choices(listing: Listing, options: Options, first_to: int) -> None:
    choices = {"options": dict(options), "first_to": first_to}
    _store({"games": {**_stored_choices(), listing.key: choices}})


def _stored_choices() -> dict[str, object]:
    games = _stored().get("games")
    return games if isinstance(games, dict) else {}


def _store(changes: dict[str, object]) -> None:
    """Merge the changes into the file, keeping any keys written by a later version."""
    stored = {"format": FORMAT, **_stored(), **changes}
    with errors_naming(_path()):
        write_atomically(_path(), json.dumps(stored).encode())
