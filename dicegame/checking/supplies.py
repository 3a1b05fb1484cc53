"""The files that a Phase II program needs beside it, and a careful way to hand files out."""

import io
import re
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path

from PIL import Image

from ..model.errors import Refused
from ..model.words import listed
from ..storage.files import errors_naming, write_atomically
from ..view.paint.faces import Faces

DIE_SIZE = 160
TRANSPARENT = 255  # the transparent index in the GIF palette


def supplies() -> dict[str, bytes]:
    """Returns 0.gif to 6.gif and graphics.py, by name. The caller may change the dict."""
    return {**_die_faces(), "graphics.py": _graphics_source()}


def write_missing(contents: Mapping[str, bytes], folder: Path) -> list[Path]:
    """Returns the path of every file. Writes nothing if one is already there and differs."""
    present = {name: _read(folder / name) for name in contents}
    if changed := [name for name in contents if present[name] not in (None, contents[name])]:
        with errors_naming(folder):
            raise Refused(f"nothing was written, as it would replace your own {listed(changed)}")
    for name, data in contents.items():
        if present[name] is None:
            with errors_naming(folder / name):
                write_atomically(folder / name, data)
    return [folder / name for name in contents]


def _read(path: Path) -> bytes | None:
    with errors_naming(path):
        return path.read_bytes() if path.exists() else None


@cache
def _die_faces() -> dict[str, bytes]:
    # phase2.py cannot be imported without a display, so its colour is read from its text.
    phase2 = files("dicegame.kit").joinpath("phase2.py").read_text(encoding="utf-8")
    (background,) = re.findall(r'setBackground\("(.+?)"\)', phase2)
    return {f"{face}.gif": _gif(Faces().picture(face, DIE_SIZE), background) for face in range(7)}


def _gif(face: Image.Image, background: str) -> bytes:
    """GIF has no partial transparency, so the die's edge is blended into the background."""
    blended = Image.alpha_composite(Image.new("RGBA", face.size, background), face)
    gif = blended.convert("RGB").quantize(TRANSPARENT, dither=Image.Dither.NONE)
    # The corners stay transparent, in case a student changes the background.
    gif.paste(TRANSPARENT, mask=face.getchannel("A").point(lambda alpha: 0 if alpha else 255))
    data = io.BytesIO()
    gif.save(data, "GIF", transparency=TRANSPARENT)
    return data.getvalue()


def _graphics_source() -> bytes:
    """Returns the source of graphics.py without importing it, which would open Tk."""
    spec = find_spec("graphics")
    if spec is None or spec.origin is None:
        raise Refused("graphics.py is not installed: run `pip install graphics.py`")
    source = Path(spec.origin).with_suffix(".py")  # PyInstaller may name a .pyc
    with errors_naming(source):
        return source.read_bytes()
