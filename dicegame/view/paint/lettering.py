"""Draws text. Text is drawn large and reduced, so that its width scales evenly with its size."""

import math
import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw

from ... import optional
from ...model.words import is_right_to_left
from .fonts import OURS, Font, can_shape, font_for, sized

MEASURED_AT = 64  # a size also used for drawing, as each loaded size costs half a megabyte
ABOVE, BELOW, BESIDE = 1.25, 0.55, 0.2  # room around the baseline, in ems


class Run(NamedTuple):
    """One character, or several that must be shaped together."""

    text: str
    font: Font
    bold: bool


def _runs(text: str, bold: bool) -> list[Run]:
    if text.isascii():
        return [Run(character, OURS, bold) for character in text]
    runs: list[Run] = []
    for index, character in enumerate(text):
        kind, font = unicodedata.category(character), font_for(character, bold)
        last = runs[-1] if runs else Run(" ", OURS, bold)
        if kind == "Cf" or (font is None and kind[0] == "M"):
            continue  # joiners and similar characters are invisible
        following = text[index:].lstrip(" ")[:1] or " "
        continues_rtl = is_right_to_left(last.text[0]) and is_right_to_left(following)
        if font is None:  # no font has the character, so show its code point
            runs += [Run(letter, OURS, bold) for letter in f"[U+{ord(character):X}]"]
        elif runs and (continues_rtl or (font == last.font and (kind[0] == "M" or font != OURS))):
            runs[-1] = last._replace(text=last.text + character)
        else:
            runs.append(Run(character, font, bold))
    return runs


def _shaped(run: Run) -> tuple[str, bool]:
    """Returns the characters to draw, and whether Pillow should shape them."""
    if len(run.text) == 1 or can_shape():
        return run.text, len(run.text) > 1
    if not is_right_to_left(run.text[0]):
        return run.text, False
    return _visual_order(_joined(run.text)), False


def _joined(text: str) -> str:
    """Returns Arabic letters in their joined forms, if `arabic_reshaper` is installed."""
    reshaper = optional.find("arabic_reshaper")
    return str(reshaper.reshape(text)) if reshaper else text


def _visual_order(text: str) -> str:
    """Returns right-to-left text reordered for drawing from left to right."""
    if bidi := optional.find("bidi.algorithm"):
        return str(bidi.get_display(text))
    return "".join(reversed(re.findall(r"\d+|.", text)))  # a number still reads from the left


@lru_cache(maxsize=1024)
def _advance(run: Run) -> float:
    text, shaped = _shaped(run)
    return sized(run.font, MEASURED_AT, run.bold, shaped).getlength(text) / MEASURED_AT


def ems(text: str, bold: bool) -> float:
    """The text's width at size 1."""
    return sum(map(_advance, _runs(text, bold)))


@lru_cache(maxsize=400)
def _ink(run: Run, size: int) -> tuple[Image.Image, int, int]:
    """Returns a run's mask, and its x and y offsets from the pen position on the baseline."""
    text, shaped = _shaped(run)
    font = sized(run.font, size, run.bold, shaped)
    left, top, right, bottom = map(int, font.getbbox(text, anchor="ls"))
    mask = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(mask).text((-left, -top), text, 255, font, anchor="ls")
    return mask, left, top


def lettering(text: str, size: float, bold: bool) -> tuple[Image.Image, int, int]:
    """Returns the text's mask, and its x and y offsets from the start of the baseline."""
    large = max(32, 2 ** math.ceil(math.log2(size * (1.3 if size < 40 else 1))))
    zoom = large / size
    left, above = math.ceil(size * BESIDE), math.ceil(size * ABOVE)
    width, height = math.ceil(ems(text, bold) * size) + 2 * left, above + math.ceil(size * BELOW)
    baseline = math.ceil(above * zoom)
    sheet = Image.new("L", (math.ceil(width * zoom), math.ceil(height * zoom) + 2))
    pen = left * zoom
    for run in _runs(text, bold):
        if run.text != " ":
            ink, dx, dy = _ink(run, large)
            sheet.paste(255, (round(pen) + dx, baseline + dy), ink)
        pen += _advance(run) * large
    top = baseline - above * zoom
    mask = sheet.resize(
        (width, height), Image.Resampling.HAMMING, (0, top, width * zoom, top + height * zoom)
    )
    bounds = mask.getbbox() or (0, 0, 1, 1)
    return mask.crop(bounds), bounds[0] - left, bounds[1] - above
