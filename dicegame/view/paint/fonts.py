"""Which font draws which character: ours where it can, else one of the system's."""

import os
import subprocess
import sys
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import fontpkg_open_sans
from PIL import ImageFont

NO_SUCH_CHARACTER = "\U0010ffff"
# Tried before the rest of the system's fonts: the broad ones of Windows and macOS.
LIKELY = (
    "segoeui.",
    "arial.",
    "msyh.",
    "malgun.",
    "nirmala.",
    "geezapro",
    "hiragino sans",
    "arial uni",
)


class Font(NamedTuple):
    file: str
    number: int = 0  # within a file of several


OURS = Font(str(fontpkg_open_sans.ROOT / "files" / "OpenSans[wdth,wght].ttf"))


@lru_cache(maxsize=16)
def _opened(font: Font, size: int, shaped: bool) -> ImageFont.FreeTypeFont:
    engine = ImageFont.Layout.RAQM if shaped else ImageFont.Layout.BASIC
    return ImageFont.truetype(font.file, size, font.number, layout_engine=engine)


def sized(font: Font, size: int, bold: bool, shaped: bool) -> ImageFont.FreeTypeFont:
    """`shaped` joins and reorders letters, and needs `can_shape()`.

    Use the result at once: to save memory, both weights of our font share one face.
    """
    face = _opened(font, size, shaped)
    if font == OURS:
        face.set_variation_by_axes([700 if bold else 440, 96])
    return face


def can_shape() -> bool:
    return bool(ImageFont.core.HAVE_RAQM)


def _covers(font: Font, character: str) -> bool:
    try:
        face = sized(font, 32, False, False)
        mask, missing = face.getmask(character), face.getmask(NO_SUCH_CHARACTER)
    except OSError:  # not a font after all, or one of coloured pictures in a single size
        return False
    return mask.size != missing.size or bytes(mask) != bytes(missing)


@lru_cache(maxsize=4096)
def font_for(character: str, bold: bool) -> Font | None:
    if character.isascii() or _covers(OURS, character):
        return OURS
    found = _found(bold)
    font = next((font for font in _candidates(character, bold) if _covers(font, character)), None)
    if font and font not in found:
        found.append(font)
    return font


@cache
def _found(bold: bool) -> list[Font]:
    """Fonts that have served already. A name's other letters are most likely in the same one."""
    return []


def _candidates(character: str, bold: bool) -> Iterator[Font]:
    """The fonts that say they have the character, the best first."""
    fonts = (*_found(bold), *(_ask_fontconfig(bold) or _installed()))
    return (font for font in fonts if character in characters_in(font))


@cache
def characters_in(font: Font) -> str:
    from fontTools.ttLib import TTFont  # imported late, as most names need no other font

    try:
        with TTFont(font.file, fontNumber=font.number, lazy=True) as opened:
            return "".join(map(chr, opened.getBestCmap()))
    except Exception:  # a damaged font can raise anything
        return ""


@cache
def _ask_fontconfig(bold: bool) -> list[Font]:
    """Its fonts, the best first. Returns an empty list where there is no fontconfig."""
    if sys.platform in ("win32", "darwin"):
        return []
    family = "sans-serif:bold" if bold else "sans-serif"
    command = ["fc-match", "--sort", "--format=%{index}\t%{file}\n", f"{family}:color=false"]
    try:
        answer = subprocess.run(command, capture_output=True, timeout=5)
        rows = [os.fsdecode(line).split("\t", 1) for line in answer.stdout.splitlines()]
        return [Font(file, int(index)) for index, file in rows]
    except (OSError, ValueError, subprocess.TimeoutExpired):
        return []


@cache
def _installed() -> list[Font]:
    folders = [
        Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts"),
        *map(Path, ("/System/Library/Fonts", "/Library/Fonts", "/usr/share/fonts")),
    ]
    files = [file for folder in folders for file in folder.rglob("*.[oOtT][tT][cCfF]")]
    # macOS's LastResort has every character, as a box.
    files = [file for file in files if not file.name.startswith("LastResort")]
    files.sort(key=lambda file: (not file.name.lower().startswith(LIKELY), file.name))
    return [Font(str(file)) for file in files]
