"""Detects a file's type from its first bytes, since the extension may be wrong."""

import re
from enum import Enum, auto

HEAD = 512  # the number of bytes that `kind_of` needs
PICTURE_SIGNATURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"II*\0", b"MM\0*")
PICTURE_BRANDS = (b"heic", b"heix", b"hevc", b"mif1", b"msf1", b"avif")
GZIP, BZIP2, XZ = b"\x1f\x8b", b"BZh", b"\xfd7zXZ"
STRATEGY = re.compile(rb'\s*\{.*"author": ".*"table": "', re.DOTALL)


class Kind(Enum):
    PICTURE = auto()
    PDF = auto()
    ZIP = auto()  # includes Word, PowerPoint and LibreOffice documents
    TAR = auto()  # compressed or not
    OLD_OFFICE = auto()  # .doc, .ppt and .xls
    WEB_PAGE = auto()  # what a student typed or pasted into a course site
    OTHER = auto()  # perhaps a record


def is_python(name: str) -> bool:
    return name.lower().endswith((".py", ".pyw"))


def is_strategy(name: str, data: bytes) -> bool:
    """True of the lab's file for a tournament, even if it is damaged or was renamed."""
    return name.lower().endswith(".strategy") or bool(STRATEGY.match(data[:HEAD]))


def is_text(data: bytes) -> bool:
    is_utf_16 = data.startswith((b"\xff\xfe", b"\xfe\xff"))
    return is_utf_16 or (b"\0" not in data[:HEAD] and not data.startswith(b"%PDF"))


def kind_of(head: bytes) -> Kind:
    if head[257:262] == b"ustar" or head.startswith((GZIP, BZIP2, XZ)):
        return Kind.TAR
    is_bmp = head.startswith(b"BM") and head[6:10] == bytes(4)
    is_webp = head.startswith(b"RIFF") and head[8:12] == b"WEBP"
    is_heif = head[4:8] == b"ftyp" and any(brand in head[8:32] for brand in PICTURE_BRANDS)
    if head.startswith(PICTURE_SIGNATURES) or is_bmp or is_webp or is_heif:
        return Kind.PICTURE
    if head.startswith(b"%PDF"):
        return Kind.PDF
    if head.startswith(b"\xd0\xcf\x11\xe0"):
        return Kind.OLD_OFFICE
    if re.match(rb"(\xef\xbb\xbf)?\s*<(!doctype html|html|p|div|img)\b", head, re.IGNORECASE):
        return Kind.WEB_PAGE
    return Kind.ZIP if head.startswith((b"PK\3\4", b"PK\5\6")) else Kind.OTHER
