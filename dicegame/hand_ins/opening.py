"""Opens the game in a record, a picture, a document or an archive."""

import io
from pathlib import Path

from ..model.errors import Refused
from ..storage.files import errors_naming
from ..storage.records import NO_CODE, Opened, read_limited, read_record
from .evidence import look_in
from .file_kinds import HEAD, Kind, kind_of
from .walking import is_archive, walk


def read_game(path: Path) -> Opened:
    with errors_naming(path):
        if path.is_dir():
            raise Refused("it is a folder, not a file")
        with path.open("rb") as file:
            data = read_limited(file)
        return _only_game_under(path) if is_archive(io.BytesIO(data)) else _game_in(data)


def _game_in(data: bytes) -> Opened:
    """Returns the game in a file. If there are several, returns the latest."""
    if kind_of(data[:HEAD]) is Kind.OTHER:
        return Opened(read_record(data))
    found = [game for game, _ in look_in(data) if game is not None]
    if games := [game for game in found if isinstance(game, Opened)]:
        return max(games, key=lambda game: game.timestamp)
    raise next((game for game in found if isinstance(game, Refused)), Refused(NO_CODE))


def _only_game_under(archive: Path) -> Opened:
    games: dict[str, Opened] = {}
    problem = "there is nothing in it"
    for file in walk(archive):
        try:
            if file.problem:
                raise Refused(file.problem)
            game = _game_in(file.data)
        except Refused as refusal:
            problem = f"no game was found in it ({file.name}: {refusal})"
            continue
        games[game.match.short_id] = game
        if len(games) > 1:
            raise Refused("it holds more than one game; unpack it, and open one of them")
    if not games:
        raise Refused(problem)
    return games.popitem()[1]
