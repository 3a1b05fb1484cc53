"""The web page of one or more reports, with every transcript and screenshot."""

import base64
import hashlib
import io
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from ..model.errors import Refused
from ..storage.files import errors_naming, replacing
from ..storage.output import asking_to_close, check_writable
from ..view.pages import render
from . import wording
from .report import Frame, Report
from .screenshots import paint, size_of, spot_size

PAGE = "index.html"
SIGNATURE = "Written by dicegame check"
SIGNATURE_WITHIN = 20_000  # bytes from the start of the page
MAX_SIDE, COLOURS = 1000, 64


class Screenshot(NamedTuple):
    id: str
    width: int
    height: int
    spot: int  # the size of the mark for a click
    png: str  # in base 64; "" if the page already has this picture


class ShownReport:
    """A report as the macros of `report_parts.html` take it."""

    words = wording

    def __init__(self, report: Report, progress: Callable[[], None] = lambda: None) -> None:
        self.report, self._progress = report, progress
        self._pictures = hashlib.sha256(repr(sorted(report.pictures.items())).encode()).digest()
        self._painted: set[str] = set()

    @property
    def marked_lines(self) -> dict[int, str]:
        """Each line that a remark or a fault names, and its class in report.css."""
        faults = {t.fault.line: t.verdict for t in wording.first_faults(self.report) if t.fault}
        return {**{remark.line: "remark" for remark in self.report.remarks}, **faults}

    def screenshot(self, frame: Frame) -> Screenshot:
        """Paints each different frame once. The page lays the click over it."""
        self._progress()
        looks = (frame.width, frame.height, frame.background, [item[:3] for item in frame.items])
        name = hashlib.sha256(self._pictures + ascii(looks).encode()).hexdigest()[:16]
        png = "" if name in self._painted else _as_png(paint(frame, self.report.pictures))
        self._painted.add(name)
        return Screenshot(f"frame-{name}", *size_of(frame), spot_size(frame), png)


def _as_png(picture: Image.Image) -> str:
    picture.thumbnail((MAX_SIDE, MAX_SIDE))
    png = io.BytesIO()
    picture.quantize(COLOURS, Image.Quantize.FASTOCTREE).save(png, "PNG")
    return base64.b64encode(png.getvalue()).decode()


def check_folder(folder: Path) -> None:
    """Raises `Refused` if the page cannot be written there, or would replace someone else's."""
    check_writable(folder, [PAGE])
    path = folder / PAGE
    with errors_naming(path), suppress(FileNotFoundError), path.open("rb") as page:
        if SIGNATURE.encode() not in page.read(SIGNATURE_WITHIN):
            raise Refused(
                "this is not a report of ours, so it was left alone; move it, or use another folder"
            )


def write_page(
    reports: Sequence[Report], folder: Path, progress: Callable[[], None] = lambda: None
) -> Path:
    """Returns the page's path. `progress` is called often, and may raise to cancel."""
    check_folder(folder)
    with asking_to_close(path := folder / PAGE), replacing(path) as page:
        page.writelines(piece.encode() for piece in _pieces(reports, progress))
    return path


def _pieces(reports: Sequence[Report], progress: Callable[[], None]) -> Iterator[str]:
    return render(
        "checking/templates/report.html",
        title=reports[0].file if len(reports) == 1 else "Programs checked",
        signature=SIGNATURE,
        programs=[ShownReport(report, progress) for report in reports],
    )
