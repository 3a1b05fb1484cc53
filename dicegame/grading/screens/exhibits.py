"""One of a student's files as the desk shows it: a few views, of code, of a trial or of a page."""

import io
import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from PIL import Image

from ...checking.program import as_source
from ...checking.report import Report, Trial, Verdict
from ...checking.screens.listing_view import PINK
from ...checking.wording import first_faults, remark_text
from ...hand_ins.documents import read_document
from ...model.errors import Refused
from ...model.words import counted, sentence
from ...view.theme import GOLD_PALE
from ..entries import HandIn

SHAPE, MAX_SLICES = 0.78, 4  # a tall page is cut into slices, this tall for their width


class View(NamedTuple):
    title: str
    source: str = ""
    highlights: Mapping[int, str] = {}  # a colour, by line
    trial: Trial | None = None
    jpeg: bytes = b""
    notes: Sequence[str] = ()
    is_judged: bool = True

    @property
    def verdict(self) -> Verdict | None:
        return self.trial.verdict if self.trial and self.is_judged else None


def views_of_program(data: bytes, report: Report | None) -> list[View]:
    """The code comes first, then the faults."""
    if report is None:
        return [View("The code", as_source(data))]
    faulty = first_faults(report)
    highlights = {remark.line: GOLD_PALE for remark in report.remarks}
    highlights |= {trial.fault.line: PINK for trial in faulty if trial.fault}
    views = [View("The code", report.source, highlights)]
    if report.part != "design":
        trials = sorted(report.trials, key=lambda t: (t not in faulty, t.verdict == "right"))
        views += [View(trial.title, trial=trial) for trial in trials]
    if report.seeded:
        views.append(View(report.seeded.title, trial=report.seeded, is_judged=False))
    if remarks := list(map(remark_text, report.remarks)):
        views.append(View(f"{counted(len(remarks), 'remark')} on style", notes=remarks))
    return views


def views_of_document(file: HandIn, data: bytes) -> list[View]:
    """This may take seconds, for a PDF."""
    try:
        if file.finding.flaw:
            raise Refused(file.finding.flaw.reason)
        if not data:
            raise Refused("it is empty or, if this is a backup, must be added again")
        text, pictures, note = read_document(data)
    except Refused as refusal:
        return [View("It cannot be shown", notes=[sentence(str(refusal))])]
    views = [View("The text", text)] * bool(text.strip())
    for number, picture in enumerate(pictures, start=1):
        name = f"{'Picture' if text.strip() else 'Page'} {number}"
        slices = _slices(picture)
        views += [
            View(name + f", part {n} of {len(slices)}" * (len(slices) > 1), jpeg=jpeg)
            for n, jpeg in enumerate(slices, start=1)
        ]
    if note:
        views.append(View("There is more", notes=[f"{note} Open it to see it whole."]))
    return views or [View("It cannot be shown", notes=["There is nothing in it."])]


def _slices(jpeg: bytes) -> list[bytes]:
    with Image.open(io.BytesIO(jpeg)) as picture:
        width, height = picture.size
        count = min(MAX_SLICES, math.ceil(height / width / SHAPE - 0.1))
        if count < 2:
            return [jpeg]
        tall, slices = round(1.06 * height / count), []  # they overlap, so that no line is lost
        for number in range(count):
            top, data = (height - tall) * number // (count - 1), io.BytesIO()
            picture.crop((0, top, width, top + tall)).save(data, "JPEG", quality=85)
            slices.append(data.getvalue())
        return slices
