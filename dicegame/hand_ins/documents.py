"""A document as the teacher reads it at the desk: its text, and its pages or pictures."""

import html
import io
import re
from contextlib import suppress
from typing import NamedTuple

from ..model.errors import Refused
from ..storage.records import read_limited
from ..storage.text import decode
from .file_kinds import HEAD, Kind, is_text, kind_of
from .pdfs import SCANNER
from .pictures import LARGE_THUMBNAIL, as_jpeg, open_picture, upright
from .zips import SAFE_CHUNK, open_entry, open_zip

MAX_PICTURES, MAX_TEXT_BYTES = 12, 200_000
TEXT_ENTRIES = ("word/document.xml", "content.xml")  # Word's and LibreOffice's
INDENT = 360  # Word's twentieths of a point, for each level


class Document(NamedTuple):
    text: str = ""
    pictures: tuple[bytes, ...] = ()  # JPEGs
    note: str = ""  # what is not shown


def read_document(data: bytes) -> Document:
    """Raises `Refused` if nothing of it can be shown."""
    kind = kind_of(data[:HEAD])
    if kind is Kind.PDF:
        pages, count = SCANNER.pages(data)
        return Document("", pages, f"It has {count} pages." * (count > len(pages)))
    if kind is Kind.PICTURE:
        return Document(pictures=(_as_jpeg(data),))
    if kind is Kind.ZIP:
        return _in_zip(data)
    if kind is Kind.OLD_OFFICE:
        raise Refused("it is an old Office file, such as a .doc, which cannot be shown here")
    if not is_text(data):
        raise Refused("it is not a kind of file that can be shown here")
    text = decode(data[:MAX_TEXT_BYTES])[0].replace("\r\n", "\n")
    note = "Only its start is shown." * (len(data) > MAX_TEXT_BYTES)
    return Document(_without_tags(text) if kind is Kind.WEB_PAGE else text, (), note)


def _as_jpeg(data: bytes) -> bytes:
    with open_picture(data) as picture:
        return as_jpeg(upright(picture, LARGE_THUMBNAIL))


def _in_zip(data: bytes) -> Document:
    document, markup, pictures = open_zip(io.BytesIO(data)), "", list[bytes]()
    for entry in document.infolist():
        is_picture = re.search(r"(?i)(media|pictures)/.+\.(png|jpe?g|gif|bmp)$", entry.filename)
        if entry.filename in TEXT_ENTRIES:
            with open_entry(document, entry) as file:
                markup = read_limited(file, SAFE_CHUNK).decode(errors="replace")
        elif is_picture and len(pictures) < MAX_PICTURES:
            with suppress(Refused), open_entry(document, entry) as file:
                pictures.append(_as_jpeg(read_limited(file, SAFE_CHUNK)))
    text = _without_tags(markup)[:MAX_TEXT_BYTES].strip("\n")
    if not (text.strip() or pictures):
        raise Refused("it has no text or picture that can be shown here")
    has_shapes = re.search(r"<(wps:wsp|v:shape|draw:custom-shape)\b", markup)
    return Document(text, tuple(pictures), "It has drawn shapes too." * bool(has_shapes))


def _without_tags(markup: str) -> str:
    """Keeps the lines and their indents, which are the structure of pseudocode."""

    def plain(tag: re.Match[str]) -> str:
        name = tag[1].split(maxsplit=1)[0].rstrip("/") if tag[1].strip() else ""
        numbers = re.findall(r'(?:left|start|val|text:c)="(\d{1,5})"', tag[1])
        number = int(numbers[0]) if numbers else 0
        if name in ("/w:p", "w:br", "/text:p", "/text:h", "text:line-break", "/p", "br", "/li"):
            return "\n"
        levels = {"w:ind": number // INDENT, "w:ilvl": number, "text:tab": 1}
        levels["w:tab"] = "w:val" not in tag[1]  # with a value, it only sets a tab stop
        return " " * min(80, max(1, number) if name == "text:s" else 4 * levels.get(name, 0))

    return html.unescape(re.sub(r"<([^<>]*)>", plain, markup))
