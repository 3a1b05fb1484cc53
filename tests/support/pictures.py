"""Screenshots, sound and unsound."""

import json
import struct
import zlib

from PIL import Image, PngImagePlugin

from dicegame.storage.screenshots import CHUNK, encode
from dicegame.view.snapshot import table_picture


def write_screenshot(path, match):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(encode(table_picture(match), match))
    return path


def resave(path, edit):
    """As an editor that keeps text chunks would, after `edit(picture, chunk)`."""
    with Image.open(path) as opened:
        picture, chunk = opened.copy(), json.loads(opened.info[CHUNK])
    edit(picture, chunk)
    info = PngImagePlugin.PngInfo()
    info.add_text(CHUNK, json.dumps(chunk))
    picture.save(path, pnginfo=info)
    return path


def png_header(width, height):
    """The start of a PNG that claims this size."""
    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    return (
        b"\x89PNG\r\n\x1a\n\0\0\0\r"
        + header
        + struct.pack(">I", zlib.crc32(header))
        + b"\0\0\0\0IDAT"
    )
