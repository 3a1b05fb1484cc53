"""Writes the Twenty-One kit: a folder of model answers that needs only Python."""

import io
import re
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path

from PIL import Image

from ..model.errors import Refused
from ..model.words import listed, printable
from ..storage.files import errors_naming, write_atomically
from ..view.paint.faces import Faces

PROGRAMS = ("design2.py", "phase1.py", "phase2.py")
DIE_SIZE = 160
TRANSPARENT = 255  # the transparent index in the GIF palette


def write_kit(folder: Path) -> int:
    contents = _contents()
    present = {name: _read(folder / name) for name in contents}
    if changed := [name for name in contents if present[name] not in (None, contents[name])]:
        with errors_naming(folder):
            raise Refused(f"nothing was written, as it would replace your own {listed(changed)}")
    for name, data in contents.items():
        if present[name] is None:
            with errors_naming(folder / name):
                write_atomically(folder / name, data)
    print(printable(f"Wrote the Twenty-One kit in {folder}"))
    return 0


def _read(path: Path) -> bytes | None:
    with errors_naming(path):
        return path.read_bytes() if path.exists() else None


def _contents() -> dict[str, bytes]:
    contents = {name: files("dicegame.kit").joinpath(name).read_bytes() for name in PROGRAMS}
    # phase2.py cannot be imported without a display, so its colour is read from its text.
    (background,) = re.findall(r'setBackground\("(.+?)"\)', contents["phase2.py"].decode())
    for number in range(7):
        contents[f"{number}.gif"] = _gif(Faces().picture(number, DIE_SIZE), background)
    contents["graphics.py"] = _graphics_source()
    return contents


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
