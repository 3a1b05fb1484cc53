"""Loads the die faces, 0.gif to 6.gif, from the assets or from the user's folder."""

from __future__ import annotations

from functools import lru_cache
from pathlib import Path

from PIL import GifImagePlugin, Image

from ...model.words import printable
from ..assets import ASSETS
from .drawn_faces import draw_face

MAX_FACE_PIXELS = 768  # a larger face is reduced as it is read
SAMPLES = 5  # source pixels per output pixel; more is slower and no smoother
MAX_PIXELS = 40_000_000


class Faces:
    def __init__(self, folder: Path | None = None) -> None:
        self._overrides: dict[int, Image.Image] = {}
        self._load_errors: list[str] = []
        self.complaint = ""  # also set later, if a built-in face fails to load
        self.picture = lru_cache(maxsize=10)(self._scaled)
        if folder is not None:
            problems = [self._read_custom(number, folder / f"{number}.gif") for number in range(7)]
            if message := ", ".join(filter(None, problems)):
                self.complaint = printable(f"{message} in {folder}. The usual faces stand in.")

    def take_complaint(self) -> str:
        """Returns the message about missing or broken faces, if any, and clears it."""
        complaint, self.complaint = self.complaint, ""
        return complaint

    def _read_custom(self, number: int, path: Path) -> str:
        """Loads a user's face. Returns an error message, or "" on success."""
        try:
            with Image.open(path) as picture:
                if picture.width * picture.height > MAX_PIXELS:
                    raise ValueError
                self._overrides[number] = picture.convert("RGBA")
            self._overrides[number].thumbnail((MAX_FACE_PIXELS, MAX_FACE_PIXELS))
        except Exception as error:  # Pillow has many ways to fail on a broken file
            return _problem(path, error)
        return ""

    def _scaled(self, number: int, size: int) -> Image.Image:
        """Returns the face scaled to fit a square. The result is cached, so do not modify it."""
        source = self._overrides.get(number) or self._read_built_in(number)
        width, height = (max(1, round(side * size / max(source.size))) for side in source.size)
        if max(source.size) > size * SAMPLES:
            source = source.resize((width * SAMPLES, height * SAMPLES), Image.Resampling.NEAREST)
        scaled = source.convert("RGBA").resize((width, height), Image.Resampling.HAMMING)
        square = Image.new("RGBA", (size, size))
        square.paste(scaled, ((size - width) // 2, (size - height) // 2))
        return square

    def _read_built_in(self, number: int) -> Image.Image:
        """Not cached: reading is quick, and keeping all seven faces would cost a megabyte."""
        path = ASSETS / f"{number}.gif"
        try:
            with GifImagePlugin.GifImageFile(path) as picture:
                return picture.copy()
        except Exception as error:
            self._overrides[number] = draw_face(number)
            self._load_errors.append(_problem(path, error))
            self.complaint = printable(
                f"{', '.join(self._load_errors)} in {ASSETS}. A drawn face stands in."
            )
            return self._overrides[number]


def _problem(path: Path, error: Exception) -> str:
    return f"{path.name} is {'missing' if isinstance(error, FileNotFoundError) else 'broken'}"
