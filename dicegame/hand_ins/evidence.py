"""Finds the games in a picture or a document, from embedded records and QR codes."""

import base64
import io
import re
import time
from contextlib import suppress
from typing import NamedTuple

from PIL import Image

from ..model.errors import Refused
from ..model.game_code import decode_game
from ..storage.records import CODE, Opened, read_limited
from ..storage.screenshots import SIZE, Altered, saved_game_in
from .file_kinds import HEAD, Kind, kind_of
from .pdfs import SCANNER
from .pictures import LARGE_THUMBNAIL, THUMBNAIL, as_jpeg, open_picture, pixels_in, reduced, upright
from .scanning import codes_in, grey_copy
from .zips import SAFE_CHUNK, open_entry, open_zip

MAX_PICTURES, MAX_SECONDS = 60, 15  # for one document
HUGE_PICTURE_PIXELS = 13_000_000
PASTED_PICTURE = re.compile(rb"data:image/[\w.+-]+;base64,([A-Za-z0-9+/=\s]+)")


class Found(NamedTuple):
    game: Opened | Refused | None  # a game, or why the game cannot be replayed
    picture: bytes = b""  # a JPEG thumbnail, if requested


def look_in(data: bytes, thumbnails: bool = False) -> list[Found]:
    """Returns what each picture holds. Raises `Refused` if the file cannot be opened."""
    kind = kind_of(data[:HEAD])
    if kind is Kind.PDF:
        codes, picture = SCANNER.scan(data)
        return [Found(_decoded(code), picture) for code in codes] or [Found(None, picture)]
    if kind is Kind.OLD_OFFICE:
        raise Refused("it is an old Office file, such as a .doc; send it as a .docx or a PDF")
    if kind is Kind.WEB_PAGE:
        return _in_web_page(data, thumbnails)
    return _in_document(data, thumbnails) if kind is Kind.ZIP else _in_picture(data, thumbnails)


def _in_picture(data: bytes, thumbnails: bool) -> list[Found]:
    if pixels_in(data) > HUGE_PICTURE_PIXELS:
        SCANNER.stop()  # to free the scanner's memory
    with open_picture(data) as picture:
        saved, size = _saved_game(picture), picture.size
        if isinstance(saved, Opened) and not saved.altered:
            return [Found(saved, as_jpeg(upright(picture, THUMBNAIL)) if thumbnails else b"")]
        grey, small = grey_copy(picture), upright(picture, LARGE_THUMBNAIL) if thumbnails else None
    games = _games(saved, list(map(_decoded, codes_in(grey))), size)
    jpeg = as_jpeg(reduced(small, THUMBNAIL, "RGB") if games else small) if small else b""
    return [Found(game, jpeg) for game in games] or [Found(None, jpeg)]


def _saved_game(picture: Image.Image) -> Opened | Refused | None:
    try:
        return saved_game_in(picture)
    except Refused as refusal:
        return refusal.without_traceback()


def _games(
    saved: Opened | Refused | None, from_codes: list[Opened | Refused], size: tuple[int, int]
) -> list[Opened | Refused]:
    """Chooses which games to trust when the embedded record is missing or invalid."""
    was_changed = isinstance(saved, Opened | Altered)
    if saved is None or (from_codes and not (was_changed and size == SIZE)):
        return from_codes  # the picture was shrunk or cropped, so its record is ignored
    # Still full size, so an upload did not alter it. The QR code shows what was played.
    altered_games = [game._replace(altered=True) for game in from_codes if isinstance(game, Opened)]
    return [altered_games[0] if altered_games else saved]


def _decoded(code: bytes) -> Opened | Refused:
    try:
        return Opened(decode_game(code), evidence=CODE)
    except Refused as refusal:
        return refusal.without_traceback()


def _in_document(data: bytes, thumbnails: bool) -> list[Found]:
    """Word, PowerPoint and LibreOffice keep each picture as a file in a zip."""
    document, deadline = open_zip(io.BytesIO(data)), time.monotonic() + MAX_SECONDS
    found: list[Found] = []
    entries = [entry for entry in document.infolist() if "thumbnail" not in entry.filename.lower()]
    for entry in sorted(entries, key=lambda entry: -entry.compress_size):
        if len(found) >= MAX_PICTURES or time.monotonic() > deadline:
            break
        with suppress(Refused):  # one broken picture should not hide the others
            with open_entry(document, entry) as file:
                head = file.read(HEAD)
                picture = (
                    head + read_limited(file, SAFE_CHUNK) if kind_of(head) is Kind.PICTURE else None
                )
            found += _in_picture(picture, thumbnails) if picture else []
    if not any(game for game, _ in found) and any(
        entry.filename.lower().endswith((".emf", ".wmf")) for entry in entries
    ):
        raise Refused("its picture is stored as EMF or WMF; send the picture itself, or a PDF")
    return found or [Found(None)]


def _in_web_page(data: bytes, thumbnails: bool) -> list[Found]:
    found: list[Found] = []
    deadline = time.monotonic() + MAX_SECONDS
    for pasted in PASTED_PICTURE.finditer(data):
        if len(found) >= MAX_PICTURES or time.monotonic() > deadline:
            break
        with suppress(Refused, ValueError):  # one broken picture should not hide the others
            found += _in_picture(base64.b64decode(pasted[1]), thumbnails)
    if not found:
        raise Refused("it is a web page with no picture in it")
    return found
