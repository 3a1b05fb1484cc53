"""Opening the game in a file, whether that is a record or a picture."""

from pathlib import Path

from ..model.errors import Refused
from .files import errors_naming
from .records import PICTURE_MARKS, Opened, read_limited, read_record


def read_game(path: Path) -> Opened:
    with errors_naming(path):
        if path.is_dir():
            raise Refused("it is a folder, not a file")
        with path.open("rb") as file:
            data = read_limited(file)
        if not data.startswith(PICTURE_MARKS):
            return Opened(read_record(data))
        from .screenshots import game_in, open_picture  # here, as Pillow is slow to load

        return game_in(open_picture(data))
