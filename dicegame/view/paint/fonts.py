"""Chooses a font for each character: the bundled font if possible, or else a system font."""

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
# Windows and macOS fonts that cover many alphabets. These are tried first.
PREFERRED_FONTS = (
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
    number: int = 0  # the index in a font collection (.ttc) file


OURS = Font(str(fontpkg_open_sans.ROOT / "files" / "OpenSans[wdth,wght].ttf"))


@lru_cache(maxsize=16)
def _load_font(font: Font, size: int, shaped: bool) -> ImageFont.FreeTypeFont:
    engine = ImageFont.Layout.RAQM if shaped else ImageFont.Layout.BASIC
    return ImageFont.truetype(font.file, size, font.number, layout_engine=engine)


def sized(font: Font, size: int, bold: bool, shaped: bool) -> ImageFont.FreeTypeFont:
    """`shaped` joins and reorders letters, and needs `can_shape()`.

    Use the result at once: to save memory, both weights of our font share one face.
    """
    face = _load_font(font, size, shaped)
    if font == OURS:
        face.set_variation_by_axes([700 if bold else 440, 96])
    return face


def can_shape() -> bool:
    return bool(ImageFont.core.HAVE_RAQM)


def _covers(font: Font, character: str) -> bool:
    try:
        face = sized(font, 32, False, False)
        mask, missing = face.getmask(character), face.getmask(NO_SUCH_CHARACTER)
    except OSError:  # not a font, or a fixed-size emoji font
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
    """The system fonts used so far. They are tried first, as a name usually needs only one."""
    return []


def _candidates(character: str, bold: bool) -> Iterator[Font]:
    """Yields the fonts that list the character, best first."""
    fonts = (*_found(bold), *(_ask_fontconfig(bold) or _installed_fonts()))
    return (font for font in fonts if character in characters_in(font))


@cache
def characters_in(font: Font) -> str:
    from fontTools.ttLib import TTFont  # imported late, as most names need no other font

    try:
        # The upper 16 bits of fontconfig's number choose a weight, and not a font in the file.
        with TTFont(font.file, fontNumber=font.number & 0xFFFF, lazy=True) as opened:
            return "".join(map(chr, opened.getBestCmap()))
    except Exception:  # a damaged font can raise anything
        return ""


@cache
def _ask_fontconfig(bold: bool) -> list[Font]:
    """Returns fontconfig's fonts, best first, or an empty list if there is no fontconfig."""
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
def _installed_fonts() -> list[Font]:
    folders = [
        Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts"),
        *map(Path, ("/System/Library/Fonts", "/Library/Fonts", "/usr/share/fonts")),
    ]
    files = [file for folder in folders for file in folder.rglob("*.[oOtT][tT][cCfF]")]
    # macOS's LastResort font draws every character as a box.
    files = [file for file in files if not file.name.startswith("LastResort")]
    files.sort(key=lambda file: (not file.name.lower().startswith(PREFERRED_FONTS), file.name))
    return [Font(str(file)) for file in files]
