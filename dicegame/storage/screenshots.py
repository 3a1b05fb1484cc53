"""A PNG that carries its game's record, and a digest that ties the record to the pixels."""

import hashlib
import io
import json
import re
import time
import warnings
from pathlib import Path

from PIL import Image, PngImagePlugin

from ..model.errors import Refused
from ..model.match import Match
from .files import claim_name, errors_naming, write_atomically
from .folders import screenshots_folder
from .record_format import from_record, parse_json, to_record
from .records import ALTERED, Opened

CHUNK = "dicegame"
MOST_PIXELS = 50_000_000
FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF")
TOO_LARGE = f"the picture has more than the limit of {MOST_PIXELS:,} pixels"
DAMAGED = "the picture is damaged or cut short"

warnings.filterwarnings(
    "ignore", category=Image.DecompressionBombWarning
)  # ours is the lower limit


class Altered(Refused):
    """The digest does not hold, and the record no longer plays."""


class NoRecord(Refused):
    def __init__(self) -> None:
        super().__init__("the picture has no record: it was not saved by the game, or was re-saved")


def _digest(picture: Image.Image, record: object) -> str:
    spelled = json.dumps(record, sort_keys=True, separators=(",", ":"))
    digest = hashlib.sha256(f"{picture.width}x{picture.height}\n{spelled}\n".encode())
    if picture.mode != "RGB":
        # Shown on white, so that a part made see-through counts as changed.
        picture, clear = Image.new("RGB", picture.size, "white"), picture.convert("RGBA")
        picture.paste(clear, mask=clear)
    digest.update(picture.tobytes())
    return digest.hexdigest()


def encode(picture: Image.Image, match: Match | None) -> bytes:
    chunks = PngImagePlugin.PngInfo()
    if match is not None:
        record = to_record(match)
        chunks.add_text(CHUNK, json.dumps({"record": record, "digest": _digest(picture, record)}))
    png = io.BytesIO()
    picture.save(png, "PNG", pnginfo=chunks)
    return png.getvalue()


def save_screenshot(picture: Image.Image, match: Match | None, subject: str = "") -> Path:
    """Write it to the screenshots folder, under a new name."""
    parts = [match.listing.key, *match.names] if match else [subject]
    # Only letters and digits, and few enough bytes for any file system.
    safe = [re.sub(r"[\W_]+", "-", part).strip("-") or "player" for part in parts]
    short = [part.encode()[:32].decode(errors="ignore") for part in safe]
    stem, folder = "_".join([*short, time.strftime("%Y-%m-%d_%H%M%S")]), screenshots_folder()
    data = encode(picture, match)
    with errors_naming(folder):
        path = claim_name(folder, stem, ".png")
        try:
            write_atomically(path, data)
        except OSError:
            path.unlink()
            raise
    return path


def open_picture(data: bytes) -> Image.Image:
    try:
        picture = Image.open(io.BytesIO(data), formats=FORMATS)
        if picture.width * picture.height > MOST_PIXELS:
            raise Image.DecompressionBombError
        picture.draft(None, (1200, 700))  # a photograph need not be decoded in full
        picture.load()
    except Image.DecompressionBombError:
        raise Refused(TOO_LARGE) from None
    except Exception:  # Pillow has many ways to fail on a broken file
        raise Refused(DAMAGED) from None
    return picture


def game_in(picture: Image.Image) -> Opened:
    if not isinstance(text := picture.info.get(CHUNK), str):
        raise NoRecord
    chunk = parse_json(text)
    if not isinstance(chunk, dict) or "record" not in chunk:
        raise Refused("the record inside the picture is damaged")
    altered = chunk.get("digest") != _digest(picture, chunk["record"])
    try:
        return Opened(from_record(chunk["record"]), altered)
    except Refused as refusal:
        if altered:
            raise Altered(f"{ALTERED}, and {refusal}") from None
        raise
