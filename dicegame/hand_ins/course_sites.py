"""Reads who sent a file from its name in a course site's bulk download."""

import re
from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from enum import Enum
from typing import NamedTuple

from ..storage.text import decode

CANVAS = re.compile(
    r"(?P<name>[^\W_]*)_(?P<late>LATE_|late_)?(?P<id>\d+)_(?:(?P<file>\d+)_|text\.|link\.)"
)
CANVAS_ANONYMOUS = re.compile(r"(?P<late>LATE_)?anon_[A-Za-z0-9]{5}_(?:(?P<file>\d+)_|text\.)")
MOODLE = re.compile(r"(?P<name>.+)_(?P<id>\d+)_assignsubmission_")
BLACKBOARD = re.compile(  # `word` is "attempt", in the teacher's language
    r"(?P<attempt>.+?_(?P<id>[^_]+)_(?P<word>[^\W\d_]+)_(?P<time>\d{4}(?:-\d\d){5}))"
    r"(?:_|(?P<receipt>\.txt$))"
)
BRIGHTSPACE = re.compile(
    r"(?P<id>\d+)-\d+ - (?P<name>.+?) ?- "
    r"(?P<month>\w{3})\w*\.? (?P<day>\d+), (?P<year>\d{4}) "
    r"(?P<hour>\d\d?)[_:]?(?P<minute>\d\d) ?(?P<half>[AP]M)"
)
MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec"
# Cameras and people make names that look like Canvas's, such as IMG_0002_1_a and Ann_2026_10_05.
NOT_NAMES = ("img", "pxl", "dsc", "screenshot", "photo", "image", "vid", "win", "scan")
DATED = re.compile(
    r"[^_]*_(20\d\d_[01]?\d_[0-3]?\d|[0-3]?\d_[0-3]?\d_20\d\d|[0-3]\d_[0-3]\d_\d\d"
    r"|20\d\d[01]\d[0-3]\d_(\d\d?|[0-2]\d[0-5]\d(\d\d|\d{5})?))(?!\d)"
)
RENAMED = re.compile(r"(?<=.)(-\d\d?| ?\(\d\d?\)|-[\da-f]{8}(-[\da-f]{4}){4}[\da-f]{8})+(?=\.\w+$)")
SITE_INDEXES = ("index.html", "submission_metadata.yml")  # Brightspace's and Gradescope's
WHOLE_DOWNLOAD = 0.8  # the share of files that a site must have named


class Site(str, Enum):
    NONE = ""
    CANVAS = "Canvas"
    MOODLE = "Moodle"
    BLACKBOARD = "Blackboard"
    BRIGHTSPACE = "Brightspace"


class Sender(NamedTuple):
    """In anonymous marking, both the name and the id are empty."""

    site: Site
    name: str = ""
    id: str = ""
    late: bool = False
    order: float = 0  # higher for a later hand-in by the same student
    attempt: str = ""  # the start of a Blackboard file's name, which its receipt shares
    is_receipt: bool = False

    @property
    def run_together(self) -> bool:
        """True if the name has no spaces, as in `ashann`."""
        return self.site is Site.CANVAS or not self.name


def sender_of(path: str, data: bytes = b"") -> Sender | None:
    """Returns the sender from the first part of the path that a course site named, or None."""
    sender = next(filter(None, map(_sender, path.split("/"))), None)
    if sender and sender.is_receipt:  # it begins `Name: Ann Ash (aash)`, in some language
        text = decode(data[:10_000])[0]
        if found := re.match(r"[^:\uff1a\n]+[:\uff1a] *(.+) +\((.+)\)", text):
            return sender._replace(name=found[1], id=found[2])
    return sender


def own_path(path: str) -> str:
    """Returns the path as the student sent it, without what a course site put before it."""
    parts = path.split("/")
    for number, part in enumerate(parts):
        patterns = (MOODLE, BLACKBOARD, BRIGHTSPACE, CANVAS_ANONYMOUS, CANVAS)
        found = next(filter(None, (pattern.match(part) for pattern in patterns)), None)
        if found and _sender(part):
            own = part[found.end() :]
            if found.re is MOODLE:
                own = own.removeprefix("file").removeprefix("_")
            elif found.re is BRIGHTSPACE:
                own = own.lstrip(" -")
            elif found[0].endswith((".", ".txt")):  # the site's own name for typed text
                own = part
            return "/".join(filter(None, [own, *parts[number + 1 :]])) or part
    return path


def before_renaming(name: str) -> str:
    """Returns `phase2.py` for `phase2-1.py` or `phase2 (1).py`, as a second copy gets named."""
    return RENAMED.sub("", name)


def with_receipts(senders: Sequence[Sender | None]) -> list[Sender | None]:
    """Fills in Blackboard's names: a file has only the user name, and its receipt the real one."""
    receipts = {s.attempt: s._replace(is_receipt=False) for s in senders if s and s.is_receipt}
    return [receipts.get(s.attempt, s) if s and not s.is_receipt else s for s in senders]


def site_of_download(senders: Sequence[Sender | None]) -> Site:
    """Returns the site that named nearly all the files, or `Site.NONE`."""
    sites = Counter(sender.site if sender else Site.NONE for sender in senders)
    return next((s for s, n in sites.items() if n >= WHOLE_DOWNLOAD * len(senders)), Site.NONE)


def _sender(part: str) -> Sender | None:
    if found := MOODLE.match(part):
        return Sender(Site.MOODLE, found["name"], found["id"])
    if (found := BLACKBOARD.match(part)) and found["word"].casefold() not in NOT_NAMES:
        order, is_receipt = float(found["time"].replace("-", "")), bool(found["receipt"])
        return Sender(Site.BLACKBOARD, "", found["id"], False, order, found["attempt"], is_receipt)
    if found := BRIGHTSPACE.match(part):
        return Sender(Site.BRIGHTSPACE, found["name"], found["id"], order=_brightspace_order(found))
    if found := CANVAS_ANONYMOUS.match(part):
        return Sender(Site.CANVAS, late=bool(found["late"]), order=int(found["file"] or 0))
    found = CANVAS.match(part)
    if found and found["name"].casefold() not in NOT_NAMES and not DATED.match(part):
        late, order = bool(found["late"]), int(found["file"] or 0)
        return Sender(Site.CANVAS, found["name"], found["id"], late, order)
    return None


def _brightspace_order(found: re.Match[str]) -> float:
    """Parses the date by hand, because `strptime` expects month names in the local language."""
    month = MONTHS.find(found["month"].lower()) // 4 + 1
    hour = int(found["hour"]) % 12 + (12 if found["half"] == "PM" else 0)
    try:
        time = datetime(int(found["year"]), month, int(found["day"]), hour, int(found["minute"]))
    except ValueError:
        return 0
    return (time - datetime(2000, 1, 1)).total_seconds()
