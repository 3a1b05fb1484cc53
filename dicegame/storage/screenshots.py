"""A PNG that carries its game's record, and a digest that ties the record to the pixels."""

import hashlib
import io
import json
import re
import time
from pathlib import Path

from PIL import Image, PngImagePlugin

from ..model.errors import Refused
from ..model.match import Match
from .files import errors_naming, write_new
from .folders import screenshots_folder
from .record_format import from_record, parse_json, to_record
from .records import ALTERED, SAVED_PICTURE, Opened
from .strips import strips_on_white

CHUNK = "dicegame"
SIZE = (1680, 960)


class Altered(Refused):
    """The digest does not match, and the record cannot be replayed."""


def _digest(picture: Image.Image, record: object) -> str:
    record_json = json.dumps(record, sort_keys=True, separators=(",", ":"))
    digest = hashlib.sha256(f"{picture.width}x{picture.height}\n{record_json}\n".encode())
    # On white, so that making a part transparent changes the digest.
    is_as_saved = picture.mode == "RGB" and picture.size == SIZE
    for strip in [picture] if is_as_saved else strips_on_white(picture):
        digest.update(strip.tobytes())
    return digest.hexdigest()


def encode(picture: Image.Image, match: Match | None) -> bytes:
    chunks = PngImagePlugin.PngInfo()
    if match is not None and not match.listing.own_file:
        record = to_record(match)
        chunks.add_text(CHUNK, json.dumps({"record": record, "digest": _digest(picture, record)}))
    png = io.BytesIO()
    picture.save(png, "PNG", pnginfo=chunks)
    return png.getvalue()


def save_screenshot(picture: Image.Image, match: Match | None, subject: str = "") -> Path:
    """Write the picture to the screenshots folder, under a new name. Returns the path."""
    parts = [match.listing.key, *match.names] if match else [subject]
    # Only letters and digits, and few enough bytes for any file system.
    safe = [re.sub(r"[\W_]+", "-", part).strip("-") or "player" for part in parts]
    short = [part.encode()[:32].decode(errors="ignore") for part in safe]
    stem, folder = "_".join([*short, time.strftime("%Y-%m-%d_%H%M%S")]), screenshots_folder()
    data = encode(picture, match)
    with errors_naming(folder):
        return write_new(folder, stem, ".png", data)


def saved_game_in(picture: Image.Image) -> Opened | None:
    """Returns the game recorded in the picture, or None if the picture has no record."""
    if not isinstance(text := picture.info.get(CHUNK), str):
        return None
    chunk = parse_json(text)
    if not isinstance(chunk, dict) or "record" not in chunk:
        raise Refused("the record inside the picture is damaged")
    altered = chunk.get("digest") != _digest(picture, chunk["record"])
    try:
        return Opened(from_record(chunk["record"]), altered, SAVED_PICTURE)
    except Refused as refusal:
        if altered:
            raise Altered(f"{ALTERED}, and {refusal}") from None
        raise
