"""One file's verdict."""

import hashlib
import io
from typing import NamedTuple

from PIL import Image

from ..model.catalogue import Listing
from ..model.errors import Refused
from ..model.match import Match
from ..storage.records import ALTERED, PICTURE_MARKS, Opened, read_record
from ..storage.screenshots import Altered, NoRecord, game_in, open_picture
from .sources import PICTURES

OK = "ok"
BY_EYE = "it was not saved by the game (a system screenshot or a photo?), so look by eye"


class Task(NamedTuple):
    """What the teacher set."""

    listing: Listing | None = None
    seed: int | None = None


class Verdict(NamedTuple):
    status: str
    reason: str = ""
    match: Match | None = None
    thumbnail: bytes = b""  # a JPEG
    fingerprint: str = ""  # the same for copies of a file


def check(name: str, data: bytes, task: Task) -> Verdict:
    picture, opened = None, None
    try:
        if name.lower().endswith(".heic"):
            raise NoRecord
        if data.startswith(PICTURE_MARKS):
            picture = open_picture(data)
        elif data and name.lower().endswith(PICTURES) and b"{" not in data[:16]:
            raise Refused("it is named as a picture but is not one")
        opened = game_in(picture) if picture else Opened(read_record(data))
        problems = _problems(opened, task)
    except NoRecord:
        problems = [("no record", BY_EYE)]
    except Refused as refusal:
        problems = [("altered" if isinstance(refusal, Altered) else "unreadable", str(refusal))]
    return Verdict(
        problems[0][0] if problems else OK,
        "; ".join(reason for _, reason in problems),
        opened.match if opened else None,
        _thumbnail(picture, closely=opened is None) if picture else b"",
        hashlib.sha256(data).hexdigest() if data else "",
    )


def _problems(opened: Opened, task: Task) -> list[tuple[str, str]]:
    """Each status that applies, with its reason, the gravest first."""
    match, seed = opened.match, opened.match.dice_source.seed
    problems = [("altered", ALTERED)] if opened.altered else []
    if task.listing and task.listing != match.listing:
        problems.append(("wrong game", f"it is {match.listing.title}, not {task.listing.title}"))
    if match.dice_source.scripted:
        why = "it has no seed" if seed is None else f"its dice do not follow from seed {seed}"
        problems.append(("scripted dice", why))
    if task.seed is not None and seed not in (task.seed, None):
        problems.append(("wrong seed", f"its seed is {seed}, not {task.seed}"))
    if not match.over:
        problems.append(("unfinished", f"{match.mover.name} is still to move"))
    return problems


def _thumbnail(picture: Image.Image, closely: bool) -> bytes:
    """A picture with no record is all that there is to go by, so more of it is kept."""
    small = picture if picture.mode == "RGB" else picture.convert("RGB")
    side = 1400 if closely else 840
    small.thumbnail((side, side), Image.Resampling.BOX, reducing_gap=1.0)
    jpeg = io.BytesIO()
    small.save(jpeg, "JPEG", quality=65)
    return jpeg.getvalue()
