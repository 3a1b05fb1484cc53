"""The die faces, 0.gif to 6.gif: ours, or a grader's own."""

from __future__ import annotations

from functools import lru_cache
from pathlib import Path

from PIL import GifImagePlugin, Image

from ...model.words import printable
from ..assets import ASSETS
from .drawn_faces import draw_face

MAX_FACE_PIXELS = 768  # a larger face is reduced as it is read
SAMPLES = 5  # across each pixel; more would be slower and look no smoother
MAX_PIXELS = 40_000_000


class Faces:
    def __init__(self, folder: Path | None = None) -> None:
        self._own: dict[int, Image.Image] = {}
        self._lost: list[str] = []
        self.complaint = ""  # one of ours is found to be lost only when it is first drawn
        self.picture = lru_cache(maxsize=10)(self._scaled)
        if folder is not None:
            problems = [self._read_own(number, folder / f"{number}.gif") for number in range(7)]
            if said := ", ".join(filter(None, problems)):
                self.complaint = printable(f"{said} in {folder}. The usual faces stand in.")

    def take_complaint(self) -> str:
        """Returns what is wrong with the faces' files, if anything, and only once."""
        complaint, self.complaint = self.complaint, ""
        return complaint

    def _read_own(self, number: int, path: Path) -> str:
        """Returns what is wrong with the file, if anything is."""
        try:
            with Image.open(path) as picture:
                if picture.width * picture.height > MAX_PIXELS:
                    raise ValueError
                self._own[number] = picture.convert("RGBA")
            self._own[number].thumbnail((MAX_FACE_PIXELS, MAX_FACE_PIXELS))
        except Exception as error:  # Pillow has many ways to fail on a broken file
            return _problem(path, error)
        return ""

    def _scaled(self, number: int, size: int) -> Image.Image:
        """The face, smoothly scaled to fit a square of this size. Callers must not change it."""
        source = self._own.get(number) or self._ours(number)
        width, height = (max(1, round(side * size / max(source.size))) for side in source.size)
        if max(source.size) > size * SAMPLES:
            source = source.resize((width * SAMPLES, height * SAMPLES), Image.Resampling.NEAREST)
        scaled = source.convert("RGBA").resize((width, height), Image.Resampling.HAMMING)
        square = Image.new("RGBA", (size, size))
        square.paste(scaled, ((size - width) // 2, (size - height) // 2))
        return square

    def _ours(self, number: int) -> Image.Image:
        """Read each time: it is quick, and keeping all seven would cost a megabyte."""
        path = ASSETS / f"{number}.gif"
        try:
            with GifImagePlugin.GifImageFile(path) as picture:
                return picture.copy()
        except Exception as error:
            self._own[number] = draw_face(number)
            self._lost.append(_problem(path, error))
            self.complaint = printable(
                f"{', '.join(self._lost)} in {ASSETS}. A drawn face stands in."
            )
            return self._own[number]


def _problem(path: Path, error: Exception) -> str:
    return f"{path.name} is {'missing' if isinstance(error, FileNotFoundError) else 'broken'}"
