"""Reads who sent a file from its name in a course site's bulk download."""

import re
from datetime import datetime
from typing import NamedTuple

from ..storage.text import decode

CANVAS = re.compile(
    r"(?P<name>[^\W_]*)_(?P<late>LATE_|late_)?(?P<id>\d+)_(?:(?P<file>\d+)_|text\.|link\.)"
)
MOODLE = re.compile(r"(?P<name>.+)_(?P<id>\d+)_assignsubmission_")
BLACKBOARD = re.compile(
    r".+?_(?P<id>[^_]+)_attempt_(?P<time>\d{4}(?:-\d\d){5})(?P<receipt>\.txt$)?"
)
BRIGHTSPACE = re.compile(
    r"(?P<id>\d+)-\d+ - (?P<name>.+?) ?- "
    r"(?P<month>\w{3})\w*\.? (?P<day>\d+), (?P<year>\d{4}) "
    r"(?P<hour>\d\d?)[_:]?(?P<minute>\d\d) ?(?P<half>[AP]M)"
)
MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec"
# Cameras and screenshot tools make names that look like Canvas's, such as IMG_20261005_2126_01.
NOT_NAMES = ("img", "pxl", "dsc", "screenshot", "photo", "image", "vid", "win", "scan")


class Sender(NamedTuple):
    name: str = ""
    id: str = ""
    run_together: bool = False
    late: bool = False
    order: float = 0  # higher for a later hand-in by the same student
    is_receipt: bool = False


def sender_of(path: str) -> Sender | None:
    """Returns the sender from the first part of the path that a course site named, or None."""
    return next(filter(None, map(_sender, path.split("/"))), None)


def _sender(part: str) -> Sender | None:
    if found := MOODLE.match(part):
        return Sender(found["name"], found["id"])
    if found := BLACKBOARD.match(part):
        order = float(found["time"].replace("-", ""))
        return Sender(id=found["id"], order=order, is_receipt=bool(found["receipt"]))
    if found := BRIGHTSPACE.match(part):
        return Sender(found["name"], found["id"], order=_brightspace_order(found))
    if (found := CANVAS.match(part)) and found["name"].casefold() not in NOT_NAMES:
        return Sender(
            found["name"], found["id"], True, bool(found["late"]), int(found["file"] or 0)
        )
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


def name_on_receipt(data: bytes) -> str:
    """Returns the name in a Blackboard receipt, which begins `Name: Ann Ash (aash)`."""
    found = re.match(r"Name: *(.+?) *\(", decode(data[:10_000])[0])
    return found[1] if found else ""
